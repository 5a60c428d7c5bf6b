package dev.sightline.overlay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.analysis.audit.Audit;
import dev.sightline.analysis.audit.AuditOutcome;
import dev.sightline.analysis.audit.SensorPair;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.analysis.sneak.SneakResult;
import dev.sightline.analysis.sneak.SneakRoute;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tests {@link SneakGizmo} and {@link AuditGizmo}. */
class AnalysisGizmosTest {
    private static final Vec3 GOAL = new Vec3(11.5, 0, 1.5);

    private final DrawList drawn = new DrawList(Drawings.ALL_GIZMOS);

    private static SneakResult sneakWithin(int ticks) {
        Level level = Scenes.open(Scenes.caseFile("sneak"));
        return SneakResult.search(
                new SneakQuery(RandomEncounters.player(level), new Destination.Point(GOAL, false), ticks, false),
                GridTimeline.of(level).orElseThrow(),
                Progress.NONE);
    }

    /** The four-corners check of a guard who looks through a slit. */
    private static Audit slitAudit() {
        Simulation simulation = new Simulation(Scenes.open(Scenes.caseFile("slit")));
        SensorPair sensors = SensorPair.of(
                simulation, simulation.start(event -> {}), new SensorName("guard", "corners", "").indexIn(simulation));
        return new Audit(
                sensors, TargetProxy.defaultFor(sensors.game(), Set.of()).orElseThrow(), false, Progress.NONE);
    }

    @Test
    void anUnseenRouteIsDrawnToItsGoalWithItsWait() {
        SneakResult sneak = sneakWithin(1000);
        SneakGizmo.draw(drawn, sneak);
        assertThat(Drawings.onMap(Drawings.ends(Drawings.lines(drawn, GizmoColour.SNEAK))))
                .startsWith(new Vec3(0.5, 0, 1.5))
                .endsWith(GOAL);
        assertThat(Drawings.onMap(Drawings.markers(drawn, GizmoColour.SNEAK_WAIT)))
                .isNotEmpty()
                .isEqualTo(Drawings.onMap(sneak.route().stops().stream()
                        .filter(SneakRoute.Stop::waits)
                        .map(SneakRoute.Stop::position)
                        .toList()));
        assertThat(Drawings.labels(drawn))
                .anyMatch(text -> text.matches("wait [\\d.]+ s for guard.*"))
                .endsWith("unseen, tick " + sneak.route().arrivalTick());
        assertThat(Drawings.markers(drawn, GizmoColour.SNEAK_CLOSED)).isEmpty();
    }

    @Test
    void aRouteThatFallsShortIsJoinedToItsGoalByADashedLine() {
        SneakResult sneak = sneakWithin(150);
        SneakGizmo.draw(drawn, sneak);
        assertThat(Drawings.onMap(Drawings.ends(Drawings.lines(drawn, GizmoColour.SNEAK_CLOSED, true))))
                .isEqualTo(Drawings.onMap(List.of(sneak.route().last().position(), GOAL)));
        assertThat(Drawings.labels(drawn)).last().asString().startsWith("closed by guard");
    }

    @Test
    void anAuditFillsTheAreasThatItReportsAndExplainsASpot() {
        Audit audit = slitAudit();
        assertThat(AuditGizmo.draw(drawn, audit, List.of()))
                .extracting(LegendEntry::label)
                .containsExactly("Both see", "Misses a visible target", "Sees a hidden target");
        assertThat(Drawings.filledArea(drawn, GizmoColour.AUDIT_MISSED))
                .isPositive()
                .isCloseTo(audit.squareMetres(AuditOutcome.MISSED), within(1e-6));
        assertThat(Drawings.filledArea(drawn, GizmoColour.AUDIT_AGREES))
                .isCloseTo(audit.squareMetres(AuditOutcome.BOTH_SEEN), within(1e-6));
        AuditGizmo.draw(drawn, audit.verdictsAt(new Vec3(0, 0, 8)));
        assertThat(Drawings.labels(drawn)).containsExactly("game: hidden · truth: seen");
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_BLOCKED, false)).hasSize(4);
        assertThat(Drawings.lines(drawn, GizmoColour.RAY_CLEAR)).hasSize(1);
    }
}
