
// Goes after a Java program. Names are written in full, because the program may have its own List or Map.
final class DicewalkLogger {
    static final int MOST_STEPS = 50000, MOST_BYTES = 30000000, MOST_NUMBERS = 20, MOST_DEPTH = 4;
    static final java.util.List<Class<?>> classes = new java.util.ArrayList<>();
    static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    static final StringBuilder list = new StringBuilder(), path = new StringBuilder();
    static final String[] last = {"", ""};
    static java.io.Writer out;
    static int frames, steps, bytes, numbers;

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
            if (out == null) start();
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
            out.append("s ").append(Integer.toString(frame)).append(' ').append(site).append('\n');
            if (++steps > MOST_STEPS || bytes > MOST_BYTES) {
                out.append("cut\n").flush();
                Runtime.getRuntime().halt(1);
            }
        } catch (java.io.IOException | IllegalAccessException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    static void start() throws java.io.IOException {
        out = new java.io.BufferedWriter(new java.io.OutputStreamWriter(new java.io.FileOutputStream("dicewalk.trace"), "UTF-8"));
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

    static void writeList(int which) throws java.io.IOException {
        String text = list.append('\n').toString();
        if (!text.equals(last[which])) out.write(text);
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
