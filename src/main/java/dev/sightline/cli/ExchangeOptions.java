package dev.sightline.cli;

import dev.sightline.io.Skipped;
import dev.sightline.scene.ValueType;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Helpers shared by the import, export and write-back commands. */
final class ExchangeOptions {
    private static final long QUIET_NANOS = 2_000_000_000L;

    private ExchangeOptions() {}

    /** Parses an option's value as an enum constant, in any letter case. */
    static <E extends Enum<E>> E parse(String option, String typed, Class<E> options) throws BadUsage {
        List<E> all = List.of(options.getEnumConstants());
        return all.stream()
                .filter(known -> known.name().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadUsage(option + " is " + Phrases.quote(typed) + ", but must be one of "
                        + all.stream().map(ValueType.Choice::keyword).collect(Collectors.joining(", ")) + "."));
    }

    static boolean isSameFile(Path a, Path b) {
        try {
            return Files.isSameFile(a, b);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    static List<Row> rows(List<Skipped> items) {
        return items.stream()
                .map(item -> new Row().put("item", item.item()).put("reason", item.reason()))
                .toList();
    }

    /** Prints progress at most once every two seconds, so a quick task prints nothing. */
    static Progress progress(ReportingCommand command, String doing) {
        long[] last = {System.nanoTime()};
        return share -> {
            if (System.nanoTime() - last[0] > QUIET_NANOS) {
                last[0] = System.nanoTime();
                command.warn(doing + ": " + Math.round(100 * share) + "%");
            }
        };
    }
}
