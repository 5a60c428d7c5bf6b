package dev.sightline.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import physx.physics.PxQueryFilterData;
import physx.physics.PxQueryFlagEnum;

/** Casts the same seeded rays in Sightline and in PhysX, and compares the hits. */
class PhysXAgreementTest {
    private static final int LEVELS = 20;
    private static final int RAYS_PER_LEVEL = 5000;
    private static final double LENGTH = 30;

    /**
     * A world with every kind of collider, rotated, scaled and mirrored. Wide levels are indexed by a uniform grid,
     * and others by a BVH.
     */
    private static World clutter(TestRandom random, Vec3 extent) {
        return new World(Scenes.of(IntStream.range(0, 600)
                .mapToObj(i -> {
                    Entity solid = random.solid(
                            "e" + i,
                            random.nextBoolean() ? "Wall" : "Default",
                            random.vector(-1, 1).times(extent));
                    return i % 10 == 0 && !solid.get(Entity.COLLIDER).is(Collider.Type.MESH)
                            ? solid.with(Entity.AGENT, Agent.SCHEMA.blank())
                            : solid;
                })
                .toList()));
    }

    @Test
    void aHundredThousandRaysDifferOnlyWhereTheyGraze() {
        Map<Collider.Type, Integer> hits = new EnumMap<>(Collider.Type.class);
        int grazing = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            TestRandom random = new TestRandom(seed);
            Vec3 extent = seed % 2 == 0 ? new Vec3(50, 2, 50) : Vec3.ONE.times(16);
            World world = clutter(random, extent);
            PhysXWorld physX = new PhysXWorld(world);
            int mask = seed % 3 == 0 ? world.level().scene().layerBit("Wall") : Bvh.ALL_LAYERS;
            PxQueryFilterData filter = PhysXWorld.filter(mask, PxQueryFlagEnum.eSTATIC, PxQueryFlagEnum.eDYNAMIC);
            Raycaster raycaster = new Raycaster();
            for (int i = 0; i < RAYS_PER_LEVEL; i++) {
                Rays.Segment segment = new Rays.Segment(
                        random.vector(-1, 1).times(extent),
                        random.direction().times(extent).normalised(),
                        LENGTH);
                int entity = physX.firstHit(
                        PhysX.vector(segment.from()), PhysX.vector(segment.direction()), (float) LENGTH, filter);
                double theirs = entity < 0 ? Ray.MISS : physX.hitDistance();
                double ours = raycaster.cast(
                        world, new Ray().set(segment.from(), segment.direction()), LENGTH, mask, body -> true);
                if (ours != theirs && !(Math.abs(ours - theirs) <= Rays.GRAZE_TOLERANCE)) {
                    grazing++;
                    DoubleSummaryStatistics near = Rays.nudged(segment)
                            .mapToDouble(nudged -> Rays.cast(world, nudged, mask))
                            .summaryStatistics();
                    assertThat(theirs).as("level %d, %s", seed, segment).isBetween(near.getMin(), near.getMax());
                } else if (entity >= 0) {
                    double toTheirs = world.body(entity)
                            .orElseThrow()
                            .shape()
                            .cast(new Ray().set(segment.from(), segment.direction()), LENGTH);
                    assertThat(toTheirs)
                            .as("the same collider, or one as near")
                            .isCloseTo(ours, within(Rays.GRAZE_TOLERANCE));
                    hits.merge(world.level().entity(entity).get(Entity.COLLIDER).get(Collider.TYPE), 1, Integer::sum);
                }
            }
        }
        System.out.println("Hits by collider: " + hits + ". Grazing differences: " + grazing);
        assertThat(grazing).isLessThan(LEVELS * RAYS_PER_LEVEL / 1000);
        assertThat(hits)
                .containsOnlyKeys(Collider.Type.values())
                .allSatisfy((type, count) -> assertThat(count).isGreaterThan(2000));
    }
}
