package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class VolumeGizmoTest {
    private static final Vec3 EYE = new Vec3(1, 2, 3);

    private final DrawList drawn = new DrawList(Drawings.ALL_GIZMOS);

    /** A sensor at {@link #EYE} that looks 10 m along +X. */
    private VolumeGizmo gizmo(String settings) {
        return new VolumeGizmo(
                drawn,
                Scenes.firstSensor(Scenes.entities(
                        "{'id': 'g', 'position': [1, 0, 3], 'rotation': [0, 90, 0], 'sensors': [{'id': 's', 'distance': 10, 'eyeOffset': [0, 2, 0], "
                                + settings + "}]}")));
    }

    private List<Vec3> pointsFromEye(GizmoColour colour) {
        return Drawings.rounded(Drawings.ends(Drawings.lines(drawn, colour)).stream()
                .map(point -> point.minus(EYE))
                .toList());
    }

    @Test
    void aFrustumJoinsTheEyeToItsFourFarCorners() {
        gizmo("'fov': 90, 'aspect': 2").drawWireframe(GizmoColour.VOLUME_CALM.lineStyle());
        assertThat(Drawings.lines(drawn, GizmoColour.VOLUME_CALM)).hasSize(8);
        assertThat(pointsFromEye(GizmoColour.VOLUME_CALM))
                .containsOnly(
                        Vec3.ZERO,
                        new Vec3(10, 10, 20),
                        new Vec3(10, 10, -20),
                        new Vec3(10, -10, 20),
                        new Vec3(10, -10, -20));
    }

    @Test
    void aFrustumsOutlineIsItsTriangleAtEyeLevel() {
        gizmo("'fov': 90, 'aspect': 2").drawOutline(GizmoColour.VOLUME_CALM.lineStyle());
        assertThat(pointsFromEye(GizmoColour.VOLUME_CALM))
                .containsOnly(Vec3.ZERO, new Vec3(10, 0, 20), new Vec3(10, 0, -20));
    }

    @Test
    void aSectorIsTwoArcsAtItsHalfHeight() {
        gizmo("'shape': 'sector', 'angle': 60, 'halfHeight': 1.5").drawWireframe(GizmoColour.VOLUME_CALM.lineStyle());
        assertThat(pointsFromEye(GizmoColour.VOLUME_CALM))
                .contains(new Vec3(0, 1.5, 0), new Vec3(10, -1.5, 0), new Vec3(8.66, 1.5, 5), new Vec3(8.66, -1.5, -5))
                .allMatch(point -> Math.abs(point.y()) == 1.5 && Math.abs(point.z()) <= 5)
                .filteredOn(point -> point.x() != 0)
                .allSatisfy(point -> assertThat(point.withY(0).length()).isCloseTo(10, within(0.002)));
    }

    @Test
    void aFullCircleHasNoSpokes() {
        gizmo("'shape': 'sector', 'angle': 360").drawOutline(GizmoColour.VOLUME_CALM.lineStyle());
        assertThat(pointsFromEye(GizmoColour.VOLUME_CALM))
                .contains(new Vec3(10, 0, 0), new Vec3(-10, 0, 0))
                .allSatisfy(point -> assertThat(point.length()).isCloseTo(10, within(0.002)));
    }

    @Test
    void aConeEndsInASphericalCap() {
        gizmo("'shape': 'cone', 'angle': 60").drawWireframe(GizmoColour.VOLUME_CALM.lineStyle());
        assertThat(pointsFromEye(GizmoColour.VOLUME_CALM))
                .contains(Vec3.ZERO, new Vec3(10, 0, 0), new Vec3(8.66, 5, 0), new Vec3(8.66, 0, -5))
                .filteredOn(point -> !point.equals(Vec3.ZERO))
                .allMatch(point -> point.x() >= 8.66 && Math.abs(point.length() - 10) < 0.002);
    }

    @Test
    void theOverlapBoxOfAWideSectorReachesBehindTheEyeAndItsConstructionSaysHowFar() {
        VolumeGizmo gizmo = gizmo("'shape': 'sector', 'angle': 240, 'halfHeight': 1");
        gizmo.drawOverlapBox();
        gizmo.drawConstructionLines();
        assertThat(pointsFromEye(GizmoColour.OVERLAP_BOX))
                .hasSize(24)
                .contains(new Vec3(10, 1, 10), new Vec3(-5, -1, -10));
        assertThat(Drawings.labels(drawn)).containsExactly("120°", "distance 10 m", "half width 10 m", "5 m behind");
    }
}
