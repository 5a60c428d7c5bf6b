package dev.sightline.io.unity.link;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.unity.ProjectPrefabs;
import dev.sightline.io.unity.UnityProject;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.io.unity.scripts.ScriptClass;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.PlacedPrefab;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a project's scenes for their sight rules, and then the prefabs of guards that stand in none of those. */
public final class WatcherSurvey {
    private static final int MAX_SCENES = 30;
    private static final int MAX_PREFABS = 40;
    private static final Pattern BUILT_SCENE = Pattern.compile("(?m)^\\s*path: (Assets/.*\\.unity)\\s*$");

    /** An imported level of the project, and the mapping that the designer gave it. */
    public record Import(Path level, ImportMapping mapping) {}

    /** The rules, with sentences that say what was read and what could not be. */
    public record Result(WatcherData data, List<String> remarks) {}

    private final Path project;
    private final WatcherData data = new WatcherData();
    private final List<String> remarks = new ArrayList<>();
    private final Set<String> seenGuids = new HashSet<>();
    private final Set<String> doubtful = new LinkedHashSet<>();

    private WatcherSurvey(Path project) {
        this.project = project;
    }

    /** With an import, only its level is read, with its mapping. Without one, the scenes of the project's build are. */
    public static Result of(Path project, Optional<Import> imported, Progress progress) throws FileException {
        return new WatcherSurvey(project).run(imported, progress);
    }

    private Result run(Optional<Import> imported, Progress progress) throws FileException {
        ImportMapping mapping = imported.map(Import::mapping).orElse(ImportMapping.SCHEMA.blank());
        List<Path> scenes = imported.isPresent() ? List.of(imported.get().level()) : scenes();
        if (scenes.size() > MAX_SCENES) {
            remarks.add("The project has " + Phrases.count(scenes.size(), "scene") + ", and only the first "
                    + MAX_SCENES + " are read. To use another, import it and install while it is open.");
            scenes = scenes.subList(0, MAX_SCENES);
        }
        Optional<UnityLevel> last = Optional.empty();
        int read = 0;
        for (int i = 0; i < scenes.size(); i++) {
            Optional<UnityLevel> level =
                    add(scenes.get(i), mapping, progress.stage(0.8 * i / scenes.size(), 0.8 * (i + 1) / scenes.size()));
            read += level.isPresent() ? 1 : 0;
            last = level.isPresent() ? level : last;
        }
        int prefabs = last.isEmpty() ? 0 : addPrefabs(last.get(), mapping, progress.stage(0.8, 1));
        remarks.add(
                0,
                "The rules come from "
                        + (imported.isPresent() && read == 1
                                ? "the open scene's import of " + scenes.get(0).getFileName()
                                : Phrases.count(read, "scene"))
                        + (prefabs == 0
                                ? ""
                                : ", and from " + Phrases.count(prefabs, "prefab") + " that the game may spawn")
                        + ".");
        data.summaries().forEach(summary -> doubtful.remove(summary.script()));
        if (!doubtful.isEmpty()) {
            remarks.add("It is only a guess that " + Phrases.list(List.copyOf(doubtful))
                    + (doubtful.size() == 1 ? " decides sight, so it is" : " decide sight, so they are")
                    + " left out. To use one, confirm it in an import, and install while that scene is open.");
        }
        return new Result(data, List.copyOf(remarks));
    }

    /** The scenes in the build settings, or else all of them. */
    private List<Path> scenes() throws FileException {
        Path settings = project.resolve("ProjectSettings/EditorBuildSettings.asset");
        Path assets = project.resolve("Assets");
        Set<String> built = Files.isRegularFile(settings)
                ? BUILT_SCENE
                        .matcher(textOf(settings))
                        .results()
                        .map(match -> match.group(1))
                        .collect(Collectors.toSet())
                : Set.of();
        try (Stream<Path> files = Files.walk(assets)) {
            List<Path> all = files.filter(file -> file.toString().endsWith(".unity") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
            List<Path> chosen = all.stream()
                    .filter(file ->
                            built.contains(project.relativize(file).toString().replace('\\', '/')))
                    .toList();
            return chosen.isEmpty() ? all : chosen;
        } catch (IOException failure) {
            throw FileException.of(assets, "read", failure);
        } catch (UncheckedIOException failure) {
            throw FileException.of(assets, "read", requireNonNull(failure.getCause()));
        }
    }

    private Optional<UnityLevel> add(Path file, ImportMapping mapping, Progress progress) {
        try {
            UnityLevel level = UnityLevel.read(file, Optional.of(project), mapping.get(ImportMapping.SCENES), progress);
            level = level.preparedFor(withTargetPlaced(level, mapping), fraction -> progress.report(1));
            data.add(level, mapping);
            for (ScriptClass script : level.scripts()) {
                seenGuids.add(script.guid());
                if (script.entryIn(mapping).isEmpty()
                        && MappingProposal.of(script)
                                .filter(guess -> !guess.certain()
                                        && (guess.entry().isRead()
                                                || guess.entry().makesSensor()))
                                .isPresent()) {
                    doubtful.add(script.name());
                }
            }
            return Optional.of(level);
        } catch (FileException unreadable) {
            remarks.add("This was left out: " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    /** Where the game spawns the player, its prefab shows which of its parts a script aims at. */
    private static ImportMapping withTargetPlaced(UnityLevel level, ImportMapping mapping) {
        return mapping.has(ImportMapping.PLACE) || level.spawnedTargets().isEmpty()
                ? mapping
                : mapping.with(
                        ImportMapping.PLACE,
                        PlacedPrefab.SCHEMA
                                .blank()
                                .with(
                                        PlacedPrefab.PREFAB,
                                        level.spawnedTargets().get(0).path()));
    }

    /** Reads a prefab for each script that tests positions and was on no object so far. Returns how many had a rule. */
    private int addPrefabs(UnityLevel level, ImportMapping mapping, Progress progress) throws FileException {
        UnityProject files = level.scene().project();
        Set<String> wanted = new HashSet<>();
        for (Path source : files.sourceFiles()) {
            progress.report(0);
            Optional<String> guid = files.guidOf(source).filter(found -> !seenGuids.contains(found));
            if (guid.isPresent()
                    && Files.isReadable(source)
                    && Execution.GEOMETRY.matcher(textOf(source)).find()) {
                wanted.add(guid.get());
            }
        }
        if (wanted.isEmpty()) {
            return 0;
        }
        Pattern mention = Pattern.compile("guid: (" + String.join("|", wanted) + ")");
        List<ProjectPrefabs.Prefab> prefabs = new ArrayList<>();
        level.scene().prefabs().mentioning(mention, progress.stage(0, 0.3)).forEach((prefab, objects) -> {
            Set<String> guids = objects.stream()
                    .flatMap(object -> object.components(ClassIds.SCRIPT).stream())
                    .map(script -> script.reference("m_Script").guid())
                    .collect(Collectors.toSet());
            if (wanted.removeAll(guids)) {
                prefabs.add(prefab);
            }
        });
        if (prefabs.size() > MAX_PREFABS) {
            remarks.add("Only " + MAX_PREFABS + " of " + Phrases.count(prefabs.size(), "prefab")
                    + " whose scripts test positions are read.");
        }
        ImportMapping scriptsOnly = mapping.without(ImportMapping.SCENES).without(ImportMapping.PLACE);
        int count = Math.min(MAX_PREFABS, prefabs.size());
        int withRule = 0;
        for (int i = 0; i < count; i++) {
            int before = data.summaries().size();
            add(
                    project.resolve(prefabs.get(i).path()),
                    scriptsOnly,
                    progress.stage(0.3 + 0.7 * i / count, 0.3 + 0.7 * (i + 1) / count));
            withRule += data.summaries().size() > before ? 1 : 0;
        }
        return withRule;
    }

    private static String textOf(Path file) throws FileException {
        return new String(InputLimits.readEvenIfConflicted(file), StandardCharsets.UTF_8);
    }
}
