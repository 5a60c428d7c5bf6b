package dev.sightline.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.RandomStealth;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.io.FileException;
import dev.sightline.scene.Agent;
import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.SimulationState;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.ui.files.Sample;
import dev.sightline.world.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RunTest {
    private static final PartRef<Agent> PLAYER = PartRef.entity("player").child(Entity.AGENT);

    private static void assertSeekingEqualsPlaying(Run run, TestRandom random, int last) {
        List<SimulationEvent> events = new ArrayList<>();
        Simulation plain = new Simulation(run.simulation().level());
        List<SimulationState> played = new ArrayList<>(List.of(plain.start(events::add)));
        IntStream.range(0, last).forEach(tick -> played.add(plain.step(played.get(tick), events::add)));
        IntStream.of(random.below(last), last, random.below(last), random.below(last), 0, random.below(last))
                .forEach(tick -> assertThat(run.stateAt(tick, Progress.NONE)).isEqualTo(played.get(tick)));
        assertThat(run.events()).isEqualTo(events);
    }

    private static List<RecordedInput> randomInputs(TestRandom random, int from, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> RecordedInput.SCHEMA
                        .blank()
                        .with(RecordedInput.TICK, from + 40L * i)
                        .with(RecordedInput.HEADING, random.between(0, 120))
                        .with(RecordedInput.CROUCH, random.nextBoolean()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Sample.class)
    void seekingEqualsPlayingOnEverySample(Sample sample) throws FileException {
        assertSeekingEqualsPlaying(new Run(sample.open().simulation()), new TestRandom(1), 700);
    }

    @Property(seed = "1", tries = 8)
    void seekingEqualsPlayingWhileKeysAreRecordedOverAnEarlierRun(@ForAll long seed) throws FileException {
        TestRandom random = new TestRandom(seed);
        Level level = Sample.COURTYARD.open().level();
        List<RecordedInput> first = randomInputs(random, 1 + random.below(100), 4);
        level = level.updated(
                FieldEdits.set(level.scene().with(Scene.SEED, seed), PLAYER, Agent.RECORDING, first), Map.of());
        Run run = new Run(new Simulation(level), 60);
        run.playTo(600, Progress.NONE);
        Level longer = level.updated(
                FieldEdits.set(
                        level.scene(),
                        PLAYER,
                        Agent.RECORDING,
                        Stream.concat(first.stream(), randomInputs(random, 300, 5).stream())
                                .toList()),
                Map.of());
        Run continued = run.afterEdit(new Simulation(longer));
        assertThat(continued.playedTo())
                .as("the history before the new keys is kept")
                .isBetween(128, 299);
        assertSeekingEqualsPlaying(continued, random, 600);
    }

    @Property(seed = "1", tries = 12)
    void seekingEqualsPlayingWithNoisesAlarmsLampsHidingPlacesAndDoors(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = RandomStealth.level(random);
        Run run = new Run(new Simulation(level), 60);
        assertSeekingEqualsPlaying(run, random, 400);
        assertThat(run.events()).anyMatch(StealthEvent.class::isInstance);

        List<RecordedInput> keys =
                new ArrayList<>(PLAYER.allIn(level.scene()).get(0).get(Agent.RECORDING));
        keys.set(5, keys.get(5).with(RecordedInput.THROW, random.between(0, 360)));
        Level thrown = level.updated(FieldEdits.set(level.scene(), PLAYER, Agent.RECORDING, keys), Map.of());
        assertSeekingEqualsPlaying(run.afterEdit(new Simulation(thrown)), random, 400);
    }

    /** Until it walks, the player stands just out of sight, so only a walk raises the guard's awareness. */
    private static Simulation walkIntoViewAt(int tick) {
        return new Simulation(Scenes.entities(
                "{'id': 'guard', 'awareness': {}, 'sensors': [{'id': 'eyes', 'shape': 'sector', 'method': 'points', 'distance': 5, 'targetMask': ['Player']}]}",
                "{'id': 'player', 'layer': 'Player', 'position': [0, 0, 5.001], 'rotation': [0, 180, 0], 'collider': {'type': 'sphere'}, 'agent': {'recording': [{'tick': "
                        + tick + ", 'heading': 180}, {'tick': " + (tick + 5) + "}]}}"));
    }

    /** In the longer run, one sample of awareness covers more ticks than lie between two checkpoints. */
    @ParameterizedTest
    @CsvSource({"8200, 4097", "65600, 4129"})
    void anEditOfALongRunLeavesNoAwarenessFromAfterIt(int length, int walkTick) {
        Run run = new Run(walkIntoViewAt(walkTick));
        run.playTo(length, Progress.NONE);
        assertThat(run.awareness().curve(0).applyAsDouble(walkTick)).isPositive();
        Run edited = run.afterEdit(walkIntoViewAt(100_000));
        assertThat(edited.playedTo()).isEqualTo(4096);
        edited.playTo(5000, Progress.NONE);
        assertThat(IntStream.range(0, 5000).mapToDouble(edited.awareness().curve(0)))
                .containsOnly(0.0);
    }

    /** The same value on JDK 17 and 25. It changes whenever the sample or the state's shape does. */
    @Test
    void theCourtyardsHashIsTheSameOnEveryJdk() throws FileException {
        assertThat(Sample.COURTYARD.open().simulation().playTo(900, event -> {}).hash())
                .isEqualTo("09ce08cb82b03c98");
    }

    @Test
    void aLongRunKeepsABoundedNumberOfCheckpoints() {
        Run run = new Run(new Simulation(Scenes.open(Scenes.caseFile("patrol"))), 20);
        assertThat(run.stateAt(50_000, Progress.NONE).tick()).isEqualTo(50_000);
        assertThat(run.checkpointCount()).isBetween(5, 10);
    }

    @Test
    void aSeekPlaysFewerThanAHundredTicks() {
        Run run = new Run(new Simulation(Scenes.open(Scenes.caseFile("patrol"))));
        run.playTo(30_000, Progress.NONE);
        run.stateAt(12_351, Progress.NONE);
        assertThat(run.simulation().ticksPlayed() - 30_000).isEqualTo(31);
    }

    @Test
    void aCancelledSeekCanBeTakenUpAgain() {
        Level level = Scenes.open(Scenes.caseFile("crossing"));
        Run run = new Run(new Simulation(level));
        AtomicInteger allowed = new AtomicInteger(100);
        assertThatThrownBy(() -> run.stateAt(400, fraction -> {
                    if (allowed.decrementAndGet() < 0) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(run.stateAt(400, Progress.NONE)).isEqualTo(new Simulation(level).playTo(400, event -> {}));
    }

    @Test
    void theFirstDivergenceIsFoundAndDescribed() {
        Level level = Scenes.open(Scenes.caseFile("crossing"));
        Function<Scene, Optional<Divergence>> compare = edited -> Divergence.between(
                new Simulation(level), new Simulation(Level.of(edited, Map.of())), 400, level::nameOf, Progress.NONE);
        assertThat(compare.apply(FieldEdits.set(
                        level.scene(), PartRef.entity("guard").item(Entity.SENSORS, 0), Sensor.DISTANCE, 2.0)))
                .contains(new Divergence(26, "guard (fast) sighted player before, but not now."));
        assertThat(compare.apply(FieldEdits.set(level.scene(), PLAYER, Agent.SPEED, 2.5)))
                .contains(
                        new Divergence(
                                1,
                                "player is 0.01 m from where it was before. At 0.42 s (tick 21): guard (fast) sighted player now, but not before."));
        assertThat(compare.apply(level.scene().with(Scene.NAME, "renamed"))).isEmpty();
    }

    @Test
    void aTracksAlertLevelIsThatOfTheHighestMeterOnEveryTick() {
        Simulation simulation = new Simulation(Scenes.open(Path.of("scenes/warehouse.scene.json")));
        Run run = new Run(simulation);
        run.playTo(600, Progress.NONE);
        Level level = simulation.level();
        Map<String, Track> tracks = Track.allOf(run).stream().collect(Collectors.toMap(Track::id, track -> track));
        Set<BehaviourNode.AlertLevel> reached = new HashSet<>();
        for (SimulationState state = simulation.start(event -> {});
                state.tick() <= 600;
                state = simulation.step(state, event -> {})) {
            int tick = state.tick();
            for (int i = 0; i < simulation.brainEntities().size(); i++) {
                Entity guard = level.entity(simulation.brainEntities().get(i));
                BehaviourNode.AlertLevel expected = state.brainStates()
                        .get(i)
                        .highestMeter()
                        .map(meter -> meter.alertLevel(guard.get(Entity.AWARENESS)))
                        .orElse(BehaviourNode.AlertLevel.CALM);
                reached.add(expected);
                assertThat(tracks.get(guard.id()).alerts())
                        .filteredOn(span -> span.from() <= tick && tick < span.to())
                        .extracting(Track.AlertSpan::level)
                        .containsExactly(expected);
            }
        }
        assertThat(reached).hasSize(3);
    }

    @Test
    void aTrackHoldsWhatItsObserverSawAndABreakpointPicksItsEntities() {
        Run run = new Run(new Simulation(Scenes.open(Scenes.caseFile("crossing"))));
        run.playTo(278, Progress.NONE);
        assertThat(Track.allOf(run).get(0).sightings())
                .containsExactly(new Track.Span(26, 276, "player"), new Track.Span(30, 279, "player"));
        assertThat(run.events().stream()
                        .filter(new Breakpoint(Breakpoint.Kind.LOSS, Set.of("player"))::matches)
                        .map(SimulationEvent::tick))
                .containsExactly(276);
        assertThat(run.events()).noneMatch(new Breakpoint(Breakpoint.Kind.SIGHTING, Set.of("other"))::matches);
    }
}
