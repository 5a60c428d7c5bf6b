package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.LongRun;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.RandomEdits;
import dev.sightline.io.FileException;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.model.Tool;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.model.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import org.junit.jupiter.api.Test;

class MonkeyWindowTest extends EditorDriver {
    private static final Path COURTYARD = Path.of("scenes/courtyard.scene.json");
    private static final int ROUNDS = LongRun.count(3, 6);
    private static final int STEPS_PER_ROUND = LongRun.count(40, 500);
    private static final int STEPS_PER_FRAME = 10;

    private final TestRandom random = new TestRandom(7);
    private final List<String> notices = new ArrayList<>();

    @Test
    void randomEditsUndosPlaysSeeksSavesAndLoadsRaiseNoErrorAndMemoryLevelsOff() throws FileException {
        Path file = save(Scenes.open(COURTYARD));
        open(file);
        showGroundAreas();
        interact(() -> workspace().noticeProperty().addListener((property, before, now) -> notices.add(now)));
        List<Long> megabytes = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (int frame = 0; frame < STEPS_PER_ROUND / STEPS_PER_FRAME; frame++) {
                onFx(() -> IntStream.range(0, STEPS_PER_FRAME)
                        .mapToObj(step -> performRandomAction())
                        .toList());
                if (random.below(10) == 0) {
                    saveAndLoad(file, random.below(3) == 0);
                }
            }
            saveAndLoad(file, true);
            megabytes.add(heapWithCourtyardOpen());
            open(file);
        }
        assertThat(notices).noneMatch(notice -> notice.contains("could not be worked out"));
        assertThat(megabytes.get(ROUNDS - 1))
                .as("heap after each round: %s", megabytes)
                .isLessThan(megabytes.get(1) + 25);
    }

    /** The meshes of a random scene or an analysis can take 60 MB, so every round is measured with the same view. */
    private long heapWithCourtyardOpen() {
        open(COURTYARD);
        interact(() -> lookup("#tab-problems").<ToggleButton>query().fire());
        settle();
        return LiveHeap.megabytes();
    }

    private void saveAndLoad(Path file, boolean load) {
        interact(() -> {
            workspace().playback().playingProperty().set(false);
            window.files().save();
        });
        await(() -> window.files().tasks().currentProperty().getValue().isEmpty());
        Scene saved = scene();
        assertThat(Scenes.open(file).scene()).isEqualTo(saved);
        if (load) {
            open(file);
            assertThat(scene()).isEqualTo(saved);
        }
    }

    private int performRandomAction() {
        Workspace workspace = workspace();
        List<String> randomIds = workspace.document().scene().entities().stream()
                .map(Entity::id)
                .filter(id -> random.below(25) == 0)
                .toList();
        int kind = random.below(20);
        switch (kind) {
            case 0, 1 -> workspace.document().undo();
            case 2 -> workspace.document().redo();
            case 3 -> workspace.playback().toggle();
            case 4, 5 -> workspace.playback().pauseAt(random.below(200));
            case 6, 7 -> workspace.select(randomIds);
            case 8 -> workspace.toolProperty().set(random.oneOf(List.of(Tool.values())));
            case 9 ->
                ToolSettings.toggle(
                        random.nextBoolean()
                                ? workspace.toolSettings().hiddenProperty()
                                : workspace.toolSettings().lockedProperty(),
                        randomIds);
            case 10 ->
                random.oneOf(lookup(".panel-tab").<ToggleButton>queryAll().stream()
                                .sorted(Comparator.comparing(Node::getId))
                                .toList())
                        .fire();
            case 11 -> workspace.toolSettings().editsPresetProperty().set(random.nextBoolean());
            case 12 -> window.viewport().orElseThrow().toggleTopDown();
            default -> workspace.tryEdit("Edit", scene -> RandomEdits.any(random, scene));
        }
        return kind;
    }
}
