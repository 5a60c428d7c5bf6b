package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.vision.Reason;
import dev.sightline.vision.Verdict;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerdictGizmoTest {
    private static final Vec3 EYE = new Vec3(0, 1, 0);
    private static final String WALL =
            "{'id': 'wall', 'layer': 'Wall', 'position': [0, 1, 3], 'collider': {'type': 'box', 'size': [4, 4, 1]}}";

    private static Verdict verdictOn(double playerZ, String... others) {
        Level level = Scenes.entities(Stream.concat(
                        Stream.of(
                                "{'id': 'guard', 'sensors': [{'id': 'eyes', 'method': 'points', 'distance': 10, 'eyeOffset': [0, 1, 0], 'targetMask': ['Player']}]}",
                                "{'id': 'player', 'layer': 'Player', 'position': [0, 1, " + playerZ
                                        + "], 'collider': {'type': 'box'}}"),
                        Stream.of(others))
                .toArray(String[]::new));
        return Drawings.frame(level, 0).verdicts().findFirst().orElseThrow();
    }

    private static DrawList drawFull(Verdict verdict) {
        DrawList drawList = new DrawList(Drawings.ALL_GIZMOS);
        new VerdictGizmo(drawList, verdict).drawFull(true);
        return drawList;
    }

    @Test
    void aBlockedRayIsSolidUpToTheWallAndDashedBeyondIt() {
        DrawList drawn = drawFull(verdictOn(6, WALL));
        Vec3 hit = new Vec3(0, 1, 2.5);
        assertThat(Drawings.rounded(Drawings.ends(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED, false))))
                .containsExactly(EYE, hit);
        assertThat(Drawings.rounded(Drawings.ends(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED, true))))
                .containsExactly(hit, new Vec3(0, 1, 6));
        assertThat(Drawings.rounded(Drawings.ends(Drawings.lines(drawn, GizmoColour.HIT_BLOCKED))))
                .as("the wall's normal")
                .containsExactly(hit, new Vec3(0, 1, 2.1));
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_CLEAR)).isEmpty();
        assertThat(Drawings.labels(drawn)).containsExactly("blocked by wall · 2.5 m");
    }

    @Test
    void aSeenTargetHasAClearRayAndItsBounds() {
        DrawList drawn = drawFull(verdictOn(6));
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_CLEAR)).isNotEmpty();
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED)).isEmpty();
        assertThat(Drawings.lines(drawn, GizmoColour.BOUNDS_SEEN)).hasSize(12);
        assertThat(Drawings.rounded(Drawings.ends(Drawings.lines(drawn, GizmoColour.BOUNDS_SEEN))))
                .contains(new Vec3(-0.5, 0.5, 5.5), new Vec3(0.5, 1.5, 6.5));
        assertThat(Drawings.labels(drawn)).singleElement().asString().startsWith("sees player");
    }

    @Test
    void aTargetOutOfRangeHasADashedRayAndItsMargin() {
        DrawList drawn = drawFull(verdictOn(12));
        assertThat(Drawings.rounded(Drawings.ends(Drawings.lines(drawn, GizmoColour.RAY_MISSED, true))))
                .containsExactly(EYE, new Vec3(0, 1, 12));
        assertThat(Drawings.lines(drawn, GizmoColour.BOUNDS_OUTSIDE)).hasSize(12);
        assertThat(Drawings.labels(drawn)).containsExactly("2 m too far");
    }

    @Test
    void theBriefFormIsOneArrowOrNothing() {
        DrawList drawn = new DrawList(Drawings.ALL_GIZMOS);
        new VerdictGizmo(drawn, verdictOn(6, WALL)).drawBrief();
        assertThat(drawn.lines()).isEmpty();
        Verdict seen = verdictOn(6);
        new VerdictGizmo(drawn, seen).drawBrief();
        assertThat(Drawings.lines(drawn, style -> true))
                .containsExactly(
                        new Segment(EYE, seen.sighting().orElseThrow().hit().point()));
        assertThat(drawn.arrowheads()).extracting(head -> head.shaft().from()).containsExactly(EYE);
    }

    @Test
    void aBlockerIsOutlinedAndTintedOnAllSides() {
        DrawList drawn = new DrawList(Drawings.ALL_GIZMOS);
        new VerdictGizmo(drawn, verdictOn(6, WALL)).highlightBlockers();
        assertThat(Drawings.polygons(drawn, GizmoColour.BLOCKER)).hasSize(6);
        assertThat(Drawings.rounded(Drawings.ends(Drawings.lines(drawn, GizmoColour.BLOCKER))))
                .contains(new Vec3(-2, -1, 2.5), new Vec3(2, 3, 3.5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"vision/random-1", "vision/random-3"})
    void theRaysDrawnAreExactlyThoseOfTheEvidence(String name) {
        Level level = Scenes.open(Scenes.caseFile(name));
        List<Verdict> verdicts = Drawings.frame(level, 0).verdicts().toList();
        assertThat(verdicts).extracting(Verdict::reason).contains(Reason.SEEN, Reason.BLOCKED, Reason.OUTSIDE_VOLUME);
        for (Verdict verdict : verdicts) {
            Vec3 eye = verdict.view().eye();
            List<Segment> blocked = new ArrayList<>();
            List<Segment> beyond = new ArrayList<>();
            List<Segment> unblocked = new ArrayList<>();
            for (Verdict.SightRay ray : verdict.rays()) {
                if (ray.stop().isPresent()) {
                    blocked.add(new Segment(eye, ray.stop().get().point()));
                    beyond.add(new Segment(ray.stop().get().point(), ray.aim()));
                } else {
                    unblocked.add(new Segment(eye, ray.aim()));
                }
            }
            List<Vec3> seenPoints = verdict
                    .sighting()
                    .map(sighting -> sighting.hit().point())
                    .stream()
                    .toList();
            seenPoints.forEach(point -> unblocked.add(new Segment(eye, point)));
            DrawList drawn = drawFull(verdict);
            GizmoColour unblockedColour = verdict.seen() ? GizmoColour.RAY_CLEAR : GizmoColour.RAY_MISSED;
            assertThat(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED, false)).isEqualTo(blocked);
            assertThat(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED, true)).isEqualTo(beyond);
            assertThat(Drawings.lines(drawn, unblockedColour, false)).isEqualTo(unblocked);
            assertThat(Drawings.markers(drawn, GizmoColour.HIT_CLEAR))
                    .isEqualTo(seenPoints)
                    .hasSize(verdict.seen() ? 1 : 0);
        }
    }
}
