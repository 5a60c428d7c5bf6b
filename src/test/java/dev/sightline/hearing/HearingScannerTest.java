package dev.sightline.hearing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.RandomStealth;
import dev.sightline.Scenes;
import dev.sightline.TestMeshes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.nav.GridTimeline;
import dev.sightline.nav.NavAgent;
import dev.sightline.nav.PathResult;
import dev.sightline.nav.Pathfinder;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HearingScannerTest {
    @Test
    void eachFrontFaceThatTheLineEntersIsAWallEvenWhereItMeetsAnEdge() {
        Level read = Scenes.entities(
                "{'id': 'ear', 'hearing': {}}",
                "{'id': 'noise'}",
                "{'id': 'house', 'collider': {'type': 'mesh', 'file': 'house.obj'}}");
        Level level = Level.of(
                read.scene(),
                Map.of(
                        "house.obj",
                        TestMeshes.ofBoxes(
                                false, TestMeshes.box(-1, -1, 1, 1, 1, 2), TestMeshes.box(-1, -1, 3, 1, 1, 4))));
        // The line runs through the middle of each face, where its two triangles meet.
        HearingVerdict verdict = new HearingScanner(Optional.empty())
                .judge(
                        new World(level),
                        0,
                        Listener.allIn(level).get(0),
                        new Vec3(0, -1e-4, 0),
                        new Noise(1, Noise.Kind.SCHEDULED, new Vec3(0, -1e-4, 5), 40));
        assertThat(verdict.walls()).map(wall -> Math.round(wall.point().z())).containsExactly(4L, 2L);
        assertThat(verdict.muffledRadius()).isEqualTo(10);
    }

    /** The reference is a fresh scanner, and the pathfinder's own A* for the length of the walk. */
    @Property(seed = "1", tries = 8)
    void cachedSearchesChangeNoVerdictAndFindTheWalkThatAnAgentWould(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = RandomStealth.level(random);
        World world = new World(level).withOpenDoors(Set.of());
        Optional<GridTimeline> grids = GridTimeline.of(level);
        HearingScanner reused = new HearingScanner(grids);
        Listener listener = Listener.allIn(level).get(0);
        Vec3 place = new Vec3(random.between(3, 6), 1, random.between(1, 3));
        for (int i = 0; i < 30; i++) {
            Noise noise = new Noise(level.indexOf("noise-0"), Noise.Kind.SCHEDULED, place, random.between(5, 12));
            Vec3 ear = new Vec3(random.between(2, 8), 1.6, random.between(-4, -1));
            HearingVerdict verdict = reused.judge(world, 0, listener, ear, noise);
            assertThat(verdict).isEqualTo(new HearingScanner(grids).judge(world, 0, listener, ear, noise));
            if (verdict.walk().isPresent()) {
                Pathfinder pathfinder = grids.orElseThrow().pathfinderAt(0);
                PathResult path = pathfinder.find(
                        NavAgent.point(pathfinder.rules()), place.withY(0), new Destination.Point(ear.withY(0), true));
                List<Vec3> line = path.waypoints();
                double length = IntStream.range(1, line.size())
                        .mapToDouble(j -> line.get(j - 1).distance(line.get(j)))
                        .sum();
                assertThat(verdict.walk().get().length()).isBetween(length - 0.5, length + 0.5);
            }
        }
    }

    @Property(seed = "1", tries = 10)
    void theIndexFindsWhatALinearScanFinds(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = Scenes.entities("{'id': 'ear', 'hearing': {'sensitivity': %s}}".formatted(random.between(0, 3)));
        Listener listener = Listener.allIn(level).get(0);
        List<Noise> noises = IntStream.range(0, 100)
                .mapToObj(i -> new Noise(i, Noise.Kind.FOOTSTEPS, random.vector(-20, 20), random.between(0, 12)))
                .toList();
        Vec3 ear = random.vector(-10, 10);
        List<Noise> found = new ArrayList<>();
        new NoiseIndex(noises).forEachInRange(listener, ear, found::add);
        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(noises.stream()
                        .filter(noise -> noise.position().distance(ear) <= noise.radius() * listener.sensitivity())
                        .toList());
    }
}
