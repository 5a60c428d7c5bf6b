package dev.sightline.io.unity.writeback;

import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityTextFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Places and words the fields that a script's document lacks. It works on the text, because a document's properties may
 * have been read only in part.
 */
final class NewProperties {
    private static final String INDENT = "  ";
    private static final Set<String> COMPONENTS = Set.of("x", "y", "z", "w");

    private NewProperties() {}

    /** Finds the end of the innermost mapping of the path that exists. No element is added to an array. */
    static Optional<PatchLocation> locate(UnityTextFile file, UnityDocument document, String path) {
        if (document.classId() != ClassIds.SCRIPT || path.contains(".Array.")) {
            return Optional.empty();
        }
        List<String> keys = List.of(path.split("\\.", -1));
        int start = document.start();
        int end = document.end();
        for (int depth = 0; depth < keys.size(); depth++) {
            String indent = INDENT.repeat(depth + 1);
            Matcher key = find(file, "^" + indent + Pattern.quote(keys.get(depth)) + ":(.*)$", start, end);
            if (!key.find()) {
                return Optional.of(new PatchLocation.NewProperty(file, end, depth, keys.subList(depth, keys.size())));
            }
            if (!key.group(1).isBlank()) {
                break;
            }
            start = file.nextLine(key.start());
            Matcher sibling = find(file, "^ {2," + indent.length() + "}[^\\s-][^:\\r\\n]*:", start, end);
            end = sibling.find() ? sibling.start() : end;
        }
        return Optional.empty();
    }

    private static Matcher find(UnityTextFile file, String regex, int start, int end) {
        return Pattern.compile(regex, Pattern.MULTILINE).matcher(file.text()).region(start, end);
    }

    /** The lines for the values, by the rest of their paths, that go at one place. They are as Unity writes them. */
    static List<String> lines(Map<List<String>, String> values, int depth) {
        Map<String, Map<List<String>, String>> byKey = new LinkedHashMap<>();
        values.forEach((keys, text) -> byKey.computeIfAbsent(keys.get(0), first -> new LinkedHashMap<>())
                .put(keys.subList(1, keys.size()), text));
        String indent = INDENT.repeat(depth + 1);
        List<String> lines = new ArrayList<>();
        byKey.forEach((key, inner) -> {
            if (inner.containsKey(List.of())) {
                lines.add(indent + key + ": " + inner.get(List.of()));
            } else if (inner.size() >= 3
                    && inner.keySet().stream().allMatch(rest -> COMPONENTS.contains(String.join(".", rest)))) {
                lines.add(indent + key + ": "
                        + inner.entrySet().stream()
                                .map(component -> component.getKey().get(0) + ": " + component.getValue())
                                .collect(Collectors.joining(", ", "{", "}")));
            } else {
                lines.add(indent + key + ":");
                if (inner.containsKey(List.of("m_Bits"))) {
                    lines.add(indent + INDENT + "serializedVersion: 2");
                }
                lines.addAll(lines(inner, depth + 1));
            }
        });
        return lines;
    }
}
