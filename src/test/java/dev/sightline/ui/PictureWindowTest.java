package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.overlay.ColourRole;
import dev.sightline.ui.viewport.OrbitCamera;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Checks the pixels of a cone against the log and the meter, and the labels and the inset around it. */
class PictureWindowTest extends EditorDriver {

    /** The meter gains 0.5 a second, so the guard is suspicious from tick 30 and alert from tick 80. */
    @BeforeEach
    void openEncounter() throws FileException {
        String body = "'collider': {'type': 'capsule', 'center': [0, 0.9, 0], 'radius': 0.3, 'height': 1.8}";
        open(save(Scenes.entities(
                "{'id': 'floor', 'position': [0, -0.5, 5], 'collider': {'type': 'box', 'size': [30, 1, 30]}}",
                "{'id': 'guard', " + body
                        + ", 'awareness': {}, 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 90, 'method': 'points', 'distance': 11, 'eyeOffset': [0, 0.9, 0], 'gain': 0.5, 'gainFar': 1, 'gainEdge': 1, 'targetMask': ['Player']}]}",
                "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 8], " + body + "}")));
    }

    /** The pixel of the floor at this distance from the guard, 25° to the right of its line of sight. */
    private Color floorAt(Image image, double distance) {
        Point2D pixel = onFx(() -> view().camera()
                .project(new Vec3(0.4226 * distance, 0, 0.9063 * distance))
                .orElseThrow());
        return image.getPixelReader().getColor((int) pixel.getX(), (int) pixel.getY());
    }

    private Image pictureOn(int tick) {
        interact(() -> workspace().playback().pauseAt(tick));
        settle();
        return pixels();
    }

    private Color colourOf(ColourRole role) {
        return onFx(() -> workspace().view().palette().of(role));
    }

    private static double distance(Color a, Color b) {
        return Vec3.length(a.getRed() - b.getRed(), a.getGreen() - b.getGreen(), a.getBlue() - b.getBlue());
    }

    @Test
    void theConeTakesItsColourOnTheTickOfTheEventAndFillsAsTheMeterDoes() {
        showGroundAreas();
        interact(() -> view().cameraProperty()
                .set(new OrbitCamera(new Vec3(0, 0, 5), 0, 80, 20, view().getWidth(), view().getHeight(), false)));
        List<ColourRole> states = List.of(ColourRole.CALM, ColourRole.SUSPICIOUS, ColourRole.SEES);
        int[][] stateByTick = {{29, 0}, {30, 1}, {79, 1}, {80, 2}};
        for (int[] expected : stateByTick) {
            int tick = expected[0];
            Image image = pictureOn(tick);
            Color state = colourOf(states.get(expected[1]));
            double front = 8 * (0.01 * tick) / 0.8;
            Color filled = floorAt(image, front - 0.4);
            Color unfilled = floorAt(image, front + 0.4);
            assertThat(filled.getHue()).as("the hue on tick %d", tick).isCloseTo(state.getHue(), within(10.0));
            assertThat(distance(filled, state))
                    .as("the fill's front on tick %d", tick)
                    .isLessThan(distance(unfilled, state) - 0.08);
            assertThat(distance(unfilled, floorAt(image, front + 1)))
                    .as("beyond the front there is no second step")
                    .isLessThan(distance(filled, unfilled) / 3);
            Rectangle level = lookup(".meter-level").query();
            Rectangle track = lookup(".meter-track").query();
            assertThat(level.getFill()).isEqualTo(state);
            assertThat(level.getWidth() / track.getWidth()).isCloseTo(0.01 * tick, within(1e-6));
        }
    }

    private Bounds onScreen(Node node) {
        return onFx(() -> node.localToScreen(node.getLayoutBounds()));
    }

    @Test
    void labelsKeepClearOfEachOtherTheHandlesAndTheMeter() {
        clickOn(outlinerRow("guard"));
        pictureOn(40);
        lookAt(new Vec3(0, 0, 4), 60);
        List<Bounds> covered = new ArrayList<>();
        lookup("#handles").query().lookupAll("*").stream()
                .filter(Circle.class::isInstance)
                .forEach(handle -> covered.add(onScreen(handle)));
        assertThat(covered).isNotEmpty();
        covered.add(onScreen(lookup(".meter-track").<Node>query()));
        List<Bounds> labels = lookup("#viewport .note").queryAll().stream()
                .filter(Node::isVisible)
                .map(this::onScreen)
                .toList();
        assertThat(labels).hasSize(3);
        for (Bounds label : labels) {
            assertThat(covered).noneMatch(label::intersects);
            covered.add(label);
        }
    }

    @Test
    void aLabelMakesWayForTheInset() {
        clickOn(outlinerRow("guard"));
        lookAt(new Vec3(0, 0, 4), 30);
        Node inset = lookup("#eye-view").query();
        Bounds name = onScreen(lookup("#viewport .note").lookup("player").<Node>query());
        Bounds before = onScreen(inset);
        drag(inset, MouseButton.PRIMARY)
                .dropBy(name.getCenterX() - before.getMinX(), name.getMaxY() - before.getMaxY());
        settle();
        assertThat(onScreen(inset).intersects(name)).isTrue();
        assertThat(lookup("#viewport .note").<Node>queryAll())
                .filteredOn(Node::isVisible)
                .isNotEmpty()
                .noneMatch(label -> onScreen(label).intersects(onScreen(inset)));
    }

    @Test
    void theInsetIsMovedResizedAndClosed() {
        clickOn(outlinerRow("guard"));
        settle();
        Node inset = lookup("#eye-view").query();
        Bounds first = onScreen(inset);
        drag(inset, MouseButton.PRIMARY).dropBy(-120, -60);
        Bounds moved = onScreen(inset);
        assertThat(moved.getMinX() - first.getMinX()).isCloseTo(-120, within(1.0));
        assertThat(moved.getMinY() - first.getMinY()).isCloseTo(-60, within(1.0));
        drag("#eye-view-resize").dropBy(-60, -40);
        Bounds resized = onScreen(inset);
        assertThat(resized.getWidth() - moved.getWidth()).isCloseTo(60, within(10.0));
        assertThat(resized.getMaxX()).isCloseTo(moved.getMaxX(), within(1.0));
        assertThat(onFx(workspace()::selected)).contains("guard");
        clickOn("#eye-view-close");
        assertThat(inset.isVisible()).isFalse();
        clickOn("View").clickOn("Guard’s own view");
        settle();
        assertThat(onScreen(inset)).isEqualTo(resized);
    }

    @Test
    void theGizmosMenuNamesItsColours() {
        clickOn("#gizmos").clickOn("#colours-sightRays");
        assertThat(lookup("Missed or out of view").<Node>query().getParent().isVisible())
                .isTrue();
        clickOn("#gizmos");
    }
}
