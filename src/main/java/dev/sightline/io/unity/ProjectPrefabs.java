package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The prefabs of a project, including those that its scene does not use. */
public final class ProjectPrefabs {
    /** A prefab that is larger than this is a piece of a level and not a character. */
    private static final long MAX_BYTES = 8 << 20;

    private static final int MAX_EXPANDED = 100;
    private static final Pattern SOURCE_PREFAB = Pattern.compile("m_SourcePrefab: \\{fileID: \\d+, guid: (\\w{32})");

    /** A prefab, with its path from the project's folder in forward slashes. */
    public record Prefab(String path, String guid) {
        public String name() {
            return path.substring(path.lastIndexOf('/') + 1, path.length() - ".prefab".length());
        }
    }

    private final UnityProject project;
    private final List<Prefab> prefabs;

    ProjectPrefabs(UnityProject project) {
        this.project = project;
        prefabs = project.prefabs().entrySet().stream()
                .map(asset -> new Prefab(
                        project.root().relativize(asset.getValue()).toString().replace('\\', '/'), asset.getKey()))
                .sorted(Comparator.comparing(Prefab::path))
                .toList();
    }

    /** The prefab with this path from the project's folder, or the only one with this name. */
    public Optional<Prefab> find(String text) {
        List<Prefab> found = named(text);
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** A sentence that says why {@link #find} gives nothing. */
    public String whyNotFound(String text) {
        List<String> found = named(text).stream().map(Prefab::path).toList();
        if (!found.isEmpty()) {
            return "Several prefabs have that name: " + Phrases.list(found) + ". Give the whole path.";
        }
        Function<Prefab, String> spelling = text.contains("/") ? Prefab::path : Prefab::name;
        return "The project has no such prefab."
                + Phrases.nearest(text, prefabs.stream().map(spelling).toList())
                        .map(nearest -> " The nearest is " + Phrases.quote(nearest) + ".")
                        .orElse("");
    }

    private List<Prefab> named(String text) {
        String path = text.replace('\\', '/');
        return prefabs.stream()
                .filter(prefab -> prefab.path().equals(path)
                        || path.endsWith("/" + prefab.path())
                        || prefab.name().equalsIgnoreCase(path)
                        || (prefab.name() + ".prefab").equalsIgnoreCase(path))
                .toList();
    }

    /**
     * Expands the prefabs whose text has a pattern, and those that nest one of them or are variants of one. It gives
     * each one's objects, parents first. Searching the text first spares parsing the thousands that a project may have.
     * Call it only while the level is being read.
     */
    public Map<Prefab, List<GameObject>> mentioning(Pattern pattern, Progress progress) {
        Set<Prefab> found = new LinkedHashSet<>();
        Map<String, List<Prefab>> usersByGuid = new HashMap<>();
        for (int i = 0; i < prefabs.size(); i++) {
            progress.report((double) i / prefabs.size());
            Prefab prefab = prefabs.get(i);
            String text = textOf(prefab);
            if (pattern.matcher(text).find()) {
                found.add(prefab);
            }
            SOURCE_PREFAB
                    .matcher(text)
                    .results()
                    .forEach(source -> usersByGuid
                            .computeIfAbsent(source.group(1), guid -> new ArrayList<>())
                            .add(prefab));
        }
        List<Prefab> queue = new ArrayList<>(found);
        for (int i = 0; i < queue.size(); i++) {
            usersByGuid.getOrDefault(queue.get(i).guid(), List.of()).stream()
                    .filter(found::add)
                    .forEach(queue::add);
        }
        // These prefabs are no part of the level, so they must not join the files that the project has read.
        UnityProject scratch = project.withNothingRead();
        Map<Prefab, List<GameObject>> expanded = new LinkedHashMap<>();
        queue.stream()
                .sorted(Comparator.comparing(
                        prefab -> !prefab.path().toLowerCase(Locale.ROOT).contains("player")))
                .limit(MAX_EXPANDED)
                .forEach(prefab -> expanded.put(prefab, expand(scratch, prefab, fraction -> progress.report(1))));
        return expanded;
    }

    private String textOf(Prefab prefab) {
        Path file = project.root().resolve(prefab.path());
        try {
            return file.toFile().length() > MAX_BYTES ? "" : UnityFile.searchableText(file);
        } catch (FileException unreadable) {
            // A prefab that cannot be read cannot be placed either, so it is not offered.
            return "";
        }
    }

    private static List<GameObject> expand(UnityProject project, Prefab prefab, Progress progress) {
        Path file = project.root().resolve(prefab.path());
        List<SkippedItem> ignored = new ArrayList<>();
        try {
            FileIdScope scope =
                    new PrefabExpander(project, file, progress, ignored).expand(project.file(prefab.guid(), file));
            return new UnityHierarchy(file, scope, ignored).parentsFirst;
        } catch (FileException unreadable) {
            return List.of();
        }
    }
}
