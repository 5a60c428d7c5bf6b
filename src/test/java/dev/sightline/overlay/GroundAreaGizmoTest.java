package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundAreaGizmoTest {
    /** The meter gains 0.5 a second whatever the distance, so it reaches 0.8 on tick 80. */
    private static final Level LEVEL = Scenes.entities(
            "{'id': 'guard', 'awareness': {}, 'sensors': [{'id': 'eyes', 'method': 'points', 'distance': 12, 'eyeOffset': [0, 1, 0], 'gain': 0.5, 'gainFar': 1, 'gainEdge': 1, 'targetMask': ['Player']}]}",
            "{'id': 'player', 'layer': 'Player', 'position': [0, 1, 8], 'collider': {'type': 'box'}}");

    /** A strip of half-metre squares straight ahead of the guard. */
    private static GroundArea strip(double from) {
        List<GroundArea.Patch> patches = new ArrayList<>();
        for (double z = from; z < 12; z += 0.5) {
            patches.add(new GroundArea.Patch(
                    List.of(new Vec3(0, 0, z), new Vec3(0, 0, z + 0.5), new Vec3(0.5, 0, z + 0.5), new Vec3(0.5, 0, z)),
                    GroundArea.Exposure.EVEN_CROUCHING));
        }
        return new GroundArea(
                patches,
                List.of(
                        new GroundArea.Border(new Vec3(0, 0, from), new Vec3(0.5, 0, from)),
                        new GroundArea.Border(new Vec3(0.5, 0, from), new Vec3(0.5, 0, 12))));
    }

    private static DrawList draw(Frame frame, Selection selection, GroundArea area) {
        return OverlayBuilder.draw(frame, selection, Drawings.ALL_GIZMOS, scan -> area, Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "13, 1.3, AREA_CALM",
        "47, 4.7, AREA_SUSPICIOUS",
        "79, 7.9, AREA_SUSPICIOUS",
        "80, 8, AREA_SEES",
        "200, 8, AREA_SEES"
    })
    void theFillReachesTheTargetAsTheGuardBecomesAlert(int tick, double radius, GizmoColour colour) {
        List<DrawList.Fill> fills =
                draw(Drawings.frame(LEVEL, tick), Selection.NONE, strip(0)).fills();
        assertThat(fills).extracting(DrawList.Fill::gizmoColour).containsExactly(colour, colour);
        assertThat(fills.get(1).polygons().stream()
                        .flatMap(List::stream)
                        .mapToDouble(Vec3::length)
                        .max()
                        .orElseThrow())
                .isCloseTo(radius, within(0.01));
    }

    @Test
    void theFillsFrontIsALineAcrossTheArea() {
        DrawList drawn = draw(Drawings.frame(LEVEL, 47), Selection.NONE, strip(0));
        assertThat(Drawings.ends(Drawings.lines(
                        drawn, style -> style.gizmoColour() == GizmoColour.AREA_SUSPICIOUS && style.width() > 2)))
                .hasSize(2)
                .allSatisfy(end -> assertThat(end.withY(0).length()).isCloseTo(4.7, within(0.01)));
    }

    @Test
    void anEmptyMeterFillsNothing() {
        assertThat(draw(Drawings.frame(LEVEL, 0), Selection.NONE, strip(0)).fills())
                .hasSize(1);
    }

    @Test
    void onlyAnAreaThatLiesAwayFromItsGuardIsJoinedToTheEye() {
        Frame frame = Drawings.frame(LEVEL, 0);
        assertThat(Drawings.lines(draw(frame, Selection.of("player"), strip(0)), GizmoColour.VOLUME_CALM))
                .isEmpty();
        assertThat(Drawings.lines(draw(frame, Selection.of("player"), strip(6)), GizmoColour.VOLUME_CALM))
                .containsExactly(
                        new DrawList.Segment(Vec3.UP, new Vec3(0, 0, 6)),
                        new DrawList.Segment(Vec3.UP, new Vec3(0.5, 0, 6)));
    }
}
