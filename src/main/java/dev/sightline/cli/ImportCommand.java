package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextFile;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.importing.ImportTarget;
import dev.sightline.io.importing.LevelFormats;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.merge.MergeConflict;
import dev.sightline.io.merge.SceneMerge;
import dev.sightline.io.scene.MappingFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.io.scene.SceneReader;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.scripts.MappingProposal;
import dev.sightline.scene.ImportLayerRule;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description =
                "Makes a scene from a Unity scene, an FBX, glTF or OBJ level or a Moving AI map, or brings one up to date.")
final class ImportCommand extends ReportingCommand {
    private enum Keep {
        MINE,
        THEIRS
    }

    @Mixin
    private LevelFiles files = new LevelFiles();

    @Option(
            names = "--out",
            paramLabel = "SCENE",
            required = true,
            description =
                    "The scene to write. Meshes go into NAME.meshes/ beside it. A scene made from this level before keeps its edits.")
    private Path out;

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "A mapping: corrections to what is read from scripts, or their fields; a scale; layer rules.")
    private @Nullable Path map;

    @Option(names = "--guess", description = "Accept the guess for each Unity script that the mapping does not name.")
    private boolean guess;

    @Option(
            names = "--save-map",
            paramLabel = "FILE",
            description = "Write the mapping with an entry for every reading and guess, to edit and give to --map.")
    private @Nullable Path saveMap;

    @Option(
            names = "--project",
            paramLabel = "FOLDER",
            description = "The Unity project, for a scene that lies outside it.")
    private @Nullable Path project;

    @Mixin
    private PlaceOptions place = new PlaceOptions();

    @Option(names = "--scale", paramLabel = "METRES", description = "Metres in one unit of a model file. Default: 1.")
    private @Nullable Double scale;

    @Option(names = "--up", paramLabel = "AXIS", description = "The up axis of a model file: y (the default) or z.")
    private @Nullable String up;

    @Option(
            names = "--layer",
            paramLabel = "NAME=LAYER",
            description =
                    "Put the objects of a model file with this name on a layer; * stands for any text. Repeatable.")
    private List<String> layerRules = new ArrayList<>();

    @Option(names = "--recentre", description = "Move a level that lies far away to the origin.")
    private boolean recentre;

    @Option(
            names = "--keep",
            paramLabel = "WHOSE",
            description = "Where both the scene and the level have changed a value: mine or theirs.")
    private @Nullable String keep;

    @Option(names = "--update", description = "Bring the scene up to date even though the level has another name now.")
    private boolean update;

    @Option(names = "--fresh", description = "Replace the scene, with its edits and its mapping, and keep a backup.")
    private boolean fresh;

    @Override
    void execute(Report report) throws FileException, UsageException {
        Optional<Keep> side =
                keep == null ? Optional.empty() : Optional.of(ImportExportOptions.parse("--keep", keep, Keep.class));
        OutputFile sceneFile = guard().output(out, FileType.SCENE);
        Optional<OutputFile> mappingFile = output(saveMap, FileType.MAPPING)
                .map(output ->
                        map != null && OutputGuard.isSameFile(map, output.path()) ? output.withBackup() : output);
        guard().protect(files.all());
        if (map != null) {
            guard().protect(map, FileType.MAPPING);
        }
        ImportTarget existing = existingScene();
        Optional<ImportMapping> given = map == null ? Optional.empty() : Optional.of(MappingFile.read(map));
        Progress progress = new ConsoleProgress("import", this::warn);
        Path file = files.main(existing);
        Optional<Path> projectFolder = Optional.ofNullable(project).or(() -> existing.projectFor(file));
        ImportMapping likeliest = given.orElse(
                update || existing.hasSameName(file) ? existing.previousMapping() : ImportMapping.SCHEMA.blank());
        ImportableLevel asSaved = LevelFormats.read(
                file,
                projectFolder,
                files.applyTo(likeliest, file, projectFolder).get(ImportMapping.SCENES),
                progress.stage(0, 0.6));
        ImportTarget destination = update || existing.wasImportedFrom(asSaved) ? existing : ImportTarget.fresh(out);
        ImportMapping mapping = place.applyTo(
                applyMappingOptions(files.applyTo(given.orElse(destination.previousMapping()), file, projectFolder)),
                asSaved);
        ImportableLevel level = asSaved.preparedFor(mapping, progress.stage(0.6, 0.7));
        guard().protect(level.files());
        if (level instanceof UnityLevel && (scale != null || up != null || !layerRules.isEmpty())) {
            throw new UsageException(
                    "--scale, --up and --layer are for OBJ and glTF, and for FBX. A Unity scene has its own units and layers.");
        }
        ImportMapping completed = MappingProposal.complete(mapping, level.scripts(), guess);
        ImportResult imported = ImportResult.of(level, completed, destination);
        ScriptReport scripts = new ScriptReport(level.scripts(), completed);
        Optional<SceneMerge> merged = destination.previous().isEmpty()
                ? Optional.empty()
                : Optional.of(imported.merge(conflict -> side.equals(Optional.of(Keep.THEIRS))));
        List<MergeConflict> conflicts = merged.map(SceneMerge::conflicts).orElse(List.of());
        conflicts.forEach(conflict -> warn("both changed " + conflict.subject() + ". It was " + conflict.base()
                + "; mine: " + conflict.mine() + "; theirs: " + conflict.theirs() + "."));
        if (!conflicts.isEmpty() && side.isEmpty()) {
            throw new UsageException(
                    "the scene and the level have both changed " + Phrases.count(conflicts.size(), "value")
                            + ", so nothing was written. Give --keep mine or --keep theirs, or choose for each in the editor.");
        }
        Scene scene = merged.map(SceneMerge::scene).orElse(imported.scene());
        guard().protect(SceneFile.referencedFiles(scene, destination.folder()));
        // A level from another place may only share its name with the one that the scene was made from.
        boolean sameLevel = destination
                .previousPath(ImportSource.FILE)
                .filter(previous -> OutputGuard.isSameFile(previous, file))
                .isPresent();
        Optional<Path> backup =
                imported.save(scene, sameLevel ? sceneFile : sceneFile.withBackup(), progress.stage(0.7, 1));
        if (mappingFile.isPresent()) {
            try {
                MappingFile.write(MappingProposal.withAll(mapping, level.scripts()), mappingFile.get());
            } catch (FileException failure) {
                warn("the scene was saved as " + out + "."
                        + backup.map(path -> " The old file is " + path + ".").orElse(""));
                throw failure;
            }
        }
        describe(imported, scene, merged, report);
        scripts.addTo(report);
        report.addBackups(Stream.of(backup, mappingFile.flatMap(OutputFile::backup))
                .flatMap(Optional::stream)
                .toList());
    }

    private ImportTarget existingScene() throws FileException, UsageException {
        ImportTarget blank = ImportTarget.fresh(out);
        if (fresh && update) {
            throw new UsageException("--fresh and --update contradict each other. Give one.");
        }
        if (!update && (fresh || !Files.isRegularFile(out) || !mentionsSource(out))) {
            return blank;
        }
        SceneReader.Result earlier = SceneReader.read(out, () -> TextFile.open(out));
        if (update && !earlier.scene().has(Scene.SOURCE)) {
            throw new UsageException("--update needs a scene that was imported, and " + out + " was not.");
        }
        if (earlier.hadComments()) {
            warnOfDroppedComments(out);
        }
        return new ImportTarget(out, blank.folder(), Optional.of(earlier.scene()));
    }

    /**
     * Whether the file may be an imported scene. Such a file may hold tuning, so it must load, or the tuning would be
     * lost silently. Any other file is replaced, with a backup.
     */
    private static boolean mentionsSource(Path scene) throws FileException {
        try (BufferedReader text = TextFile.open(scene)) {
            return text.lines().anyMatch(line -> line.toLowerCase(Locale.ROOT).contains("\"source\""));
        } catch (IOException failure) {
            throw FileException.of(scene, "read", failure);
        }
    }

    private ImportMapping applyMappingOptions(ImportMapping base) throws UsageException {
        ImportMapping mapping = up == null
                ? base
                : base.with(ImportMapping.UP, ImportExportOptions.parse("--up", up, ImportMapping.UpAxis.class));
        mapping = recentre ? mapping.with(ImportMapping.RECENTRE, true) : mapping;
        if (scale != null) {
            Optional<String> error = ImportMapping.SCALE.type().validate(scale);
            if (error.isPresent()) {
                throw new UsageException("--scale is " + Numbers.exact(scale) + ", but " + error.get() + ".");
            }
            mapping = mapping.with(ImportMapping.SCALE, scale);
        }
        List<ImportLayerRule> rules = new ArrayList<>();
        for (String argument : layerRules) {
            int split = argument.lastIndexOf('=');
            rules.add(Optional.of(argument)
                    .filter(text -> split > 0)
                    .map(text -> ImportLayerRule.of(text.substring(0, split), text.substring(split + 1)))
                    .filter(rule -> rule.conflict().isEmpty())
                    .orElseThrow(() -> new UsageException(
                            "--layer is " + Phrases.quote(argument) + ", but must be like \"*floor*=Ground\".")));
        }
        return rules.isEmpty() ? mapping : mapping.with(ImportMapping.LAYERS, List.copyOf(rules));
    }

    private void describe(ImportResult imported, Scene scene, Optional<SceneMerge> merged, Report report) {
        imported.skipped().forEach(skipped -> warn("left out: " + skipped.item() + ". " + skipped.reason()));
        imported.notes().forEach(note -> warn("note: " + note));
        long sensors = ImportResult.sensorCount(scene);
        long patrols = ImportResult.patrolCount(scene);
        report.json()
                .put("out", out.toString())
                .put("entities", scene.entities().size())
                .put("sensors", sensors)
                .put("patrols", patrols)
                .put("size", imported.size())
                .put("skipped", ImportExportOptions.rows(imported.skipped()))
                .put("notes", imported.notes())
                .put(
                        "merged",
                        merged.map(update -> new JsonRow()
                                .put("updated", update.updated())
                                .put("added", update.added())
                                .put("removed", update.removed())
                                .put(
                                        "conflicts",
                                        update.conflicts().stream()
                                                .map(conflict -> new JsonRow()
                                                        .put("entity", conflict.entityId())
                                                        .put("item", conflict.subject())
                                                        .put("was", conflict.base())
                                                        .put("mine", conflict.mine())
                                                        .put("theirs", conflict.theirs()))
                                                .toList())
                                .put("retained", update.retained())));
        report.addLine("Saved " + out + " with "
                + Phrases.count(scene.entities().size(), "object") + ", "
                + Phrases.count(sensors, "sensor") + " and " + Phrases.count(patrols, "patrol") + ". The level is "
                + imported.describeSize() + ".");
        List<String> otherScenes = imported.scene()
                .getIfSet(Scene.SOURCE)
                .map(source -> source.mapping().get(ImportMapping.SCENES))
                .orElse(List.of());
        if (!otherScenes.isEmpty()) {
            report.addLine("It includes " + String.join(", ", otherScenes) + ".");
        }
        merged.ifPresent(update -> report.addLine("Its edits were kept: " + update.summary() + "."));
    }
}
