package dev.sightline.cli;

import dev.sightline.bench.Forks;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/**
 * The child JVM of {@link CommandBenchmark}. It runs a command several times, and prints the first run's time since the JVM
 * started, the median of the last three runs, and a hash of the output. It also works with an earlier release's jar first on its
 * class path.
 */
final class CommandTimer {
    private CommandTimer() {}

    /** It keeps nothing, so that a long output takes no memory. */
    private static final class HashingWriter extends Writer {
        int hash;

        @Override
        public void write(char[] text, int offset, int length) {
            for (int i = offset; i < offset + length; i++) {
                hash = 31 * hash + text[i];
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    /** The arguments are the number of runs, and then the command's own. The times are in microseconds. */
    public static void main(String[] args) {
        double[] times = new double[Integer.parseInt(args[0])];
        int hash = 0;
        for (int run = 0; run < times.length; run++) {
            HashingWriter out = new HashingWriter();
            StringWriter err = new StringWriter();
            long start = System.nanoTime();
            if (Main.run(Arrays.copyOfRange(args, 1, args.length), new PrintWriter(out), new PrintWriter(err)) == 2) {
                throw new IllegalStateException(err.toString());
            }
            times[run] = run == 0
                    ? 1e3 * ManagementFactory.getRuntimeMXBean().getUptime()
                    : (System.nanoTime() - start) / 1e3;
            hash = out.hash;
        }
        System.out.println(
                times[0] + " " + Forks.median(Arrays.stream(times).skip(Math.max(1, times.length - 3))) + " " + hash);
    }
}
