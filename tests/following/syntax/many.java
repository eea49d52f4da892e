// Syntax that the copy must survive. It prints a number, and `last` ends as 7.
package practice;

import java.io.*;
import java.util.*;
import java.util.function.*;

interface Rolls { int SIDES = 6; default int sides() { return SIDES; } }

public class Main implements Runnable, Rolls {
    record Cell(int r, int c) { Cell { if (r < 0) throw new IllegalArgumentException(); } }
    static abstract class Shape { int id; abstract int area(); }
    private static class Node<T> extends Shape implements Comparable<Node<T>> {
        T item; Node<T> next = this; static int made;
        Node(T item) { super(); this.item = item; made++; }
        int area() { return 1; }
        @Override public int compareTo(Node<T> o) { return 0; }
    }
    static class Late { static int[] sized = new int[n]; }
    static class Number { int v; }
    class Inner { int depth = n; }
    static int n, calls, grid[][] = {{1}, null};
    static Map<Cell, Integer> scores = new HashMap<>();
    static List<int[]> cells = new ArrayList<>();
    static StringBuilder out = new StringBuilder();
    static { calls = 1; }

    public void run() {}
    static int sum(final int first, int... rest) { for (int v : rest) calls += v; return first; }
    static int forever() { while (true) { if (++calls > 3) return calls; } }
    static int either(boolean b) { if (b) return 1; else return 2; }
    static <T> T same(T t) { try { return t; } finally { calls++; } }

    public static void main(String args[]) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words;
        words = new StringTokenizer(in.readLine());
        n = Integer.parseInt(words.nextToken());
        int last = 0, unset, row[], captured;
        char letter;
        double ratio;
        boolean flag;
        var node = new Node<>("a");
        scores.put(new Cell(1, 2), 3);
        Inner inner = new Main().new Inner();
        captured = 2;
        IntUnaryOperator add = v -> { int w = v; return w + captured; };
        Runnable task = new Runnable() { public void run() { calls++; } };
        class Local { int v = 1; }
        int i;
        for (i = 0, unset = 1; i < 2; i++);
        outer:
        for (int a = 0, b; a < 2; a++) for (;;) { if (a == 0) continue outer; break outer; }
        do calls++; while (false);
        switch (n) {
            case 1: int t = 1; break;
            case 2: case 3: t = 2; calls += t;
            default: { calls++; }
        }
        switch (n) { case 1 -> calls++; case 2 -> throw new Error(); default -> {} }
        calls += switch (n) { case 1 -> 1; default -> { int z = 2; yield z; } };
        Object any = node;
        if (!(any instanceof Shape shape)) return;
        try { calls /= last; } catch (ArithmeticException | NullPointerException e) { calls++; }
        synchronized (out) { calls++; }
        ;
        last = 7;
        System.out.println(calls + sum(1, 2) + forever() + either(true) + same(1) + add.applyAsInt(Late.sized.length) + shape.area());
    }
}
