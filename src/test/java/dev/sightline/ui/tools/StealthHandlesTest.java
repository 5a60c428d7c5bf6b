package dev.sightline.ui.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.engine.SnapshotBuilder;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
import dev.sightline.ui.model.ToolSettings;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.ui.viewport.Openings;
import dev.sightline.ui.viewport.OrbitCamera;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

/** Drags each handle to a point of the world. Every entity stands on the vertical through the origin. */
class StealthHandlesTest {
    private static final OrbitCamera CAMERA = new OrbitCamera(Vec3.ZERO, 20, 50, 40, 1280, 720, false);
    private static final Level LEVEL = Scenes.level("""
            'ambient': 0.2, 'entities': [
            {'id': 'guard', 'hearing': {}, 'sensors': [{'id': 's', 'distance': 10, 'darkSight': 0.25, 'targetMask': ['Player']}]},
            {'id': 'player', 'agent': {'footsteps': 3}},
            {'id': 'bell', 'noises': [{'tick': 5, 'radius': 8}, {'tick': 50, 'radius': 8}]},
            {'id': 'spot', 'light': {'range': 6, 'angle': 60}},
            {'id': 'grass', 'conceals': 'always', 'collider': {'type': 'box', 'trigger': true}},
            {'id': 'door', 'position': [0, 1, 0], 'door': {}, 'collider': {'type': 'box', 'size': [2, 2, 0.2]}}]""");

    private static PointerRay pointerAt(Vec3 point, EngineSnapshot snapshot) {
        Point2D pixel = CAMERA.project(point).orElseThrow();
        return new PointerRay(
                CAMERA,
                pixel.getX(),
                pixel.getY(),
                snapshot,
                ViewSettings.NO_CUT,
                Openings.NONE,
                Set.of(),
                false,
                false);
    }

    private static Entity dragged(String id, String handleName, UnaryOperator<Vec3> move) throws FileException {
        EngineSnapshot snapshot =
                SnapshotBuilder.buildStill(TestMeshes.opened(LEVEL, Map.of()), 0, Selection.of(id), Set.of());
        StealthHandles handles = new StealthHandles(snapshot.world(), CAMERA, List.of());
        handles.addFor(new SensorHandles(snapshot.frame().scans().get(0).view(), new ToolSettings()));
        handles.addFor(LEVEL.indexOf(id));
        PointHandle dot = handles.handles().stream()
                .map(handle -> handle instanceof RadiusHandle circle ? circle.dot() : (PointHandle) handle)
                .filter(handle -> handle.name().equals(handleName))
                .findFirst()
                .orElseThrow();
        return dot.beginDrag(pointerAt(dot.position(), snapshot))
                .flatMap(gesture -> gesture.changeAt(pointerAt(move.apply(dot.position()), snapshot)))
                .flatMap(change -> change.edit().apply(LEVEL.scene()).entity(id))
                .orElseThrow();
    }

    private static UnaryOperator<Vec3> outTo(double metres) {
        return point -> point.withY(0).normalised().times(metres).withY(point.y());
    }

    @Test
    void theHandlesOfSoundSetWhatTheirCirclesShow() throws FileException {
        assertThat(dragged("player", "Footsteps", outTo(5)).get(Entity.AGENT).get(Agent.FOOTSTEPS))
                .isEqualTo(5);
        assertThat(dragged("bell", "Noise radius", outTo(4)).get(Entity.NOISES))
                .containsExactly(ScheduledNoise.of(5, 4), ScheduledNoise.of(50, 4));
        assertThat(dragged("guard", "Hearing", outTo(12)).get(Entity.HEARING).get(Hearing.SENSITIVITY))
                .isEqualTo(1.5);
    }

    @Test
    void theHandlesOfLightAndHidingSetWhatTheyShow() throws FileException {
        assertThat(dragged("spot", "Range", outTo(9)).get(Entity.LIGHT).get(Light.RANGE))
                .isEqualTo(9);
        assertThat(dragged("spot", "Angle", point -> Degrees.heading(-50).times(3))
                        .get(Entity.LIGHT)
                        .get(Light.ANGLE))
                .isEqualTo(100);
        // At an ambient light of 0.2, a dark sight of 0.5 leaves 10 × (0.5 + 0.5 × 0.2) = 6 m.
        assertThat(dragged("guard", "Sight away from lamps", outTo(6))
                        .sensors()
                        .get(0)
                        .get(Sensor.DARK_SIGHT))
                .isEqualTo(0.5);
        assertThat(dragged("guard", Sensor.REVEAL_WITHIN.label(), outTo(3))
                        .sensors()
                        .get(0)
                        .get(Sensor.REVEAL_WITHIN))
                .isEqualTo(3);
    }

    @Test
    void aDoorsHandleMeasuresFromItsFace() throws FileException {
        assertThat(dragged("door", Door.WITHIN.label(), outTo(3.1))
                        .get(Entity.DOOR)
                        .get(Door.WITHIN))
                .isEqualTo(3);
    }
}
