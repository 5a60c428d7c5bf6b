package dev.sightline.io.unity.writeback;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.PrefabInstance;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityTextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The changes to one Unity file, as ranges of its text to replace. Every other byte is preserved. */
public final class FilePatch {
    /**
     * One hunk of a diff: the lines that are removed, starting at line number {@code line}, and those that replace
     * them. The context is the line above, which often names the field.
     */
    public record Hunk(int line, String context, List<String> before, List<String> after) {}

    private record Splice(int start, int end, String text) {}

    private final UnityTextFile file;
    private final List<Splice> splices = new ArrayList<>();

    FilePatch(UnityTextFile file, Map<PatchLocation, String> values) {
        this.file = file;
        Set<Integer> openedLists = new HashSet<>();
        values.forEach((location, text) -> {
            if (location instanceof PatchLocation.Existing existing
                    && existing.file().equals(file)) {
                splices.add(new Splice(
                        existing.start(),
                        existing.end(),
                        file.text().charAt(existing.start() - 1) == ':' ? " " + text : text));
            } else if (location instanceof PatchLocation.NewOverride added
                    && added.file().equals(file)) {
                addOverride(added, text, openedLists);
            }
        });
        addProperties(values);
        splices.sort(Comparator.comparingInt(Splice::start));
    }

    /** Where several mappings end on the same line, the innermost gets its new properties first. */
    private void addProperties(Map<PatchLocation, String> values) {
        Map<List<Integer>, Map<List<String>, String>> byPlace = new TreeMap<>(
                Comparator.<List<Integer>>comparingInt(place -> -place.get(1)).thenComparingInt(place -> place.get(0)));
        values.forEach((location, text) -> {
            if (location instanceof PatchLocation.NewProperty added
                    && added.file().equals(file)) {
                byPlace.computeIfAbsent(List.of(added.offset(), added.depth()), first -> new LinkedHashMap<>())
                        .put(added.keys(), text);
            }
        });
        String lineEnd = file.text().startsWith("\r\n", file.nextLine(0) - 2) ? "\r\n" : "\n";
        byPlace.forEach((place, added) -> {
            int offset = place.get(0);
            String lines = String.join(lineEnd, NewProperties.lines(added, place.get(1)));
            splices.add(new Splice(
                    offset, offset, file.text().charAt(offset - 1) == '\n' ? lines + lineEnd : lineEnd + lines));
        });
    }

    /** Inserts an override after the instance's other overrides of the same object, where Unity would put it. */
    private void addOverride(PatchLocation.NewOverride location, String value, Set<Integer> openedLists) {
        PrefabInstance instance =
                PrefabInstance.of(file, file.document(location.instanceId()).orElseThrow());
        List<PrefabInstance.Modification> entries = instance.modifications();
        Optional<PrefabInstance.Modification> neighbour = entries.stream()
                .filter(entry -> entry.target() <= location.target())
                .reduce((earlier, later) -> later);
        Property list =
                requireNonNull(instance.document().properties().get(PrefabInstance.MODIFICATIONS + ".Array.size"));
        int firstLine =
                file.lineStart(entries.isEmpty() ? list.start() : entries.get(0).start());
        int insertAt = neighbour
                .map(entry -> file.nextLine(entry.end() - 1))
                .orElse(entries.isEmpty() ? file.nextLine(list.start()) : firstLine);
        if (entries.isEmpty() && openedLists.add(list.start())) {
            splices.add(new Splice(list.start() - 1, list.end(), ""));
        }
        String line = file.text().substring(firstLine, file.nextLine(firstLine));
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String path = location.path().contains("[") && file.text().contains("propertyPath: '")
                ? "'" + location.path() + "'"
                : location.path();
        splices.add(new Splice(
                insertAt,
                insertAt,
                Stream.of(
                                "- target: {fileID: " + location.target() + ", guid: "
                                        + instance.source().guid() + ", type: "
                                        + instance.source().type() + "}",
                                "  propertyPath: " + path,
                                "  value: " + value,
                                "  objectReference: {fileID: 0}")
                        .map(text -> indent + text + (line.endsWith("\r\n") ? "\r\n" : "\n"))
                        .collect(Collectors.joining())));
    }

    public Path path() {
        return file.path();
    }

    UnityTextFile file() {
        return file;
    }

    byte[] bytes() {
        return applySplices(0, file.text().length(), splices).getBytes(file.charset());
    }

    private String applySplices(int from, int to, List<Splice> toApply) {
        StringBuilder text = new StringBuilder();
        int at = from;
        for (Splice splice : toApply) {
            text.append(file.text(), at, splice.start()).append(splice.text());
            at = splice.end();
        }
        return text.append(file.text(), at, to).toString();
    }

    public List<Hunk> hunks() {
        Map<List<Integer>, List<Splice>> byLines = new LinkedHashMap<>();
        for (Splice splice : splices) {
            int from = file.lineStart(splice.start());
            byLines.computeIfAbsent(
                            List.of(from, splice.text().endsWith("\n") ? from : file.nextLine(splice.end())),
                            lines -> new ArrayList<>())
                    .add(splice);
        }
        return byLines.entrySet().stream()
                .map(entry -> {
                    int from = entry.getKey().get(0);
                    int to = entry.getKey().get(1);
                    return new Hunk(
                            file.lineAt(from),
                            file.text()
                                    .substring(file.lineStart(from - 1), from)
                                    .stripTrailing(),
                            file.text().substring(from, to).lines().toList(),
                            applySplices(from, to, entry.getValue()).lines().toList());
                })
                .toList();
    }

    /** The hunks as the lines of a readable diff. */
    public List<String> diff() {
        return hunks().stream()
                .flatMap(hunk -> Stream.of(
                                Stream.of(path().getFileName() + ", line " + hunk.line(), " " + hunk.context()),
                                hunk.before().stream().map(line -> "-" + line),
                                hunk.after().stream().map(line -> "+" + line))
                        .flatMap(lines -> lines))
                .toList();
    }
}
