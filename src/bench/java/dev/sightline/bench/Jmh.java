package dev.sightline.bench;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs JMH benchmarks. A time is that of one call in microseconds: the median over several forks of each fork's median. */
public record Jmh(boolean quick) {
    private static final int FORKS = 3;
    private static final int DEFAULT_WARMUP_SECONDS = 4;

    /** One benchmark method with one value of its parameter. By default it has a 512 MB heap. */
    public record Case(String benchmark, String variant, String heap, int warmupSeconds, String classPath) {
        public static Case of(Class<?> benchmark, String method, String variant) {
            return new Case(
                    benchmark.getName() + "." + method, variant, "512m", DEFAULT_WARMUP_SECONDS, Forks.ownClassPath());
        }

        /** For work that runs so much code that the JIT takes a while to compile it. */
        public Case withWarmup(int seconds) {
            return new Case(benchmark, variant, heap, seconds, classPath);
        }

        public Case inLargeHeap() {
            return new Case(benchmark, variant, "2g", warmupSeconds, classPath);
        }

        /** The same work in an earlier release, whose benchmark method has this name. */
        public Case in(Release release, String itsBenchmark) throws IOException {
            return new Case(itsBenchmark, variant, heap, warmupSeconds, release.benchmarkClassPath());
        }
    }

    public Forks forks() {
        return new Forks(quick ? 1 : FORKS);
    }

    public double microseconds(Class<?> benchmark, String method, String variant) {
        return microseconds(Case.of(benchmark, method, variant))[0];
    }

    /** The time of each case. Their forks are run in turn. */
    public double[] microseconds(Case... cases) {
        try {
            return Stream.of(forks().medians(Stream.of(cases)
                            .<Forks.Measurement>map(each -> () -> new double[] {oneFork(each)})
                            .toArray(Forks.Measurement[]::new)))
                    .mapToDouble(figures -> figures[0])
                    .toArray();
        } catch (Exception failure) {
            throw new IllegalStateException(cases[0].benchmark() + " failed on " + cases[0].variant(), failure);
        }
    }

    /** JMH is run as a program, because another release's benchmarks need a class path of their own. */
    private double oneFork(Case each) throws IOException, InterruptedException {
        return TemporaryFolder.use(folder -> {
            Path result = folder.resolve("result.json");
            List<String> command =
                    new ArrayList<>(List.of(Forks.java(), "-cp", each.classPath(), "org.openjdk.jmh.Main"));
            command.add("^" + Pattern.quote(each.benchmark()) + "$");
            command.addAll(
                    List.of("-p", "variant=" + each.variant(), "-bm", "avgt", "-tu", "us", "-f", "1", "-foe", "true"));
            command.addAll(List.of("-jvmArgs", "-Xms" + each.heap() + " -Xmx" + each.heap()));
            command.addAll(List.of("-wi", quick ? "2" : "" + each.warmupSeconds(), "-w", quick ? "300ms" : "1s"));
            command.addAll(List.of("-i", quick ? "1" : "5", "-r", quick ? "300ms" : "500ms"));
            command.addAll(List.of("-rf", "json", "-rff", result.toString()));
            Forks.outputOf(command);
            return JsonParser.parseString(Files.readString(result))
                    .getAsJsonArray()
                    .get(0)
                    .getAsJsonObject()
                    .getAsJsonObject("primaryMetric")
                    .getAsJsonObject("scorePercentiles")
                    .get("50.0")
                    .getAsDouble();
        });
    }
}
