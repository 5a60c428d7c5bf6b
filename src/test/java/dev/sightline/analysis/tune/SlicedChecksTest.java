package dev.sightline.analysis.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.check.CheckResult;
import dev.sightline.analysis.check.CheckRunner;
import dev.sightline.scene.Check;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whole runs are the slow twin. */
class SlicedChecksTest {
    private static final int GUARDS = 10;
    private static final int PLAYERS = 4;
    private static final int TICKS = 200;
    private static final double SIDE = 20;
    private static final String BODY =
            "'collider': {'type': 'capsule', 'radius': 0.4, 'height': 1.8, 'center': [0, 0.9, 0]}";

    /** What a generated crowd has besides guards that walk and look. Each gives one actor another way to influence others. */
    private enum Feature {
        NONE,
        BLOCKING_GUARDS,
        CHASES,
        ALARMS,
        FOLLOWERS,
        HEARING,
        NIGHT,
        TORCH,
        DOOR,
        SHARED_BRAIN,
        FOLLOWING_PLAYER
    }

    private static String point(TestRandom random, double height) {
        return "[%s, %s, %s]".formatted(random.between(-SIDE, SIDE), height, random.between(-SIDE, SIDE));
    }

    private static String route(TestRandom random) {
        return "'route': {'waypoints': [{'position': %s}, {'position': %s}]}"
                .formatted(point(random, 0), point(random, 0));
    }

    private static String guard(int index, Set<Feature> features, TestRandom random) {
        String sensor =
                "{'id': 's', 'shape': 'cone', 'angle': 220, 'distance': 7, 'method': 'points', 'gain': 20, 'darkSight': 0.2,"
                        + " 'eyeOffset': [0, 1.2, 0], 'targetMask': ['Player'], 'blockMask': %s%s}"
                                .formatted(
                                        features.contains(Feature.BLOCKING_GUARDS) ? "['Wall', 'Enemy']" : "['Wall']",
                                        features.contains(Feature.SHARED_BRAIN) && index == 0
                                                ? ", 'owner': 'guard-1'"
                                                : "");
        boolean hasTree = (features.contains(Feature.CHASES)
                        || features.contains(Feature.ALARMS)
                        || features.contains(Feature.SHARED_BRAIN))
                && (index == 0 ? !features.contains(Feature.SHARED_BRAIN) : index == 1 || random.below(3) > 0);
        String tree =
                ", 'awareness': {}, 'behaviour': {'type': 'selector', 'children': [{'type': 'sequence', 'children': [{'type': 'awareness', 'level': 'alert'}, %s{'type': 'chase', 'pace': 2}]}, {'type': 'followRoute'}]}"
                        .formatted(features.contains(Feature.ALARMS) ? "{'type': 'raiseAlarm', 'radius': 9}, " : "");
        return "{'id': 'guard-%s', 'layer': 'Enemy', 'position': %s, %s, 'sensors': [%s], 'agent': {'speed': 3, %s}%s%s}"
                .formatted(
                        index,
                        point(random, 0),
                        BODY,
                        sensor,
                        features.contains(Feature.FOLLOWERS) && index == 2
                                ? "'route': {'waypoints': [{'entity': 'guard-0'}]}"
                                : route(random),
                        hasTree ? tree : "",
                        features.contains(Feature.HEARING) && random.nextBoolean()
                                ? ", 'hearing': {'muffle': 0.3}"
                                : "");
    }

    private static String player(int index, Set<Feature> features, TestRandom random) {
        return "{'id': 'player-%s', 'layer': 'Player', 'position': %s, %s, 'agent': {'speed': 2, 'footsteps': 5, %s}}"
                .formatted(
                        index,
                        point(random, 0),
                        BODY,
                        features.contains(Feature.FOLLOWING_PLAYER) && index == 0
                                ? "'route': {'waypoints': [{'entity': 'guard-0'}]}"
                                : route(random));
    }

    private static List<String> checks(TestRandom random) {
        List<String> checks = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            int from = random.below(TICKS);
            checks.add("{'id': 'c%s', 'type': '%s', 'target': 'player-%s', 'from': %s, 'to': %s%s}"
                    .formatted(
                            i,
                            random.oneOf(List.of(
                                    "sees", "hidden", "sees", "hidden", "hears", "unheard", "alerted", "unalerted")),
                            random.below(PLAYERS),
                            from,
                            Math.min(TICKS, from + random.below(80)),
                            random.below(3) == 0 ? "" : ", 'observer': 'guard-" + random.below(GUARDS) + "'"));
        }
        return checks;
    }

    private static Level crowd(Set<Feature> features, TestRandom random) {
        List<String> entities = new ArrayList<>();
        entities.add(
                "{'id': 'ground', 'layer': 'Wall', 'position': [0, -0.5, 0], 'collider': {'type': 'box', 'size': [60, 1, 60]}}");
        IntStream.range(0, GUARDS).forEach(i -> entities.add(guard(i, features, random)));
        IntStream.range(0, PLAYERS).forEach(i -> entities.add(player(i, features, random)));
        for (int i = 0; i < 8; i++) {
            entities.add(
                    "{'id': 'wall-%s', 'layer': 'Wall', 'position': %s, 'collider': {'type': 'box', 'size': [5, 3, 0.3]}%s}"
                            .formatted(
                                    i,
                                    point(random, 1.5),
                                    features.contains(Feature.DOOR) && i < 3 ? ", 'door': {}" : ""));
            entities.add("{'id': 'lamp-%s', 'position': %s, 'light': {'range': 12}}".formatted(i, point(random, 1)));
        }
        if (features.contains(Feature.TORCH)) {
            entities.add("{'id': 'torch', 'parent': 'guard-0', 'position': [0, 2.2, 0], 'light': {'range': 15}}");
        }
        return Scenes.level("'ambient': %s, 'checks': [%s], 'entities': [%s]"
                .formatted(
                        features.contains(Feature.NIGHT) || features.contains(Feature.TORCH) ? 0.05 : 1,
                        String.join(", ", checks(random)),
                        String.join(",\n", entities)));
    }

    private static Level withDistance(Level level, double distance) {
        int guard = level.indexOf("guard-0");
        return LevelVariants.withSensor(
                level, guard, level.entity(guard).sensors().get(0).with(Sensor.DISTANCE, distance));
    }

    private static SlicedChecks slicerOf(Level level) {
        return new SlicedChecks(
                level, Optional.empty(), level.scene().get(Scene.CHECKS), level.indexOf("guard-0"), Progress.NONE);
    }

    @Test
    void everyValuePassesTheChecksThatAWholeRunPasses() {
        int changed = 0;
        int seeds = Integer.getInteger("seeds", 33);
        for (int seed = 0; seed < seeds; seed++) {
            TestRandom random = new TestRandom(seed);
            Set<Feature> features = EnumSet.of(
                    Feature.values()[seed % Feature.values().length],
                    random.oneOf(List.of(Feature.NONE, Feature.CHASES, Feature.ALARMS)));
            Level level = crowd(features, random);
            SlicedChecks slicer = slicerOf(level);
            Set<Set<Check>> results = new HashSet<>();
            for (double distance : new double[] {0.5, 12, 40}) {
                Level variant = withDistance(level, distance);
                Set<Check> whole = CheckRunner.run(variant, Optional.empty(), Progress.NONE).stream()
                        .filter(CheckResult::passed)
                        .map(CheckResult::check)
                        .collect(Collectors.toSet());
                assertThat(slicer.passingIn(variant, Optional.empty(), Progress.NONE))
                        .as("seed %s, %s, %s m", seed, features, distance)
                        .isEqualTo(whole);
                results.add(whole);
            }
            changed += results.size() > 1 ? 1 : 0;
        }
        assertThat(changed).isGreaterThan(seeds * 3 / 4);
    }

    @Test
    void aGuardThatOnlyLooksIsRunWithNoOtherGuard() {
        Level level = crowd(EnumSet.of(Feature.NONE), new TestRandom(1));
        SlicedChecks slicer = slicerOf(level);
        Level trial = slicer.typicalTrial();
        assertThat(trial.actors().mapToObj(trial::id).filter(id -> id.startsWith("guard")))
                .containsExactly("guard-0");
        assertThat(slicer.canChangeMovement()).isFalse();
    }

    @Test
    void aGuardThatChasesCanChangeMovement() {
        assertThat(slicerOf(crowd(EnumSet.of(Feature.CHASES), new TestRandom(1)))
                        .canChangeMovement())
                .isTrue();
    }
}
