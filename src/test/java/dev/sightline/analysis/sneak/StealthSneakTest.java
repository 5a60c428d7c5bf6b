package dev.sightline.analysis.sneak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.RandomEncounters;
import dev.sightline.edit.BehaviourTemplate;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Door;
import dev.sightline.scene.Entity;
import dev.sightline.scene.GridSettings;
import dev.sightline.scene.Hearing;
import dev.sightline.scene.Light;
import dev.sightline.scene.Scene;
import dev.sightline.scene.ScheduledNoise;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.sim.StealthEvent;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Sneaks past listeners, lamps, hiding places and doors. A cell of the corridor takes 25 ticks to walk, and 50 to
 * creep.
 */
class StealthSneakTest {
    private static final String PLAYER =
            "{'id': 'player', 'layer': 'Player', 'position': [0.5, 0, 0.5], 'collider': {'type': 'capsule', 'radius': 0.3, 'height': 1.8, 'center': [0, 0.9, 0]}, 'agent': {'footsteps': 4}}";

    /** Its ear is 3 m from the corridor, so a walk is heard from x = 2.85 to 8.15, and a creep nowhere. */
    private static final String LISTENER = "{'id': 'dog', 'name': 'Dog', 'position': [5.5, 0.9, -2.5], 'hearing': {}}";

    /** It sees the corridor, 4.5 m away, from x = 4.4 to 6.6. In the dark it sees 2 m. */
    private static final String SENTRY =
            "{'id': 'sentry', 'position': [5.5, 0, -4], 'sensors': [{'id': 'eyes', 'shape': 'sector', 'angle': 20, 'distance': 10, 'darkSight': 0.2, 'eyeOffset': [0, 1.6, 0], 'targetMask': ['Player']}]}";

    private static final String DARK = "'ambient': 0, ";
    private static final int WALK = 9 * 25;

    private static Level corridor(String settings, String... entities) {
        return Scenes.level(settings + "'grid': {'size': [10, 1]}, 'entities': [" + String.join(", ", entities) + "]");
    }

    private static SneakResult sneak(Level level, Vec3 goal, int ticks, boolean mayCrouch) {
        return SneakResult.search(
                new SneakQuery(RandomEncounters.player(level), new Destination.Point(goal, false), ticks, mayCrouch),
                GridTimeline.of(level).orElseThrow(),
                Progress.NONE);
    }

    private static SneakResult sneak(Level level, boolean mayCrouch) {
        return sneak(level, new Vec3(9.5, 0, 0.5), 900, mayCrouch);
    }

    private static int arrival(Level level, boolean mayCrouch) {
        SneakResult sneak = sneak(level, mayCrouch);
        return sneak.isFound() ? sneak.route().arrivalTick() : -1;
    }

    @Test
    void aListenerBarsAWalkAndSaysThatCrouchingWouldHelp() {
        SneakResult sneak = sneak(corridor("", PLAYER, LISTENER), false);

        assertThat(sneak.failure()).contains(SneakResult.Failure.HEARD);
        assertThat(sneak.sentence())
                .isEqualTo(
                        "No unseen and unheard route by tick 900: player gets within 7 m of the goal by tick 50, where its next step"
                                + " would be heard by Dog. Crouching would help: it could arrive on tick 375.");
    }

    @Test
    void onlyTheStepsWithinEarshotAreCrept() {
        SneakRoute route = sneak(corridor("", PLAYER, LISTENER), true).route();

        assertThat(route.stops()).extracting(stop -> stop.position().x()).containsExactly(0.5, 2.5, 8.5, 9.5);
        assertThat(route.arrivalTick()).isEqualTo(3 * 25 + 6 * 50);
    }

    @Test
    void crouchingIsNotRecommendedWhereACreepIsHeardToo() {
        SneakResult sneak = sneak(corridor("", PLAYER, LISTENER.replace("-2.5", "-1")), false);

        assertThat(sneak.sentence()).endsWith("heard by Dog.");
    }

    @Test
    void waitingIsSilent() {
        String listener = LISTENER.replace("5.5", "0.5").replace("'hearing'", "'vanishAt': 100, 'hearing'");
        SneakResult sneak = sneak(corridor("", PLAYER, listener), false);

        assertThat(sneak.route().arrivalTick()).isEqualTo(99 + WALK);
        assertThat(sneak.sentence()).endsWith("for Dog (hearing).");
    }

    @Test
    void aWallMufflesTheSteps() {
        String wall = "{'id': 'wall', 'position': [5, 1.5, -1], 'collider': {'type': 'box', 'size': [30, 3, 0.2]}}";

        assertThat(arrival(corridor("", PLAYER, LISTENER, wall), false)).isEqualTo(WALK);
    }

    @Test
    void aListenerIgnoresTheStepsOfASneakerWhoListensToo() {
        assertThat(arrival(corridor("", PLAYER.replace("'agent'", "'hearing': {}, 'agent'"), LISTENER), false))
                .isEqualTo(WALK);
    }

    @Test
    void aSneakerWhosePivotIsAboveItsFeetMayArriveCrouched() {
        String centred = PLAYER.replace("[0.5, 0, 0.5]", "[0.5, 0.9, 0.5]").replace("[0, 0.9, 0]", "[0, 0, 0]");

        assertThat(arrival(corridor("", centred, LISTENER.replace("5.5", "9.5")), true))
                .isEqualTo(6 * 25 + 3 * 50);
    }

    @Test
    void theDarkHidesTheSneakerUnlessALampLightsIt() {
        String lamp = "{'id': 'lamp', 'position': [5.5, 2, 0.5], 'light': {'range': 6}}";
        String torch = "{'id': 'torch', 'parent': 'player', 'position': [0, 2, 0], 'light': {'range': 6}}";

        assertThat(arrival(corridor("", PLAYER, SENTRY), false)).isEqualTo(-1);
        assertThat(arrival(corridor(DARK, PLAYER, SENTRY), false)).isEqualTo(WALK);
        assertThat(arrival(corridor(DARK, PLAYER, SENTRY, lamp), false)).isEqualTo(-1);
        assertThat(arrival(corridor(DARK, PLAYER, SENTRY, torch), false)).isEqualTo(-1);
    }

    @Test
    void tallGrassConcealsOnlyACrouchAndSmokeConcealsAWalk() {
        String grass =
                "{'id': 'grass', 'position': [5.5, 1, 0.5], 'conceals': 'crouching', 'collider': {'type': 'box', 'size': [4, 2, 2], 'trigger': true}}";

        assertThat(sneak(corridor("", PLAYER, SENTRY, grass), false).sentence())
                .endsWith("closed by sentry. Crouching would help: it could arrive on tick " + (5 * 25 + 4 * 50) + ".");
        assertThat(arrival(corridor("", PLAYER, SENTRY, grass.replace("crouching", "always")), false))
                .isEqualTo(WALK);
    }

    @Test
    void aDoorIsAWayThroughOnlyIfItOpensForTheSneaker() {
        String door =
                "{'id': 'door', 'position': [5.5, 1, 0.5], 'door': {}, 'collider': {'type': 'box', 'size': [0.2, 2, 1]}}";

        assertThat(arrival(corridor("", PLAYER, door), false)).isEqualTo(WALK);
        assertThat(sneak(corridor("", PLAYER, door.replace("{},", "{'opensFor': ['Enemy']},")), false)
                        .failure())
                .contains(SneakResult.Failure.UNREACHABLE);
    }

    @Test
    void aDoorThatTheSneakerPassesLetsSightLightAndSoundThrough() {
        String opens =
                "{'id': 'door', 'position': [5.5, 2, -0.5], 'door': {}, 'collider': {'type': 'box', 'size': [12, 4, 0.2]}}";
        String staysShut = opens.replace("{},", "{'within': 0.5},");
        String lamp = "{'id': 'lamp', 'position': [5.5, 2, -1], 'light': {'range': 6}}";
        String opposite = SENTRY.replace("[5.5, 0, -4]", "[5.5, 0, 5], 'rotation': [0, 180, 0]");

        for (String others : List.of(SENTRY, LISTENER)) {
            assertThat(arrival(corridor("", PLAYER, others, staysShut), false)).isEqualTo(WALK);
            assertThat(arrival(corridor("", PLAYER, others, opens), false)).isEqualTo(-1);
        }
        assertThat(arrival(corridor(DARK, PLAYER, opposite, lamp, staysShut), false))
                .isEqualTo(WALK);
        assertThat(arrival(corridor(DARK, PLAYER, opposite, lamp, opens), false))
                .isEqualTo(-1);
    }

    @Test
    void aScheduledNoiseDrawsAGuardAwayButTheSneakersOwnNoisesDoNot() {
        String guard = SENTRY.replace(
                "'sensors'",
                "'hearing': {}, 'agent': {'turnSpeed': 9000}, 'behaviour': {'type': 'sequence', 'children': [{'type': 'hears'}, {'type': 'lookAt', 'seconds': 20}]}, 'sensors'");
        String quiet = PLAYER.replace("'footsteps': 4", "'footsteps': 1");
        String bottle = "{'id': 'bottle', 'position': [5.5, 0, -8], 'noises': [{'tick': 300, 'radius': 8}]}";
        String noisy = PLAYER.replace(
                "'agent': {'footsteps': 4}",
                "'noises': [{'tick': 5, 'radius': 30}], 'agent': {'footsteps': 1, 'recording': [{'tick': 5, 'throw': 150}]}");

        assertThat(arrival(corridor("", quiet, guard), false)).isEqualTo(-1);
        assertThat(arrival(corridor("", quiet, guard, bottle), false)).isBetween(300 + 5 * 25, 300 + 6 * 25);
        assertThat(arrival(corridor("", noisy, guard), false)).isEqualTo(-1);
        assertThat(arrival(corridor("", noisy, guard, bottle), false))
                .isEqualTo(arrival(corridor("", quiet, guard, bottle), false));
    }

    /** A random encounter with listeners, footsteps, lamps, hiding places, doors and a noise that guards investigate. */
    private static Level stealthy(int seed, int side) {
        Level plain = RandomEncounters.random(seed, side, 3);
        TestRandom random = new TestRandom(seed);
        Supplier<Vec3> anywhere = () -> new Vec3(random.between(1, side - 1), 0, random.between(1, side - 1));
        List<Entity> entities = new ArrayList<>();
        for (Entity entity : plain.scene().entities()) {
            if (entity.id().equals("player")) {
                entities.add(entity.with(
                        Entity.AGENT, entity.get(Entity.AGENT).with(Agent.FOOTSTEPS, random.between(2, 5))));
            } else if (!entity.sensors().isEmpty()) {
                Entity guard = seed % 2 == 0 ? entity : BehaviourTemplate.GUARD.applyTo(entity);
                entities.add(guard.with(
                                Entity.HEARING, Hearing.SCHEMA.blank().with(Hearing.MUFFLE, random.between(0, 0.7)))
                        .with(
                                Entity.SENSORS,
                                List.of(entity.sensors().get(0).with(Sensor.DARK_SIGHT, random.between(0.2, 0.8)))));
            } else {
                boolean isDoor = entity.id().startsWith("wall") && random.nextBoolean();
                entities.add(
                        isDoor
                                ? entity.with(
                                        Entity.DOOR, Door.SCHEMA.blank().with(Door.WITHIN, random.between(0.8, 2)))
                                : entity);
            }
        }
        for (int i = 0; i < 2; i++) {
            Entity lamp = Entity.of("lamp " + i).with(Entity.LIGHT, Light.of(random.between(3, 6)));
            entities.add(
                    i == 0 && seed % 4 == 0
                            ? lamp.with(Entity.PARENT, seed % 8 == 0 ? "player" : "guard 0")
                                    .with(Entity.POSITION, new Vec3(0, 2, 0))
                            : lamp.with(Entity.POSITION, anywhere.get().withY(2.5)));
            entities.add(Entity.of("cover " + i)
                    .with(Entity.POSITION, anywhere.get().withY(1))
                    .with(Entity.CONCEALS, i == 0 ? Entity.Conceals.ALWAYS : Entity.Conceals.CROUCHING)
                    .with(
                            Entity.COLLIDER,
                            Collider.of(Collider.Type.BOX)
                                    .with(Collider.SIZE, new Vec3(3, 2, 3))
                                    .with(Collider.TRIGGER, true)));
        }
        entities.add(Entity.of("bottle")
                .with(Entity.POSITION, anywhere.get())
                .with(Entity.NOISES, List.of(ScheduledNoise.of(random.below(60), 6))));
        return Level.of(plain.scene().with(Scene.AMBIENT, 0.2).with(Scene.ENTITIES, entities), plain.meshes());
    }

    @Test
    void everyRouteReplaysUnseenAndUnheard() {
        int found = 0;
        int waitedForAListener = 0;
        for (int seed = 0; seed < 32; seed++) {
            SneakResult sneak = sneak(stealthy(seed, 10), new Vec3(9.4, 0, 8.6), 500, seed % 3 != 0);
            if (sneak.failure().equals(Optional.of(SneakResult.Failure.SEEN_AT_START))) {
                continue;
            }
            int last = sneak.route().arrivalTick();
            List<SimulationEvent> events = new ArrayList<>();
            new Simulation(sneak.level()).playTo(last, events::add);

            // A route that was not found is never verified, and the sneaker may have opened a door on a guard.
            if (sneak.isFound() || seed % 2 == 0) {
                assertThat(RandomEncounters.ticksSeen(sneak.level(), last).stream())
                        .as("seed %d", seed)
                        .isEmpty();
                assertThat(events)
                        .as("seed %d", seed)
                        .noneMatch(event -> event instanceof StealthEvent.Heard heard
                                && heard.source().equals("player"));
            }
            assertThat(sneak.failure()).as("seed %d", seed).isNotEqualTo(Optional.of(SneakResult.Failure.GUARDS_REACT));
            found += sneak.isFound() ? 1 : 0;
            waitedForAListener +=
                    sneak.route().waitsFor().stream().anyMatch(blocker -> blocker.kind() == Blocker.Kind.HEARING)
                            ? 1
                            : 0;
        }
        assertThat(found).isGreaterThan(12);
        assertThat(waitedForAListener).isGreaterThan(4);
    }

    @Test
    void noRouteIsEarlier() {
        Set<Integer> answers = new HashSet<>();
        for (int seed = 0; seed < 16; seed++) {
            Scene scene = stealthy(2 * seed, 8).scene();
            List<Entity> entities = Stream.concat(
                            Stream.of(corridor("", PLAYER.replace("4}", "2.2}")).entity(0)),
                            scene.entities().stream()
                                    .filter(entity -> !Set.of("player", "pack").contains(entity.id()))
                                    // The slow search never turns the capsule, which Precise would sample differently.
                                    .map(entity -> entity.with(
                                            Entity.SENSORS,
                                            entity.sensors().stream()
                                                    .map(sensor -> sensor.method() == Sensor.Method.PRECISE
                                                            ? sensor.with(Sensor.METHOD, Sensor.Method.POINTS)
                                                            : sensor)
                                                    .toList())))
                    .toList();
            Level level = Level.of(
                    scene.with(Scene.TICK_RATE, 10.0)
                            .with(
                                    Scene.GRID,
                                    scene.get(Scene.GRID).with(GridSettings.DIAGONALS, GridSettings.Diagonals.NEVER))
                            .with(Scene.ENTITIES, entities),
                    Map.of());
            SneakResult sneak = sneak(level, new Vec3(7.5, 0, 7.5), 150, false);
            int earliest = BruteForceSneak.earliest(level, 63, 150);

            assertThat(sneak.isFound() ? sneak.route().arrivalTick() : -1)
                    .as("seed %d", seed)
                    .isEqualTo(earliest);
            answers.add(earliest);
        }
        assertThat(answers).hasSizeGreaterThan(4);
    }

    @Test
    void anyNumberOfThreadsGivesTheSameRoute() {
        Level level = stealthy(5, 14);
        Supplier<SneakRoute> search =
                () -> sneak(level, new Vec3(13.5, 0, 13.5), 600, true).route();

        assertThat(RandomEncounters.onThreads(4, search)).isEqualTo(RandomEncounters.onThreads(1, search));
    }
}
