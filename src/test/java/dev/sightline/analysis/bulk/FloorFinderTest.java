package dev.sightline.analysis.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Floor;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.text.Numbers;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Testing every slab is the slow twin of finding the scenery near a point by its tile. */
class FloorFinderTest {
    @Property(seed = "1", tries = 20)
    void theFloorsAtAPointAreTheTopsOfTheSlabsThatCoverIt(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Level level = Scenes.of(IntStream.range(0, 12)
                .mapToObj(i -> Entity.of("slab " + i)
                        .with(Entity.POSITION, random.vector(-5, 5).withY(3 * i))
                        .with(
                                Entity.COLLIDER,
                                Collider.of(Collider.Type.BOX)
                                        .with(
                                                Collider.SIZE,
                                                random.vector(1.2, 7).withY(0.2))))
                .toList());
        Vec3 eye = level.pose(0).position().plus(0, 1.6, 0);
        FloorFinder finder = new FloorFinder(new World(level), eye, TargetProxy.PERSON);
        for (int i = 0; i < 300; i++) {
            Vec3 anywhere = random.vector(-8, 8);
            Vec3 point = i % 3 == 0 ? new Vec3(Math.rint(anywhere.x()), 0, Math.rint(anywhere.z())) : anywhere;
            List<Double> tops = level.staticBodies().stream()
                    .map(Body::bounds)
                    .filter(slab -> slab.distanceTo(point.x(), slab.maxY(), point.z()) == 0)
                    .map(slab -> Numbers.round(slab.maxY(), 6))
                    .toList();
            assertThat(finder.at(point, -1, 40))
                    .map(Floor::height)
                    .map(height -> Numbers.round(height, 6))
                    .containsExactlyInAnyOrderElementsOf(tops);
        }
    }
}
