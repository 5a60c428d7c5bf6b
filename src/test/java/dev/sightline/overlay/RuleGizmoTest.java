package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A guard stands at the origin with its eye 2 m up, and looks along +Z at a player who is 6 m away. */
class RuleGizmoTest {
    private static final Vec3 EYE = new Vec3(0, 2, 0);
    private static final String WALL =
            "{'id': 'wall', 'position': [0, 2, 3.5], 'collider': {'type': 'box', 'size': [1, 4, 1]}}";

    private static Level level(String rule, String... others) {
        return Scenes.entities(Stream.concat(
                        Stream.of(
                                "{'id': 'guard', 'sensors': [{'id': 's', 'method': 'rule', 'eyeOffset': [0, 2, 0], 'targetMask': ['Player'], "
                                        + rule + "}]}",
                                "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 6], 'collider': {'type': 'box', 'center': [0, 1.5, 0], 'size': [1, 3, 1]}}"),
                        Stream.of(others))
                .toArray(String[]::new));
    }

    private static DrawList draw(String rule, String... others) {
        return Drawings.draw(Drawings.frame(level(rule, others), 0), new Selection(List.of("guard"), Optional.empty()));
    }

    private static List<Segment> volume(DrawList drawn, boolean dashed) {
        return Drawings.lines(
                drawn, style -> style.gizmoColour().gizmoType() == GizmoType.VOLUME && style.dashed() == dashed);
    }

    private static List<Vec3> volumePoints(DrawList drawn) {
        return Drawings.rounded(Drawings.ends(volume(drawn, false)));
    }

    private static List<Vec3> points(DrawList drawn, GizmoColour colour, boolean dashed) {
        return Drawings.rounded(Drawings.ends(Drawings.lines(drawn, colour, dashed)));
    }

    private static String trigger(String collider) {
        return "{'id': 'zone', 'parent': 'guard', 'collider': {'trigger': true, " + collider + "}}";
    }

    @Test
    void aConeStartsWhereItsAngleIsTakenAndEndsOnTheSphereAroundTheRangesOrigin() {
        DrawList drawn = draw("'shape': 'cone', 'angle': 60, 'distance': 10, 'rangeFrom': 'pivot'");
        assertThat(volumePoints(drawn))
                .contains(EYE)
                .filteredOn(point -> !point.equals(EYE))
                .isNotEmpty()
                .allSatisfy(point -> {
                    assertThat(point.length()).isCloseTo(10, within(0.002));
                    assertThat(point.minus(EYE).normalised().z()).isGreaterThan(Degrees.cos(30.1));
                });
        assertThat(Drawings.markers(drawn, GizmoColour.VOLUME_SEES)).containsOnly(EYE, Vec3.ZERO);
        assertThat(Drawings.lines(drawn, GizmoColour.OVERLAP_BOX)).isEmpty();
    }

    @Test
    void aFlatSectorStaysLevelWhenTheEyeLooksDownAndHasAHeightOnlyIfOneIsSet() {
        String sector = "'shape': 'sector', 'angle': 60, 'distance': 10, 'range': 'flat', 'eyeRotation': [40, 0, 0]";
        assertThat(volumePoints(draw(sector))).contains(new Vec3(5, 2, 8.66)).allMatch(point -> point.y() == 2);
        assertThat(volumePoints(draw(sector + ", 'halfHeight': 0.5")))
                .contains(new Vec3(5, 2.5, 8.66), new Vec3(-5, 1.5, 8.66))
                .allMatch(point -> Math.abs(point.y() - 2) <= 0.5);
    }

    @Test
    void aTriggerRuleDrawsItsTriggerAndNothingAtItsDistance() {
        DrawList drawn = draw(
                "'shape': 'cone', 'angle': 360, 'distance': 50, 'range': 'trigger', 'triggerVolumes': ['zone']",
                trigger("'type': 'box', 'center': [0, 1, 4], 'size': [2, 2, 8]"));
        assertThat(Drawings.lines(drawn, GizmoColour.VOLUME_SEES)).hasSize(12);
        assertThat(volumePoints(drawn)).contains(new Vec3(-1, 0, 0), new Vec3(1, 2, 8));
        assertThat(Drawings.ends(Drawings.lines(drawn, GizmoColour.SELECTION))).allMatch(point -> point.z() < 1);
    }

    @Test
    void anAngleInsideATriggerEndsAtItsSurface() {
        DrawList drawn = draw(
                "'shape': 'cone', 'angle': 60, 'distance': 50, 'range': 'trigger', 'triggerVolumes': ['zone']",
                trigger("'type': 'sphere', 'radius': 7"));
        assertThat(volumePoints(drawn))
                .contains(EYE)
                .filteredOn(point -> !point.equals(EYE))
                .allSatisfy(point -> assertThat(point.length()).isCloseTo(7, within(0.02)));
    }

    @Test
    void aMeshTriggerShowsItsEdgesButNotTheDiagonalsOfItsFaces() {
        Mesh pyramid = new Mesh(
                new float[] {0, 0, 0, -1, -1, 4, 1, -1, 4, 1, 1, 4, -1, 1, 4},
                new int[] {0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4, 1, 2, 3, 1, 3, 4});
        DrawList drawn = new DrawList(Drawings.ALL_GIZMOS);
        Wireframes.drawExactShape(
                drawn, MeshInstance.of(pyramid, Pose.ORIGIN, Vec3.ZERO), GizmoColour.VOLUME_CALM.lineStyle());
        assertThat(volume(drawn, false)).hasSize(8);
    }

    @Test
    void aRuleWithoutALimitHasNoFarEdgeAndSaysSo() {
        for (String range : List.of("'range': 'none'", "'range': 'ray', 'clearWhen': 'nothingHit'")) {
            DrawList drawn = draw("'shape': 'cone', 'angle': 60, 'distance': 3, " + range);
            assertThat(volume(drawn, true)).hasSize(4);
            assertThat(volumePoints(drawn)).noneMatch(point -> Math.abs(point.distance(EYE) - 3) < 0.1);
            assertThat(Drawings.labels(drawn)).contains("no range limit");
        }
    }

    @Test
    void aTriggerRuleWithoutATriggerDrawsNoRegionAndSaysWhy() {
        DrawList drawn = draw("'shape': 'cone', 'range': 'trigger'");
        assertThat(volumePoints(drawn)).isEmpty();
        assertThat(Drawings.labels(drawn)).contains("no trigger volume");
    }

    @Test
    void theRadiusAllRoundIsACircleAboutTheRangesOrigin() {
        DrawList drawn = draw("'shape': 'cone', 'angle': 60, 'rangeFrom': 'pivot', 'nearRadius': 2");
        assertThat(volumePoints(drawn)).contains(new Vec3(0, 0, -2), new Vec3(2, 0, 0));
        assertThat(Drawings.labels(drawn)).contains("2 m all round");
    }

    @Test
    void anAimedRayStartsAtItsOwnOriginAndGoesOnFaintlyFromItsBlockerToTheAimPoint() {
        DrawList drawn = draw("'shape': 'cone', 'rayFrom': 'pivot', 'aimOffset': [0, 1, 0]", WALL);
        assertThat(points(drawn, GizmoColour.RAY_BLOCKED, false)).containsExactly(Vec3.ZERO, new Vec3(0, 0.5, 3));
        assertThat(points(drawn, GizmoColour.RAY_BLOCKED, true))
                .containsExactly(new Vec3(0, 0.5, 3), new Vec3(0, 1, 6));
        assertThat(Drawings.markers(drawn, GizmoColour.AIM_POINT)).containsExactly(new Vec3(0, 1, 6));
    }

    @Test
    void aRaisedRayRunsAboveTheLineBetweenThePivots() {
        DrawList drawn = draw("'shape': 'cone', 'ray': 'parallel', 'clearWhen': 'targetFirst'");
        assertThat(points(drawn, GizmoColour.RAY_CLEAR, false)).containsExactly(EYE, new Vec3(0, 2, 5.5));
        assertThat(points(drawn, GizmoColour.RAY_MISSED, true)).containsExactly(Vec3.ZERO, new Vec3(0, 0, 6));
    }

    @Test
    void aFanShowsEachRayWithItsOutcome() {
        DrawList drawn = draw(
                "'shape': 'sector', 'angle': 60, 'range': 'ray', 'ray': 'fan', 'rayCount': 3, 'clearWhen': 'targetFirst'");
        assertThat(points(drawn, GizmoColour.RAY_CLEAR, false)).containsExactly(EYE, new Vec3(0, 2, 5.5));
        assertThat(points(drawn, GizmoColour.RAY_MISSED, false))
                .containsOnly(EYE, new Vec3(-5, 2, 8.66), new Vec3(5, 2, 8.66));
        assertThat(volumePoints(drawn)).allMatch(point -> point.y() == 2);
        assertThat(Drawings.markers(drawn, GizmoColour.AIM_POINT)).isEmpty();
    }

    @Test
    void aSweptSphereIsDrawnWhereItStops() {
        DrawList drawn = draw(
                "'shape': 'cone', 'angle': 360, 'range': 'ray', 'ray': 'ahead', 'rayRadius': 0.5, 'clearWhen': 'targetFirst'",
                WALL);
        assertThat(volumePoints(drawn))
                .contains(new Vec3(0, 2, 10.5))
                .allMatch(point -> point.minus(EYE).with(2, 0).length() < 0.501);
        Vec3 stop = new Vec3(0, 2, 2.5);
        assertThat(points(drawn, GizmoColour.RAY_BLOCKED, false))
                .filteredOn(point -> point.x() != 0)
                .isNotEmpty()
                .allSatisfy(point -> assertThat(point.distance(stop)).isCloseTo(0.5, within(0.003)));
    }

    @Test
    void aMarginIsDrawnFromThePointAtWhichItWasMeasured() {
        DrawList drawn = draw("'shape': 'cone', 'distance': 4, 'rangeFrom': 'pivot'");
        assertThat(points(drawn, GizmoColour.RAY_MISSED, true)).containsExactly(Vec3.ZERO, new Vec3(0, 0, 6));
        assertThat(Drawings.labels(drawn)).contains("2 m too far");
    }
}
