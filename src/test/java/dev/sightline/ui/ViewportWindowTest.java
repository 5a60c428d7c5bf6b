package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.overlay.GizmoType;
import dev.sightline.scene.Scene;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class ViewportWindowTest extends EditorDriver {

    private static boolean isTargetGreen(Color color) {
        return color.getGreen() > 0.35
                && color.getGreen() > 2.5 * color.getRed()
                && color.getGreen() > 1.1 * color.getBlue();
    }

    @Test
    void anObjectAtPlusXAndAboveIsDrawnRightAndUpWhenLookingAlongPlusZ() throws FileException {
        open(save(Scenes.entities(
                "{'id': 'g', 'position': [0, 0, -50], 'sensors': [{'id': 's', 'distance': 1, 'targetMask': ['Player']}]}",
                "{'id': 'p', 'layer': 'Player', 'position': [3, 2, 0], 'collider': {'type': 'box'}}")));
        // The legend has a sample of the same green.
        interact(() -> workspace().view().legendProperty().set(false));
        interact(() -> view().cameraProperty()
                .set(new OrbitCamera(Vec3.ZERO, 0, 0, 12, view().getWidth(), view().getHeight(), false)));
        settle();
        Image image = pixels();
        int width = (int) image.getWidth();
        int[] green = IntStream.range(0, width * (int) image.getHeight())
                .filter(i -> isTargetGreen(image.getPixelReader().getColor(i % width, i / width)))
                .toArray();
        assertThat(green).hasSizeGreaterThan(1000);
        assertThat(Arrays.stream(green).map(i -> i % width).min().orElseThrow()).isGreaterThan(width / 2);
        assertThat(green[green.length - 1] / width).isLessThan((int) image.getHeight() / 2);
    }

    @Test
    void theToolbarStepsBothWaysPlaysAndResets() {
        open(Scenes.caseFile("crossing"));
        Scene authored = scene();
        clickOn("#step").clickOn("#step").push(KeyCode.PERIOD).clickOn("#step-back");
        settle();
        assertThat(textIn("#tick")).startsWith("tick 2 ");
        clickOn("#play");
        await(() -> workspace().snapshot().frame().tick() > 30);
        push(KeyCode.SPACE).clickOn("#reset");
        settle();
        assertThat(textIn("#tick")).startsWith("tick 0 ");
        assertThat(scene()).isSameAs(authored);
    }

    @Test
    void theCameraOrbitsPansZoomsAndFrames() {
        open(Scenes.caseFile("slit"));
        OrbitCamera first = onFx(view()::camera);
        moveTo("#viewport")
                .press(KeyCode.ALT)
                .drag(MouseButton.PRIMARY)
                .dropBy(100, 0)
                .release(KeyCode.ALT);
        assertThat(onFx(view()::camera).yaw()).isGreaterThan(first.yaw() + 20);
        drag(MouseButton.MIDDLE).dropBy(-60, 0);
        assertThat(onFx(view()::camera).pivot().distance(first.pivot())).isGreaterThan(1);
        scroll(3, VerticalDirection.UP);
        assertThat(onFx(view()::camera).distance()).isLessThan(first.distance());
        clickOn(lookup(".tree-cell")
                        .match((TreeCell<?> cell) -> "player".equals(cell.getText()))
                        .<Node>query())
                .push(KeyCode.F);
        assertThat(onFx(view()::camera).pivot().distance(new Vec3(0, 0.9, 8))).isLessThan(1);
    }

    @Test
    void theDungeonCanBeSeenIntoAndItsGuardsTuned() {
        open(Scenes.shared("cases/vision/dungeon.scene.json"));
        SensorView guard =
                onFx(() -> workspace().snapshot().frame().scans().get(0).view());
        // Another guard stands higher than this one's roof, so that roof is opened instead of being cut off.
        assertThat(onFx(view()::openings).boxes())
                .filteredOn(box ->
                        box.distanceTo(guard.eye().x(), box.minY(), guard.eye().z()) == 0)
                .anySatisfy(box -> assertThat(box.minY())
                        .isBetween(guard.eye().y(), guard.eye().y() + 1));
        clickAt(guard.eye());
        assertThat(onFx(workspace()::selected)).contains("g0");
        enter("#distance", "2");
        assertThat(onFx(() -> workspace().snapshot().frame().scans().get(0).verdicts()))
                .noneMatch(Verdict::seen);
        // Only the first, coarse ground areas are awaited. Refining them all takes minutes on this mesh.
        interact(() -> workspace().view().show(GizmoType.GROUND_AREA, true));
        await(() -> workspace().snapshot().drawList().fills().stream()
                .anyMatch(fill -> fill.gizmoColour().gizmoType() == GizmoType.GROUND_AREA));
    }
}
