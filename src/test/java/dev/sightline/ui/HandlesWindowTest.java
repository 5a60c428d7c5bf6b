package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.edit.RouteEdits;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HandlesWindowTest extends EditorDriver {
    private static final Vec3 EYE = new Vec3(0, 1.6, 0);
    private static final Vec3 CRATE = new Vec3(-4, 0, 0);

    @BeforeEach
    void openAGuardAndACrate() throws FileException {
        open(
                save(
                        Scenes.entities(
                                "{'id': 'guard', 'agent': {'route': {'waypoints': [{'position': [4, 0, -1]}]}}, 'collider': {'type': 'capsule', 'center': [0, 1, 0]},"
                                        + " 'sensors': [{'id': 'eyes', 'fov': 30, 'aspect': 2, 'distance': 4, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]}",
                                "{'id': 'crate', 'position': [-4, 0, 0], 'rotation': [0, 90, 0], 'collider': {'type': 'box', 'center': [0, 0.5, 0]}}")));
        lookAt(new Vec3(0, 1, 1), 14);
    }

    private Sensor eyes() {
        return entity("guard").sensors().get(0);
    }

    /** The point at a fraction of the length of a handle's axis. */
    private Vec3 pointOnHandle(Vec3 direction, double fraction) {
        return CRATE.plusScaled(
                direction, fraction * 70 * onFx(() -> view().camera().metresPerPixel(CRATE)));
    }

    @Test
    void aSensorsHandlesSetItsFovAspectAngleAndEye() {
        clickOn(outlinerRow("guard"));
        settle();
        double halfHeight = 4 * Degrees.tan(15);
        dragBetween(EYE.plus(2 * halfHeight, 0, 4), EYE.plus(3 * halfHeight, 0, 4));
        assertThat(eyes().get(Sensor.ASPECT)).isCloseTo(3, within(0.08));
        dragBetween(EYE.plus(0, halfHeight, 4), EYE.plus(0, 4 * Degrees.tan(25), 4));
        assertThat(eyes().get(Sensor.FOV)).isCloseTo(50, within(2.0));
        interact(() -> workspace()
                .tryEdit(
                        "Shape",
                        scene -> FieldEdits.set(
                                scene,
                                PartRef.entity("guard").item(Entity.SENSORS, 0),
                                Sensor.SHAPE,
                                Sensor.VolumeType.SECTOR)));
        shortcut(KeyCode.Q);
        dragBetween(EYE.plusScaled(Degrees.heading(45), 4), EYE.plusScaled(Degrees.heading(100), 3));
        assertThat(eyes().get(Sensor.ANGLE)).isCloseTo(200, within(3.0));
        dragBetween(EYE, EYE.plus(0, 1, 0));
        assertThat(eyes().get(Sensor.EYE_OFFSET).distance(new Vec3(0, 2.6, 0))).isLessThan(0.08);
    }

    @Test
    void aDragIsOneUndoStepAndEscapeCancelsIt() {
        clickOn(outlinerRow("crate"));
        settle();
        Scene before = scene();
        dragWithoutRelease(
                pointOnHandle(Vec3.RIGHT, 0.8), pointOnHandle(Vec3.RIGHT, 0.8).plus(1, 0, 0));
        assertThat(scene()).isNotEqualTo(before);
        push(KeyCode.ESCAPE).moveBy(10, 0).release(MouseButton.PRIMARY);
        assertThat(scene()).isEqualTo(before);
        settle();
        clickOn("#snap");
        dragBetween(
                pointOnHandle(Vec3.RIGHT, 0.8), pointOnHandle(Vec3.RIGHT, 0.8).plus(1.1, 0, 0));
        assertThat(entity("crate").get(Entity.POSITION)).isEqualTo(new Vec3(-3, 0, 0));
        shortcut(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(scene()).isEqualTo(before);
        assertThat(onFx(() -> workspace().document().undoLabelProperty().get())).isEmpty();
    }

    @Test
    void localAxesRingsScaleAndFacesEachChangeTheirOwnValue() {
        clickOn(outlinerRow("crate")).clickOn("#snap");
        shortcut(KeyCode.R);
        dragBetween(pointOnHandle(Vec3.RIGHT, 1), pointOnHandle(Vec3.RIGHT, 2));
        assertThat(entity("crate").get(Entity.SCALE))
                .as("its own Z lies along the world's X")
                .isEqualTo(new Vec3(1, 1, 2));
        shortcut(KeyCode.T);
        dragBetween(CRATE.plus(1, 0.5, 0), CRATE.plus(2, 0.5, 0));
        assertThat(onFx(() ->
                        workspace().snapshot().level().body(1).orElseThrow().bounds()))
                .isEqualTo(new Aabb(-5, 0, -0.5, -2, 1, 0.5));
        shortcut(KeyCode.E);
        dragBetween(pointOnHandle(Degrees.heading(135), 1), pointOnHandle(Degrees.heading(180), 1));
        assertThat(entity("crate").get(Entity.ROTATION)).isEqualTo(new Vec3(0, 135, 0));
        shortcut(KeyCode.W);
        shortcut(KeyCode.X);
        dragBetween(
                pointOnHandle(Degrees.heading(135), 0.8),
                pointOnHandle(Degrees.heading(135), 0.8).plusScaled(Degrees.heading(135), 2));
        assertThat(entity("crate").get(Entity.POSITION).distance(CRATE.plusScaled(Degrees.heading(135), 2)))
                .isLessThan(1e-5);
    }

    @Test
    void aWaypointIsDraggedAimedAndDeleted() {
        clickOn(outlinerRow("guard")).clickOn("#snap");
        settle();
        Vec3 stop = new Vec3(3, 0, 0);
        dragBetween(new Vec3(4, 0, -1), stop);
        dragBetween(
                stop.plusScaled(Vec3.RIGHT, 35 * onFx(() -> view().camera().metresPerPixel(stop))),
                stop.plus(0, 0, -2));
        assertThat(RouteEdits.waypointsOf(entity("guard")))
                .containsExactly(Waypoint.at(stop).with(Waypoint.WAIT, 1.0).with(Waypoint.LOOK, 180.0));
        shortcut(KeyCode.DELETE);
        assertThat(RouteEdits.waypointsOf(entity("guard"))).isEmpty();
    }

    @Test
    void theRulerMeasuresAndTheCameraFollows() {
        shortcut(KeyCode.M);
        clickOn("#snap");
        dragBetween(new Vec3(1, 0, -2), new Vec3(4, 0, 2));
        assertThat(textIn("#handles")).isEqualTo("5 m");
        clickOn(outlinerRow("guard"));
        shortcut(KeyCode.SHIFT, KeyCode.F);
        interact(() -> workspace().playback().pauseAt(50));
        settle();
        assertThat(onFx(view()::camera)
                        .pivot()
                        .distance(new Vec3(4, 0, -1).normalised().times(2)))
                .isLessThan(1e-6);
    }
}
