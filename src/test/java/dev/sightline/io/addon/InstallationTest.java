package dev.sightline.io.addon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.io.FileException;
import dev.sightline.io.addon.Installation.Action;
import dev.sightline.io.addon.Installation.Change;
import dev.sightline.io.unity.link.WatcherSurvey;
import dev.sightline.io.unity.reading.GuardProject;
import dev.sightline.scene.ImportMapping;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallationTest {
    @TempDir
    Path project;

    private Path settings(String text) throws IOException {
        return Files.writeString(project.resolve("project.godot"), text, ISO_8859_1);
    }

    private Installation plan() throws FileException {
        return Installation.plan(project, Optional.empty(), Progress.NONE);
    }

    /** An add-on of its own, as names and contents in turn. */
    private Installation planOf(String... files) throws FileException {
        Map<String, byte[]> contents = new TreeMap<>();
        for (int i = 0; i < files.length; i += 2) {
            contents.put(files[i], files[i + 1].getBytes(ISO_8859_1));
        }
        return new Installation(GameProject.at(project), contents, Optional.empty());
    }

    private static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    @Test
    void theWholeGodotAddOnIsInstalledOnceAndOnlyWhenAskedFor() throws Exception {
        settings("config_version=5\n");
        Installation plan = plan();
        assertThat(filesIn(project)).containsExactly("project.godot");
        assertThat(plan.install()).containsExactly(project.resolve("project.godot.backup~"));
        assertThat(project.resolve("project.godot.backup~")).hasContent("config_version=5\n");
        Path source = Path.of("src/engines/godot/addons/sightline");
        for (String file : filesIn(source)) {
            assertThat(project.resolve("addons/sightline").resolve(file)).hasSameBinaryContentAs(source.resolve(file));
        }
        assertThat(filesIn(project)).hasSize(plan.changes().size() + 1);
        assertThat(plan().changes()).isEmpty();
    }

    /** A slash stands for a line ending, and @ for the autoload. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            config_version=5/                          # config_version=5//[autoload]//@/
            a="é"                                      # a="é"//[autoload]//@/
            [autoload]//A="*a"/;B="b"//[input]/x=1/    # [autoload]//A="*a"/@/;B="b"//[input]/x=1/
            [autoload]/A="*a"                          # [autoload]/A="*a"/@/
            [autoload]/;Sightline="*old" (/[input]/    # [autoload]/@/;Sightline="*old" (/[input]/
            a="x\\"/[autoload]/"/b=[/[autoload]/]/     # a="x\\"/[autoload]/"/b=[/[autoload]/]//[autoload]//@/
            [other]/Sightline="x"/                     # [other]/Sightline="x"//[autoload]//@/
            """)
    void theAutoloadIsInsertedAndEveryOtherByteStays(String before, String after) throws Exception {
        for (String newline : List.of("\n", "\r\n")) {
            Path file = settings(";" + newline + before.replace("/", newline));
            planOf().install();
            assertThat(Files.readString(file, ISO_8859_1))
                    .isEqualTo(";" + newline + after.replace("/", newline).replace("@", Installation.AUTOLOAD));
            assertThat(planOf().changes()).isEmpty();
        }
    }

    @Test
    void anAutoloadThatGodotHasRewrittenOrTheUserHasRenamedStays() throws Exception {
        settings("");
        planOf().install();
        Files.writeString(project.resolve("addons/sightline/link.gd.uid"), "uid://abc\n");
        for (String line : List.of("Sightline=\"*uid://abc\"", "Link=\"*res://addons/sightline/link.gd\"")) {
            settings("[autoload]\n" + line + "\n");
            assertThat(planOf().changes()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            config_version=4                 # it is a Godot 3 project
            [autoload]/Sightline="*mine.gd"  # an autoload named "Sightline" already, which is "mine.gd"
            name="unfinished                 # it is damaged
            """)
    void aProjectThatDoesNotFitIsRefused(String text, String message) throws Exception {
        settings(text.replace('/', '\n'));
        assertThatThrownBy(this::plan).isInstanceOf(FileException.class).hasMessageContaining(message);
    }

    @Test
    void godot4IsRefusedOnlyBeforeTheVersionThatTheAddOnIsWrittenFor() throws Exception {
        settings("config/features=PackedStringArray(\"4.1\", \"Mobile\")\n");
        assertThatThrownBy(this::plan).hasMessageContaining("Godot 4.1, and the add-on needs Godot 4.2");
        settings("config/features=PackedStringArray(\"4.10\")\n");
        assertThat(plan().changes()).isNotEmpty();
    }

    @Test
    void aFolderThatIsNoProjectOrIsInTheWayIsRefusedBeforeAnythingIsWritten() throws Exception {
        assertThatThrownBy(this::plan).hasMessageContaining("it is not a game's project");
        assertThatThrownBy(() -> GameProject.at(project.resolve("absent"))).hasMessageContaining("no such folder");
        settings("");
        Files.createDirectories(project.resolve("addons/sightline/z.gd"));
        assertThatThrownBy(() -> planOf("a.gd", "1", "z.gd", "2")).hasMessageContaining("a folder has that name");
        assertThat(filesIn(project)).containsExactly("project.godot");
    }

    @Test
    void anUpdateKeepsABackupOfWhatTheUserChangedAndRemovesOnlyItsOwnOldFiles() throws Exception {
        settings("");
        planOf("same", "1\n", "old", "1", "edited", "1", "gone", "1", "goneEdited", "1")
                .install();
        Path folder = project.resolve("addons/sightline");
        Files.writeString(folder.resolve("same"), "1\r\n");
        Files.writeString(folder.resolve("edited"), "mine");
        Files.writeString(folder.resolve("goneEdited"), "mine");
        Files.writeString(folder.resolve("added"), "mine");
        Files.writeString(
                folder.resolve(Manifest.FILE),
                Files.readString(folder.resolve(Manifest.FILE)) + "0 ../../project.godot\n");

        Installation update = planOf("same", "1\n", "old", "2", "edited", "2");
        assertThat(update.changes())
                .containsExactly(
                        new Change("addons/sightline/edited", Action.UPDATE, true),
                        new Change("addons/sightline/old", Action.UPDATE, false),
                        new Change("addons/sightline/gone", Action.REMOVE, false),
                        new Change("addons/sightline/goneEdited", Action.REMOVE, true),
                        new Change("addons/sightline/.sightline-files", Action.UPDATE, false));
        assertThat(update.install())
                .hasSize(2)
                .allSatisfy(backup -> assertThat(backup).hasContent("mine"));
        assertThat(filesIn(folder))
                .containsExactlyInAnyOrder(
                        "same", "old", "edited", "added", "edited.backup~", "goneEdited.backup~", Manifest.FILE);
    }

    @Test
    void whatHappensToTheProjectAfterThePlanIsNotLost() throws Exception {
        settings("a=1\n");
        Installation plan = planOf("link.gd", "1");
        Path file = settings("a=2\n");
        plan.install();
        assertThat(Files.readString(file)).startsWith("a=2\n");

        Installation update = planOf("link.gd", "2");
        Path script = Files.writeString(project.resolve("addons/sightline/link.gd"), "mine");
        assertThatThrownBy(update::install).hasMessageContaining("it has changed since it was read");
        assertThat(script).hasContent("mine");
    }

    @Test
    void aUnityProjectGetsThePackageWithoutItsTestsAndUsesOnlyAnImportOfItsOwn(@TempDir Path other) throws Exception {
        WatcherSurvey.Import own =
                new WatcherSurvey.Import(GuardProject.save(project, "", ""), ImportMapping.SCHEMA.blank());
        WatcherSurvey.Import foreign = new WatcherSurvey.Import(GuardProject.save(other, "", ""), own.mapping());
        Installation plan = Installation.plan(project.resolve("Assets"), Optional.of(own), Progress.NONE);
        assertThat(plan.watchers().orElseThrow().remarks().get(0)).contains("the open scene's import of Yard.unity");
        assertThat(plan.install()).isEmpty();
        assertThat(filesIn(project.resolve("Packages/dev.sightline.link")))
                .contains("package.json", "Resources/SightlineWatchers.json", "Runtime/Unity/Sightline.Unity.asmdef")
                .noneMatch(file -> file.contains("Tests"))
                .hasSize(filesIn(Path.of("src/engines/unity/Runtime")).size() + 3);

        Installation again = Installation.plan(project, Optional.of(foreign), Progress.NONE);
        assertThat(again.watchers().orElseThrow().remarks()).containsExactly("The rules come from 1 scene.");
        assertThat(again.changes()).isEmpty();

        Files.writeString(project.resolve("ProjectSettings/ProjectVersion.txt"), "m_EditorVersion: 2020.1.6f1\n");
        assertThatThrownBy(this::plan).hasMessageContaining("Unity 2020.1.6f1, and the package needs Unity 2020.3");
    }
}
