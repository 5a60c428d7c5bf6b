package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.io.Imports;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.ui.panels.ProblemsPanel;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import org.junit.jupiter.api.Test;

class ProblemsWindowTest extends EditorDriver {
    private List<String> rows() {
        return onFx(() -> lookup("#problems").<ProblemsPanel.Row>queryListView().getItems().stream()
                .map(row -> row.group().message())
                .toList());
    }

    private void clickInRow(int index, String query) {
        settle();
        clickOn(onFx(() -> lookup(".problem")
                .match((Node node) -> node.isVisible() && ((ListCell<?>) node).getIndex() == index)
                .query()
                .lookup(query)));
        settle();
    }

    @Test
    void lostWallsUnfoldAreSelectedAndCanBeDismissedAndRestored() throws Exception {
        Path level = new UnityFileBuilder()
                .object(10, "North wall", 0, "0 0 5")
                .meshCollider(12, 10, "{fileID: 0}")
                .object(20, "South wall", 0, "0 0 -5")
                .meshCollider(22, 20, "{fileID: 0}")
                .save(folder, "Hall.unity");
        Path file = folder.resolve("hall.scene.json");
        Imports.of(level, file);
        open(file);
        clickOn("Problems (1)");
        assertThat(rows()).singleElement().asString().startsWith("2 objects lost their shapes");

        clickInRow(0, ".unfold");
        clickInRow(1, ".unfold");
        clickInRow(3, ".content > .label");
        assertThat(onFx(() -> workspace().selectedIds())).containsExactly("South wall");

        clickInRow(3, ".dismiss");
        assertThat(rows().get(0)).startsWith("1 object lost its shape");
        interact(workspace().document()::undo);
        clickInRow(0, ".dismiss");
        assertThat(rows()).isEmpty();

        clickOn("#show-dismissed");
        clickInRow(0, ".dismiss");
        assertThat(rows().get(0)).startsWith("2 objects lost their shapes");
        assertThat(lookup("Problems (1)").tryQuery()).isPresent();
    }
}
