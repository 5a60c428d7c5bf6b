package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sightline.Scenes;
import dev.sightline.analysis.groundarea.GroundArea;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Fill;
import dev.sightline.overlay.DrawList.Label;
import dev.sightline.overlay.DrawList.Marker;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.replay.Frame;
import dev.sightline.world.Level;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests what the gizmo switches, the selection and hiding leave in a frame's draw list. */
class OverlayBuilderTest {
    private static final String EYES =
            "'sensors': [{'id': 'eyes', 'method': 'points', 'eyeOffset': [0, 1, 0], 'targetMask': ['Player']}]";

    /** Ann sees the player, with a sensor on her head. The wall hides the player from Bob, who has a route. */
    private static final Frame YARD = Drawings.frame(
            Scenes.entities(
                    "{'id': 'Ann', 'collider': {'type': 'capsule'}}",
                    "{'id': 'head', 'parent': 'Ann', " + EYES.replace("'method'", "'owner': 'Ann', 'method'") + "}",
                    "{'id': 'Bob', 'position': [0, 0, 12], 'rotation': [0, 180, 0], 'agent': {'route': {'waypoints': [{'position': [5, 0, 12]}]}}, "
                            + EYES + "}",
                    "{'id': 'player', 'layer': 'Player', 'position': [0, 1, 5], 'collider': {'type': 'box'}}",
                    "{'id': 'wall', 'layer': 'Wall', 'position': [0, 1, 8], 'collider': {'type': 'box', 'size': [4, 2, 1]}}"),
            0);

    private static final List<Vec3> NEAR_PATCH = List.of(Vec3.ZERO, Vec3.FORWARD, Vec3.RIGHT);
    private static final List<Vec3> FAR_PATCH = Vec3.FORWARD.addToEach(NEAR_PATCH);
    private static final GroundArea AREA = new GroundArea(
            List.of(
                    new GroundArea.Patch(NEAR_PATCH, GroundArea.Exposure.EVEN_CROUCHING),
                    new GroundArea.Patch(FAR_PATCH, GroundArea.Exposure.STANDING_ONLY)),
            List.of(new GroundArea.Border(Vec3.ZERO, Vec3.RIGHT)));

    private static DrawList drawWithAreas(Set<GizmoType> shown) {
        return OverlayBuilder.draw(
                YARD, new Selection(List.of("Ann", "Bob"), Optional.empty()), shown, scan -> AREA, Optional.empty());
    }

    /** The kinds of gizmo in a draw list. Markers that stand for an entity belong to none. */
    private static Set<GizmoType> gizmosIn(DrawList drawn) {
        return Stream.of(
                        drawn.lines().keySet().stream().map(LineStyle::gizmoColour),
                        drawn.fills().stream().map(Fill::gizmoColour),
                        drawn.markers().stream()
                                .filter(marker -> marker.entity() < 0)
                                .map(Marker::gizmoColour),
                        drawn.labels().stream().map(label -> GizmoColour.LABEL))
                .flatMap(Function.identity())
                .map(GizmoColour::gizmoType)
                .collect(Collectors.toSet());
    }

    /** How many sensors are drawn in full detail, which shows in their overlap boxes of twelve edges each. */
    private static int detailedSensors(DrawList drawn) {
        return Drawings.lines(drawn, GizmoColour.OVERLAP_BOX).size() / 12;
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "VOLUME",
                "GROUND_AREA",
                "OVERLAP_BOX",
                "CONSTRUCTION",
                "SIGHT_RAYS",
                "HITS",
                "LABELS",
                "TARGET_BOUNDS",
                "ROUTES",
                "SELECTION"
            })
    void aSwitchTurnsItsOwnGizmoOnAndOffAndNoOther(GizmoType gizmo) {
        assertThat(gizmosIn(drawWithAreas(Set.of(gizmo)))).containsExactly(gizmo);
        Set<GizmoType> rest = EnumSet.copyOf(gizmosIn(drawWithAreas(Drawings.ALL_GIZMOS)));
        rest.remove(gizmo);
        assertThat(gizmosIn(drawWithAreas(EnumSet.complementOf(EnumSet.of(gizmo)))))
                .isEqualTo(rest);
    }

    @Test
    void aGizmosLabelsGoWithIt() {
        assertThat(Drawings.labels(drawWithAreas(Set.of(GizmoType.LABELS))))
                .containsExactlyInAnyOrder("Ann", "Bob", "player");
    }

    @Test
    void withEveryGizmoOffTheEyesCanStillBeClicked() {
        assertThat(drawWithAreas(Set.of()).markers())
                .filteredOn(marker -> marker.symbol() == Symbol.DOT)
                .extracting(Marker::position, marker -> YARD.level().id(marker.entity()))
                .containsExactly(tuple(new Vec3(0, 1, 0), "head"), tuple(new Vec3(0, 1, 12), "Bob"));
    }

    @Test
    void aGroundAreaHasItsSensorsStatusColourAndIsHatchedWhereCrouchingHides() {
        assertThat(drawWithAreas(Set.of(GizmoType.GROUND_AREA)).fills())
                .extracting(Fill::gizmoColour, Fill::hatched, Fill::polygons)
                .containsExactly(
                        tuple(GizmoColour.AREA_SEES, false, List.of(NEAR_PATCH)),
                        tuple(GizmoColour.AREA_SEES, true, List.of(FAR_PATCH)),
                        tuple(GizmoColour.AREA_CALM, false, List.of(NEAR_PATCH)),
                        tuple(GizmoColour.AREA_CALM, true, List.of(FAR_PATCH)));
    }

    @Test
    void aSensorStaysCalmUntilItsNextScanSeesWhatIsInView() {
        Frame frame = Drawings.frame(Scenes.open(Scenes.caseFile("crossing")), 26);
        assertThat(frame.scans())
                .extracting(SensorStatus::of)
                .containsExactly(SensorStatus.SEES, SensorStatus.CALM, SensorStatus.CALM);
        DrawList drawn = Drawings.draw(frame, Selection.NONE);
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_PENDING)).hasSize(2);
        assertThat(drawn.labels())
                .filteredOn(label -> label.text().equals("guard"))
                .extracting(Label::role)
                .containsExactly(ColourRole.SEES);
    }

    @Test
    void selectingAGuardDetailsTheSensorOnItsHeadAndLeavesTheOthersAsOutlines() {
        assertThat(detailedSensors(Drawings.draw(YARD, Selection.NONE))).isEqualTo(2);
        DrawList drawn = Drawings.draw(YARD, Selection.of("Ann"));
        assertThat(detailedSensors(drawn)).isEqualTo(1);
        assertThat(Drawings.lines(drawn, GizmoColour.VOLUME_SEES)).hasSize(8);
        assertThat(Drawings.lines(drawn, GizmoColour.VOLUME_CALM)).hasSize(3);
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED)).isEmpty();
        assertThat(Drawings.ends(Drawings.lines(drawn, GizmoColour.SELECTION)))
                .isNotEmpty()
                .allMatch(point -> point.length() < 1.1);
    }

    @Test
    void selectingATargetShowsWhatEachSensorMakesOfIt() {
        DrawList drawn = Drawings.draw(YARD, Selection.of("player"));
        assertThat(detailedSensors(drawn)).isZero();
        assertThat(Drawings.labels(drawn))
                .contains("blocked by wall · 3.5 m")
                .anyMatch(text -> text.startsWith("sees player"));
        assertThat(Drawings.polygons(drawn, GizmoColour.BLOCKER)).isEmpty();
    }

    @Test
    void choosingAPairDetailsOnlyItsSensorAndHighlightsItsBlocker() {
        DrawList drawn = Drawings.draw(
                YARD,
                new Selection(List.of("player"), Optional.of(new Selection.SensorTargetPair("Bob", "eyes", "player"))));
        assertThat(detailedSensors(drawn)).isEqualTo(1);
        assertThat(Drawings.polygons(drawn, GizmoColour.BLOCKER)).hasSize(6);
        assertThat(Drawings.labels(drawn)).noneMatch(text -> text.startsWith("sees"));
    }

    @Test
    void hidingAGuardHidesItsSensorsItsLabelAndItsRoute() {
        DrawList withoutAnn = Drawings.draw(YARD, Selection.NONE.withHidden(Set.of("Ann")));
        assertThat(Drawings.lines(withoutAnn, GizmoColour.VOLUME_SEES)).isEmpty();
        assertThat(Drawings.lines(withoutAnn, GizmoColour.RAY_CLEAR)).isEmpty();
        assertThat(withoutAnn.figures())
                .extracting(figure -> YARD.level().id(figure.entity()))
                .containsExactly("Bob", "player");
        assertThat(withoutAnn.meters()).hasSize(1);
        assertThat(Drawings.labels(withoutAnn)).contains("Bob").doesNotContain("Ann", "head");
        assertThat(Drawings.lines(withoutAnn, GizmoColour.ROUTE)).isNotEmpty();
        assertThat(Drawings.lines(Drawings.draw(YARD, Selection.NONE.withHidden(Set.of("Bob"))), GizmoColour.ROUTE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "3, 0, 3", "24, 0, 24", "25, 0, 0"})
    void aCrowdLosesItsDetailAndThenItsNamesButASelectedGuardKeepsBoth(int guards, int detailed, int named) {
        Frame frame = Drawings.frame(
                Scenes.entities(IntStream.range(0, guards)
                        .mapToObj(i -> "{'id': 'g" + i + "', 'position': [" + i + ", 0, 0], " + EYES + "}")
                        .toArray(String[]::new)),
                0);
        DrawList unselected = Drawings.draw(frame, Selection.NONE);
        assertThat(detailedSensors(unselected)).isEqualTo(detailed);
        assertThat(unselected.labels()).filteredOn(label -> label.entity() >= 0).hasSize(named);
        DrawList selected = Drawings.draw(frame, Selection.of("g1"));
        assertThat(detailedSensors(selected)).isEqualTo(1);
        assertThat(Drawings.labels(selected)).contains("g1");
    }

    @Test
    void anAnalysisKeepsTheVolumesAndNamesAndClearsTheEvidenceAway() {
        DrawList drawn = drawWithAreas(GizmoType.defaults()).decluttered();
        assertThat(gizmosIn(drawn))
                .containsExactlyInAnyOrder(GizmoType.VOLUME, GizmoType.LABELS, GizmoType.ROUTES, GizmoType.SELECTION);
        assertThat(Drawings.labels(drawn)).containsExactlyInAnyOrder("Ann", "Bob", "player");
    }

    @Test
    void aLostTargetIsMarkedWhereItWasLastSeen() {
        Level level = Scenes.entities(
                "{'id': 'guard', 'awareness': {}, 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 90, 'method': 'points', 'targetMask': ['Player']}]}",
                "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 5], 'collider': {'type': 'sphere'}, 'agent': {'speed': 2, 'route': {'mode': 'once', 'waypoints': [{'position': [9, 0, 5]}]}}}");
        assertThat(Drawings.lines(Drawings.draw(Drawings.frame(level, 100), Selection.NONE), GizmoColour.LAST_KNOWN))
                .isEmpty();
        assertThat(Drawings.draw(Drawings.frame(level, 150), Selection.NONE).labels())
                .filteredOn(label -> label.text().equals("last saw player"))
                .singleElement()
                .matches(label -> label.position().withY(0).distance(new Vec3(5, 0, 5)) < 0.05);
    }

    @Test
    void aSelectedTargetShowsTheEvidenceOfAHundredSensorsAtMost() {
        for (int guards : new int[] {30, 130}) {
            Stream<String> watchers = IntStream.range(0, guards)
                    .mapToObj(i -> "{'id': 'g" + i + "', 'position': [" + 0.01 * i + ", 0, 0], " + EYES + "}");
            Stream<String> rest = Stream.of(
                    "{'id': 'player', 'layer': 'Player', 'position': [0, 1, 8], 'collider': {'type': 'box'}}",
                    "{'id': 'wall', 'layer': 'Wall', 'position': [0, 1, 4], 'collider': {'type': 'box', 'size': [9, 4, 1]}}");
            Frame crowd =
                    Drawings.frame(Scenes.entities(Stream.concat(watchers, rest).toArray(String[]::new)), 0);

            DrawList drawn = Drawings.draw(crowd, new Selection(List.of("player"), Optional.empty()));

            assertThat(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED, false)).hasSize(Math.min(guards, 100));
        }
    }
}
