package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.coverage.CellHistory;
import dev.sightline.analysis.coverage.Coverage;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.analysis.coverage.Measure;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.GridTimeline;
import dev.sightline.overlay.DrawList.Fill;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeatMapTest {
    private static final int WATCHED = 0;
    private static final int BLIND = 1;

    /**
     * Two cells over ticks 0 to 99. A guard watches only the first, and walks backwards from it at 1 m a tick, so it
     * sees that cell for a whole number of ticks.
     */
    private static Coverage seenFor(int ticks, int stride) {
        Level level = Scenes.level("'tickRate': 10, 'grid': {'size': [2, 1], 'obstacleMask': ['Wall']}, 'entities': ["
                + "{'id': 'guard', 'position': [0.5, 0, -0.5], 'agent': {'speed': 10, 'turnSpeed': 0.000001, 'route': {'straight': true, 'mode': 'once', 'waypoints': [{'position': [0.5, 0, -200]}]}},"
                + " 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'angle': 0.5, 'distance': "
                + (ticks + 0.5) + ", 'targetMask': ['Player']}]},"
                + "{'id': 'player', 'layer': 'Player', 'collider': {'type': 'sphere', 'radius': 0.1}}]");
        GridTimeline grids = GridTimeline.of(level).orElseThrow();
        TargetProxy player = RandomEncounters.player(level);
        return Coverage.measure(
                new CoverageQuery(player, CoverageQuery.gridWithout(player, grids), 99, false, true),
                Optional.of(grids),
                stride,
                Progress.NONE);
    }

    private static HeatMap change(int before, int now) {
        return HeatMap.of(seenFor(now, 1)).comparedWithLastEdit(seenFor(before, 1));
    }

    @ParameterizedTest
    @CsvSource({
        "1, Under 10%",
        "9, Under 10%",
        "10, 10–25%",
        "24, 10–25%",
        "25, 25–50%",
        "49, 25–50%",
        "50, 50–75%",
        "74, 50–75%",
        "75, 75–100% of the time",
        "100, 75–100% of the time"
    })
    void aCellGetsTheLegendEntryThatNamesItsExposure(int percent, String label) {
        HeatMap map = HeatMap.of(seenFor(percent, 1));
        assertThat(map.coverage().exposure(WATCHED)).isEqualTo(percent / 100.0);
        LegendEntry entry = map.legendEntryOf(WATCHED).orElseThrow();
        assertThat(entry.label()).isEqualTo(label);
        assertThat(map.legend()).hasSize(6).contains(entry);
    }

    @Test
    void eachCellIsFilledInItsEntrysColourAndABlindSpotIsHatched() {
        DrawList drawn = new DrawList(Set.of(GizmoType.COVERAGE));
        HeatMap.of(seenFor(30, 1)).draw(drawn);
        assertThat(drawn.fills())
                .extracting(
                        Fill::gizmoColour,
                        Fill::hatched,
                        fill -> fill.polygons().get(0).get(0))
                .containsExactly(
                        tuple(GizmoColour.BLIND_SPOT, true, Vec3.RIGHT), tuple(GizmoColour.HEAT_3, false, Vec3.ZERO));
        assertThat(Drawings.filledArea(drawn, GizmoColour.HEAT_3)).isEqualTo(1);
    }

    @Test
    void anEstimateCallsNoCellABlindSpot() {
        HeatMap estimate = HeatMap.of(seenFor(30, 8));
        assertThat(estimate.legendEntryOf(BLIND)).isEmpty();
        assertThat(estimate.legendEntryOf(WATCHED)).isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "66, Seen much more",
        "64, Seen more",
        "51, Seen more",
        "49, Seen less",
        "36, Seen less",
        "34, Seen much less"
    })
    void aChangeIsColouredByItsDirectionAndSize(int percent, String label) {
        HeatMap map = change(50, percent);
        LegendEntry entry = map.legendEntryOf(WATCHED).orElseThrow();
        assertThat(entry.label()).isEqualTo(label);
        assertThat(map.legend()).hasSize(4).contains(entry);
        assertThat(map.legendEntryOf(BLIND)).isEmpty();
    }

    @Test
    void aChangeIsPutIntoWords() {
        assertThat(change(50, 50).summary()).isEqualTo("The last edit changed no cell.");
        HeatMap map = change(0, 20);
        assertThat(map.summary())
                .isEqualTo(
                        "Seen more than before the last edit: 1 cell. Seen less: 0 cells. Blind spots went from 2 to 1.");
        DrawList drawn = new DrawList(Drawings.ALL_GIZMOS);
        map.highlight(drawn, WATCHED);
        assertThat(Drawings.labels(drawn)).containsExactly("seen 20%, was 0%");
    }

    /**
     * A row of cells of 1 m, over 2 s. A guard before it sees the first four, and fills his meter at {@code gain} times
     * 0.75, 0.5, 0.25 and nearly 0 on them.
     */
    private static Coverage row(String grid, double gain, String awareness) {
        Level level = Scenes.level("'tickRate': 10, 'grid': {" + grid + ", 'obstacleMask': ['Wall']}, 'entities': ["
                + "{'id': 'guard', 'position': [0.5, 0, -0.5], " + awareness
                + "'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'distance': 4.000001,"
                + " 'gainFar': 0, 'gainEdge': 1, 'gain': " + gain + ", 'targetMask': ['Player']}]},"
                + "{'id': 'player', 'layer': 'Player', 'collider': {'type': 'sphere', 'radius': 0.1}}]");
        GridTimeline grids = GridTimeline.of(level).orElseThrow();
        TargetProxy player = RandomEncounters.player(level);
        return Coverage.measureWithAlert(
                new CoverageQuery(player, CoverageQuery.gridWithout(player, grids), 20, false, true),
                Optional.of(grids),
                1,
                Progress.NONE);
    }

    private static Coverage row(double gain, boolean hasMeter) {
        return row("'size': [1, 5]", gain, hasMeter ? "'awareness': {}, " : "");
    }

    private static List<String> entriesOf(HeatMap map) {
        return map.coverage()
                .floors()
                .mapToObj(map::legendEntryOf)
                .peek(entry -> entry.ifPresent(shown -> assertThat(map.legend()).contains(shown)))
                .map(entry -> entry.map(LegendEntry::label).orElse(""))
                .toList();
    }

    @Test
    void theTimeToAlertTellsACellThatIsOnlySeenFromABlindSpot() {
        HeatMap map = HeatMap.of(row(1.2, true), Measure.ALERT);
        assertThat(entriesOf(map))
                .containsExactly("0.5–1 s", "1–2 s", "Seen, never alert", "Seen, never alert", "Blind spot");
        assertThat(map.labelOf(0)).isEqualTo("alert in 0.9 s");
        assertThat(map.summary()).contains("can alert a guard on 40%", "alerts nobody on 40%", "never seen on 20%");
        assertThat(CellHistory.of(map.coverage().query(), 2, Optional.empty(), Progress.NONE)
                        .sentence(Measure.ALERT, guard -> "Bob"))
                .endsWith("The meter of Bob gets to 60% at the most, and is alert at 80%.");
    }

    @Test
    void aGuardWithoutAMeterNeverMakesACellLookSafe() {
        HeatMap map = HeatMap.of(row(1.2, false), Measure.ALERT);
        assertThat(map.coverage().secondsToAlert(0)).isEmpty();
        assertThat(entriesOf(map)).startsWith("Seen, no meter").endsWith("Blind spot");
        assertThat(map.summary()).startsWith("No guard has an awareness meter");
        HeatMap change = map.comparedWith(row(1.2, true), "the baseline");
        assertThat(entriesOf(change)).startsWith("Seen, no meter");
        assertThat(change.summary()).contains("No guard has an awareness meter").doesNotContain("No cell");
    }

    @Test
    void aChangeInTheTimeToAlertNamesItsBaselineAndSaysIfTheGridsDiffer() {
        HeatMap map = HeatMap.of(row(1.7, true), Measure.ALERT);
        HeatMap change = map.comparedWith(row(1.2, true), "“Easy”");
        assertThat(entriesOf(change)).containsExactly("Alert sooner", "Alert sooner", "Alert much sooner", "", "");
        assertThat(change.labelOf(2)).isEqualTo("alert in 1.9 s, was seen, never alert");
        assertThat(change.summary()).startsWith("Alert sooner than in “Easy”: 3 cells.");
        HeatMap regridded = map.comparedWith(row("'size': [1, 2]", 3, "'awareness': {}, "), "the baseline");
        assertThat(entriesOf(regridded)).containsExactly("Alert much later", "Alert much later", "", "", "");
        assertThat(regridded.summary()).contains("The grids differ", "not compared: 3 cells");
    }

    @ParameterizedTest
    @CsvSource({"100, Never safe", "81, Safe for under 2 s", "80, 2–5 s", "50, 5–10 s"})
    void aCellGetsTheLegendEntryThatNamesItsSafeWindow(int ticksSeen, String label) {
        assertThat(entriesOf(HeatMap.of(seenFor(ticksSeen, 1), Measure.SAFE_WINDOW)))
                .containsExactly(label, "Blind spot");
    }
}
