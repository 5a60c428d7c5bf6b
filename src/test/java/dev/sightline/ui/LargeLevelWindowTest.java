package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.shading.Storeys;
import dev.sightline.ui.shading.SurfaceColours;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeView;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class LargeLevelWindowTest extends EditorDriver {
    private static final String GUARD = "{'id': 'guard', 'sensors': [{'id': 's', 'eyeOffset': [0, 1.6, 0]}]}";

    @Test
    void foldedEntitiesCanBeSelectedRenamedAndDraggedAndANewEmptyOneStaysInView() throws FileException {
        open(save(Scenes.entities(
                "{'id': 'Canvas'}",
                "{'id': 'Light'}",
                "{'id': 'Music'}",
                "{'id': 'Wall', 'collider': {'type': 'box'}}",
                GUARD)));
        assertThat(rows()).containsExactly("guard", "Wall", "3 other objects");
        interact(() -> workspace()
                .tryEdit(
                        "Create",
                        scene -> scene.with(
                                Scene.ENTITIES,
                                Stream.concat(scene.entities().stream(), Stream.of(Entity.of("Empty")))
                                        .toList())));
        assertThat(rows()).containsExactly("guard", "Wall", "Empty", "3 other objects");

        clickOn(outlinerRow("Wall")).clickOn(outlinerRow("3 other objects"));
        assertThat(onFx(workspace()::selectedIds)).isEmpty();
        interact(() -> workspace().select("Light"));
        settle();
        clickOn(outlinerRow("Light")).push(KeyCode.F2).write("Sun").push(KeyCode.ENTER);
        settle();
        drag(outlinerRow("Sun")).dropTo(outlinerRow("Wall"));
        settle();
        assertThat(entity("Light").getIfSet(Entity.PARENT)).contains("Wall");
        drag(outlinerRow("Sun")).dropTo(outlinerRow("2 other objects"));
        assertThat(entity("Light").getIfSet(Entity.PARENT)).isEmpty();
    }

    private List<String> rows() {
        TreeView<?> tree = lookup("#outliner").query();
        settle();
        return onFx(() -> tree.lookupAll(".tree-cell").stream()
                .map(node -> (TreeCell<?>) node)
                .filter(cell -> cell.isVisible() && !cell.isEmpty())
                .sorted(Comparator.comparingInt(TreeCell::getIndex))
                .map(TreeCell::getText)
                .toList());
    }

    @Test
    void storeysDifferInColourAndACratesShadeFollowsItInBothThemes() throws FileException {
        open(save(Scenes.entities(
                "{'id': 'ground', 'position': [0, -0.2, 0], 'collider': {'type': 'box', 'size': [20, 0.4, 20]}}",
                "{'id': 'deck', 'position': [-5, 2.9, 5], 'collider': {'type': 'box', 'size': [6, 0.2, 6]}}",
                "{'id': 'crate', 'position': [2.25, 0.75, 0], 'collider': {'type': 'box', 'size': [2, 1.5, 2]}}")));
        lookAt(Vec3.ZERO, 20);
        Vec3 besideCrate = new Vec3(3.5, 0, -0.5);
        Vec3 open = new Vec3(3.5, 0, -5.5);
        for (boolean dark : new boolean[] {false, true}) {
            interact(() -> workspace().view().setDark(dark));
            settle();
            SurfaceColours colours = new SurfaceColours(dark, new Storeys(List.of(0.0, 3.0), 0, 1));
            assertColour(colourAt(open), colours.tint(Surface.FLOOR, 0));
            assertColour(colourAt(new Vec3(-5, 3, 5)), colours.tint(Surface.FLOOR, 3));
            assertThat(colourAt(besideCrate).getGreen())
                    .isLessThan(0.8 * colourAt(open).getGreen());
        }
        Color lit = colourAt(open);
        interact(() -> workspace()
                .tryEdit(
                        "Move",
                        scene -> scene.mapEntities(entity -> entity.id().equals("crate")
                                ? entity.with(Entity.POSITION, new Vec3(2.25, 0.75, -5))
                                : entity)));
        settle();
        assertColour(colourAt(besideCrate), lit);
        assertThat(colourAt(open).getGreen()).isLessThan(0.8 * lit.getGreen());
    }

    private Color colourAt(Vec3 point) {
        Point2D onScreen = onScreen(point);
        Point2D pixel = onFx(() -> view().screenToLocal(onScreen));
        return pixels().getPixelReader().getColor((int) pixel.getX(), (int) pixel.getY());
    }

    private static void assertColour(Color actual, Color expected) {
        assertThat(new double[] {actual.getRed(), actual.getGreen(), actual.getBlue()})
                .containsExactly(
                        new double[] {expected.getRed(), expected.getGreen(), expected.getBlue()}, within(0.02));
    }

    @Test
    void aHillAboveTheCutIsStillDrawnAndPicked() {
        SceneFile file = TestMeshes.opened(
                Scenes.entities(
                        GUARD,
                        "{'id': 'roof', 'position': [0, 3, 0], 'collider': {'type': 'box', 'size': [4, 0.2, 4]}}"),
                Map.of("hill", TestMeshes.terrain(129, (x, z) -> 0.3 * z)));
        interact(() -> workspace().document().open(file, Optional.empty()));
        settle();
        assertThat(onFx(() -> workspace().view().cutHeightProperty().get())).isBetween(1.6, 2.9);
        Vec3 high = new Vec3(0, 15, 50);
        lookAt(high, 10);
        Image image = pixels();
        Color middle = image.getPixelReader().getColor((int) image.getWidth() / 2, (int) image.getHeight() / 2);
        assertThat(middle.getGreen()).isGreaterThan(0.2);
        clickAt(high);
        assertThat(onFx(workspace()::selected)).contains("hill");
    }
}
