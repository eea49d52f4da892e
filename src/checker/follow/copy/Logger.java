
// Goes after a Java program. Names are written in full, because the program may have its own List or Map.
final class DicewalkLogger {
    static final int MOST_STEPS = 50000, MOST_BYTES = 30000000, MOST_NUMBERS = 28, MOST_DEPTH = 4;
    static final java.util.List<Class<?>> classes = new java.util.ArrayList<>();
    static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    static final StringBuilder list = new StringBuilder(), path = new StringBuilder();
    static final String[] last = {"", ""};
    static java.io.OutputStream out;
    static int frames, steps, bytes, numbers;

    static {
        try {
            out = new java.io.BufferedOutputStream(new java.io.FileOutputStream("dicewalk.trace"));
            System.setOut(new java.io.PrintStream(new Printed(null), true, "UTF-8"));
            System.setErr(new java.io.PrintStream(new Printed(System.err), true, "UTF-8"));
        } catch (java.io.IOException error) {
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() {
                try {
                    out.flush();
                } catch (java.io.IOException error) {
                    Runtime.getRuntime().halt(1);
                }
            }
        });
    }

    /** Puts what the program prints into the trace. Standard error also goes where it did. */
    static final class Printed extends java.io.OutputStream {
        final java.io.PrintStream errors;

        Printed(java.io.PrintStream errors) {
            this.errors = errors;
        }

        public void write(int one) throws java.io.IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        public void write(byte[] text, int start, int length) throws java.io.IOException {
            if (errors == null) {
                out.write(text, start, length);
            } else {
                errors.write(text, start, length);
                record("e ".concat(new String(text, start, length, "UTF-8").replace('\n', '\037')));
            }
        }
    }

    static void record(String text) throws java.io.IOException {
        out.write('\036');
        out.write(text.getBytes(java.nio.charset.StandardCharsets.UTF_8));
        out.write('\n');
    }

    static int enter() {
        return ++frames;
    }

    static void initialise(Class<?> owner) {
        try {
            Class.forName(owner.getName());
        } catch (ClassNotFoundException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Locals come as a name and then its value. An empty site logs only the values. */
    static void log(int frame, String site, Object... locals) {
        try {
            list.append('g');
            for (Class<?> owner : classes) {
                path.setLength(0);
                if (owner != classes.get(0)) path.append(owner.getSimpleName());
                putFields(owner, null, 0);
            }
            writeList(0);
            list.append("l ").append(frame);
            for (int at = 0; at < locals.length; at += 2) {
                path.setLength(0);
                path.append(locals[at]);
                put(locals[at + 1], 0);
            }
            writeList(1);
            if (site.isEmpty()) return;
            record(new StringBuilder("s ").append(frame).append(' ').append(site).toString());
            if (++steps > MOST_STEPS || bytes > MOST_BYTES) {
                record("cut");
                out.flush();
                Runtime.getRuntime().halt(1);
            }
        } catch (java.io.IOException | IllegalAccessException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    static void writeList(int which) throws java.io.IOException {
        String text = list.toString();
        if (!text.equals(last[which])) record(text);
        last[which] = text;
        bytes += text.length();
        list.setLength(0);
        numbers = 0;
    }

    static void put(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            numbers++;
            list.append('\t').append(path).append('=').append(((Number) value).longValue());
        } else if (value instanceof Character || value instanceof String || value instanceof Enum) {
            numbers++;
            list.append('\t').append(path).append("='").append(word(value));
        } else if (value == null || value instanceof Boolean || depth == MOST_DEPTH) {
            numbers++;
        } else if (value.getClass().isArray()) {
            putItems(null, value, depth);
        } else if (value.getClass().getClassLoader() != null || value.getClass().getName().equals("java.awt.Point")) {
            putFields(value.getClass(), value, depth);
        } else if (value instanceof java.util.Collection) {
            putItems(null, ((java.util.Collection<?>) value).toArray(), depth);
        } else if (value instanceof java.util.Map) {
            java.util.Map<?, ?> map = (java.util.Map<?, ?>) value;
            putItems(map.keySet().toArray(), map.values().toArray(), depth);
        }
    }

    /** Never calls the program's own toString, which may do anything. */
    static String word(Object value) {
        if (value instanceof Enum) return ((Enum<?>) value).name();
        char[] chars = (value.getClass().getClassLoader() == null ? value.toString() : "?").toCharArray();
        for (int at = 0; at < chars.length; at++) if (chars[at] < ' ' || chars[at] == '=') chars[at] = ' ';
        return new String(chars, 0, chars.length < 20 ? chars.length : 20);
    }

    static void putItems(Object[] keys, Object array, int depth) throws IllegalAccessException {
        int count = java.lang.reflect.Array.getLength(array);
        int length = list.length(), pathLength = path.length(), most = numbers + MOST_NUMBERS;
        if (count > MOST_NUMBERS) numbers += count;
        for (int at = 0; at < count && numbers <= most; at++) {
            path.setLength(pathLength);
            path.append('[').append(keys == null || keys[at] == null ? Integer.toString(at) : word(keys[at])).append(']');
            put(java.lang.reflect.Array.get(array, at), depth + 1);
        }
        if (numbers > most) list.setLength(length);
    }

    /** The fields of `object`, or the static ones of `owner` if that is null. */
    static void putFields(Class<?> owner, Object object, int depth) throws IllegalAccessException {
        if (!fields.containsKey(owner)) {
            boolean isOwn = owner.getClassLoader() != null;
            fields.put(owner, isOwn ? owner.getDeclaredFields() : owner.getFields());
            if (isOwn) java.lang.reflect.AccessibleObject.setAccessible(fields.get(owner), true);
        }
        int pathLength = path.length();
        Class<?> parent = owner.getSuperclass();
        if (object != null && parent != null && parent.getClassLoader() != null) putFields(parent, object, depth);
        for (java.lang.reflect.Field field : fields.get(owner)) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers()) != (object == null)) continue;
            path.setLength(pathLength);
            path.append(pathLength == 0 ? "" : ".").append(field.getName());
            put(field.get(object), depth + 1);
        }
    }
}
