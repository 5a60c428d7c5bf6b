package dev.sightline.bench;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark in a JVM of its own. */
public record Jmh(boolean quick) {
    private static final int DEFAULT_WARMUP_SECONDS = 4;

    /** The time of one call in microseconds, as the median over the iterations, with a 512 MB heap. */
    public double microseconds(Class<?> benchmark, String method, String variant) {
        return measure(benchmark, method, variant, "512m", DEFAULT_WARMUP_SECONDS);
    }

    /** Warms up three times as long, for work that runs so much code that the JIT takes a while to compile it. */
    public double microsecondsWithLongWarmup(Class<?> benchmark, String method, String variant) {
        return measure(benchmark, method, variant, "512m", 3 * DEFAULT_WARMUP_SECONDS);
    }

    double microsecondsInLargeHeap(Class<?> benchmark, String method, String variant) {
        return measure(benchmark, method, variant, "2g", 3 * DEFAULT_WARMUP_SECONDS);
    }

    private double measure(Class<?> benchmark, String method, String variant, String heap, int warmupSeconds) {
        Options options = new OptionsBuilder()
                .include("^" + Pattern.quote(benchmark.getName() + "." + method) + "$")
                .param("variant", variant)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .jvmArgs("-Xms" + heap, "-Xmx" + heap)
                .warmupIterations(quick ? 2 : warmupSeconds)
                .warmupTime(TimeValue.milliseconds(quick ? 300 : 1000))
                .measurementIterations(quick ? 1 : 5)
                .measurementTime(TimeValue.milliseconds(quick ? 300 : 500))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return new Runner(options)
                    .runSingle()
                    .getPrimaryResult()
                    .getStatistics()
                    .getPercentile(50);
        } catch (RunnerException failure) {
            throw new IllegalStateException(
                    benchmark.getSimpleName() + "." + method + " failed on " + variant, failure);
        }
    }
}
