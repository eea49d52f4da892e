package dicewalk;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.*;

/**
 * Runs a Java program once for each line on standard input, as if each run had its own process.
 *
 * The arguments are the main class and the file that stands for its standard input. After each run,
 * END_MARK and an exit status of 0 or 1 go to both output streams. If a run cannot be undone, this
 * process ends without the mark.
 */
public final class SharedRunner implements Runnable {
    static final String END_MARK = "\0dicewalk:";
    static final int THREAD_END_MILLIS = 100;
    static final ThreadGroup THREADS = new ThreadGroup("main");
    static final Map<String, byte[]> CLASS_FILES = new Hashtable<>();
    static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);

    static String mainClass;
    static volatile int status;
    static volatile boolean hasExited;

    public static void main(String[] args) throws Exception {
        mainClass = args[0];
        InputStream requests = System.in;
        Properties properties = System.getProperties();
        while (requests.read() >= 0) {
            status = 0;
            hasExited = false;
            System.setProperties((Properties) properties.clone());
            System.setOut(new PrintStream(new BufferedOutputStream(new Output(OUT)), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(new Output(ERR)), true, "UTF-8"));
            try (InputStream input = new FileInputStream(args[1])) {
                System.setIn(new BufferedInputStream(input));
                new Thread(THREADS, new SharedRunner(), "main").start();
                finishThreads();
            }
            byte[] mark = END_MARK.concat(Integer.toString(status)).getBytes("UTF-8");
            ERR.write(mark);
            OUT.write(mark);
        }
    }

    /** A new loader gives the program new classes, and so new static fields. */
    public void run() {
        try {
            Class<?> program = Class.forName(mainClass, false, new Loader());
            java.lang.reflect.Method main = program.getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            if (!hasExited) status = 1;
            System.err.println(thrown.getCause());
        } catch (Throwable unexpected) {
            if (!hasExited) Runtime.getRuntime().halt(1);
        }
    }

    /** Stands for System.exit. Nothing that the program prints while its stack unwinds is passed on. */
    public static synchronized void exit(int code) {
        if (!hasExited) status = code == 0 ? 0 : 1;
        hasExited = true;
        throw new Error();
    }

    /** Waits for threads as the virtual machine does at its exit. Any other cannot be ended. */
    static void finishThreads() throws InterruptedException {
        Thread[] first = new Thread[1];
        while (THREADS.enumerate(first) > 0) {
            boolean mustEnd = hasExited || first[0].isDaemon();
            first[0].join(THREAD_END_MILLIS);
            if (mustEnd && first[0].isAlive()) Runtime.getRuntime().halt(1);
        }
    }

    /** A standard stream that the program can close without closing the process's own. */
    static final class Output extends OutputStream {
        final OutputStream target;
        boolean isClosed;

        Output(OutputStream target) {
            this.target = target;
        }

        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        public void write(byte[] bytes, int start, int length) throws IOException {
            if (!isClosed && !hasExited) target.write(bytes, start, length);
        }

        public void close() {
            isClosed = true;
        }
    }

    static final class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(SharedRunner.class.getName())) return SharedRunner.class;
            byte[] bytes = CLASS_FILES.get(name);
            if (bytes == null) {
                try {
                    File file = new File("..", name.replace('.', '/').concat(".class"));
                    bytes = withOwnExit(Files.readAllBytes(file.toPath()));
                } catch (IOException error) {
                    throw new ClassNotFoundException(name);
                }
                CLASS_FILES.put(name, bytes);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Points a class file's reference to System.exit at this class. See the JVM Specification, 4.4. */
    static byte[] withOwnExit(byte[] file) throws IOException {
        final int countAt = 8, text = 1, longNumber = 5, doubleNumber = 6, type = 7, method = 10;
        // The size of a constant after its tag, by tag. A text's bytes come on top of that.
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(countAt), end = countAt + 2;
        int[] starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = file[end];
            starts[index] = end + 1;
            end += 1 + sizes[tag];
            if (tag == text) {
                texts[index] = new String(file, end, bytes.getChar(end - 2), "ISO-8859-1");
                end += texts[index].length();
            }
            if (tag == longNumber || tag == doubleNumber) index++;
        }
        for (int start : starts) {
            if (start == 0 || file[start - 1] != method) continue;
            String owner = texts[bytes.getChar(starts[bytes.getChar(start)])];
            String name = texts[bytes.getChar(starts[bytes.getChar(start + 2)])];
            if (owner.equals("java/lang/System") && name.equals("exit")) bytes.putChar(start, (char) (count + 1));
        }
        bytes.putChar(countAt, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file, 0, end);
        out.writeByte(text);
        out.writeUTF("dicewalk/SharedRunner");
        out.writeByte(type);
        out.writeChar(count);
        out.write(file, end, file.length - end);
        return patched.toByteArray();
    }
}
