package dev.sightline.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.analysis.check.CheckResult;
import dev.sightline.analysis.check.CheckRunner;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationEvent.ActivityChanged;
import dev.sightline.sim.SimulationEvent.AwarenessChanged;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays the heist with recorded keys. It is won if the diamond's case opens before anyone is alert to the thief. */
class NightHeistTest {
    private static final PartRef<Agent> THIEF = PartRef.entity("thief").child(Entity.AGENT);
    private static final double NORTH = 0;
    private static final double NORTH_EAST = 45;
    private static final double EAST = 90;
    private static final double SOUTH_EAST = 135;
    private static final double WEST = 270;
    private static final double NORTH_WEST = 315;

    private SceneFile sample;
    private List<RecordedInput> solution;

    @BeforeEach
    void open() throws FileException {
        sample = Sample.NIGHT_HEIST.open();
        solution = THIEF.firstIn(sample.level().scene()).orElseThrow().get(Agent.RECORDING);
    }

    private static RecordedInput stand(long tick) {
        return RecordedInput.SCHEMA.blank().with(RecordedInput.TICK, tick);
    }

    private static RecordedInput hide(long tick) {
        return stand(tick).with(RecordedInput.CROUCH, true);
    }

    private static RecordedInput walk(long tick, double heading) {
        return stand(tick).with(RecordedInput.HEADING, heading);
    }

    private static RecordedInput creep(long tick, double heading) {
        return hide(tick).with(RecordedInput.HEADING, heading);
    }

    private static RecordedInput run(long tick, double heading) {
        return walk(tick, heading).with(RecordedInput.RUN, true);
    }

    /** What happens until the case opens, or until a moment after the last key. */
    private List<SimulationEvent> play(List<RecordedInput> keys) {
        Scene scene = FieldEdits.set(sample.level().scene(), THIEF, Agent.RECORDING, keys);
        List<SimulationEvent> events = new ArrayList<>();
        new Simulation(Level.of(scene, Map.of()))
                .playTo(keys.get(keys.size() - 1).get(RecordedInput.TICK).intValue() + 10, events::add);
        int theft = events.stream()
                .filter(NightHeistTest::isTheft)
                .mapToInt(SimulationEvent::tick)
                .min()
                .orElse(Integer.MAX_VALUE);
        return events.stream().filter(event -> event.tick() <= theft).toList();
    }

    private static boolean isTheft(SimulationEvent event) {
        return event instanceof StealthEvent.DoorChanged change && change.door().equals("diamond-case");
    }

    private static void assertWon(List<SimulationEvent> events) {
        assertThat(events)
                .anyMatch(NightHeistTest::isTheft)
                .noneMatch(event -> event instanceof AwarenessChanged change && change.level() == AlertLevel.ALERT);
    }

    private static void assertCaught(List<SimulationEvent> events) {
        assertThat(events)
                .anyMatch(event -> event instanceof ActivityChanged change
                        && change.entity().equals("porter")
                        && change.activity().equals("Catch"));
    }

    @Test
    void itsChecksPass() {
        assertThat(CheckRunner.run(sample.level(), sample.gridTimeline(), Progress.NONE))
                .isNotEmpty()
                .allMatch(CheckResult::passed);
    }

    @Test
    void theRecordedKeysWinWithTheirStoneAndLoseWithoutIt() {
        assertWon(play(solution));
        assertCaught(play(solution.stream()
                .map(input -> input.without(RecordedInput.THROW))
                .toList()));
    }

    @Test
    void runningStraightInLoses() {
        List<SimulationEvent> events = play(List.of(run(1, NORTH), run(123, EAST), run(244, NORTH), stand(330)));
        assertCaught(events);
        assertThat(events)
                .anyMatch(event -> event instanceof StealthEvent.Alerted alarm
                        && alarm.by().equals("hall-camera"));
    }

    @Test
    void slippingThroughTheStaffDoorWins() {
        assertWon(play(List.of(
                walk(1, NORTH),
                creep(51, NORTH_WEST),
                creep(218, NORTH),
                hide(305),
                creep(330, WEST),
                creep(403, NORTH),
                walk(470, WEST),
                walk(572, NORTH),
                walk(766, EAST),
                hide(914),
                walk(1560, EAST),
                walk(1798, SOUTH_EAST),
                stand(1814))));
    }

    @Test
    void waitingForTheCatWins() {
        assertWon(play(List.of(
                walk(1, NORTH),
                creep(51, NORTH_WEST),
                hide(168),
                creep(1310, NORTH),
                walk(1360, NORTH_EAST),
                walk(1430, NORTH),
                walk(1456, NORTH_WEST),
                walk(1466, WEST),
                hide(1516),
                walk(1640, WEST),
                walk(1800, NORTH),
                walk(1994, EAST),
                hide(2142),
                walk(2630, EAST),
                walk(2868, SOUTH_EAST),
                stand(2884))));
    }
}
