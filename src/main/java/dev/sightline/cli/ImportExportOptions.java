package dev.sightline.cli;

import dev.sightline.io.SkippedItem;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.stream.Collectors;

/** Helpers shared by the import, export and write-back commands. */
final class ImportExportOptions {

    private ImportExportOptions() {}

    /** Parses an option's value as an enum constant, in any letter case. */
    static <E extends Enum<E>> E parse(String option, String argument, Class<E> options) throws UsageException {
        List<E> all = List.of(options.getEnumConstants());
        return all.stream()
                .filter(known -> known.name().equalsIgnoreCase(argument))
                .findFirst()
                .orElseThrow(
                        () -> new UsageException(option + " is " + Phrases.quote(argument) + ", but must be one of "
                                + all.stream().map(ValueType.Choice::keyword).collect(Collectors.joining(", ")) + "."));
    }

    static List<JsonRow> rows(List<SkippedItem> items) {
        return items.stream()
                .map(item -> new JsonRow().put("item", item.item()).put("reason", item.reason()))
                .toList();
    }
}
