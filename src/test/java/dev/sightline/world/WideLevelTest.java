package dev.sightline.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.UniformGrid;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests levels that are large and flat enough for ray casts to use the uniform grid. */
class WideLevelTest {
    private static Level wideLevel(TestRandom random, double offset) {
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            Vec3 position = random.vector(-40, 40).withY(random.between(0, 2));
            // Unit boxes on whole metres share faces, and so tie.
            entities.add(
                    i % 3 == 0
                            ? Entity.of("e" + i)
                                    .with(Entity.LAYER, "Wall")
                                    .with(Entity.POSITION, new Vec3(offset + random.below(20), 1, random.below(20)))
                                    .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX))
                            : random.solid(
                                    "e" + i, random.nextBoolean() ? "Wall" : "Default", position.plus(offset, 0, 0)));
        }
        entities.add(random.solid("stray", "Wall", new Vec3(offset - 900, 1, 0)));
        entities.add(Entity.of("floor")
                .with(Entity.POSITION, new Vec3(offset, -0.5, 0))
                .with(Entity.COLLIDER, Collider.of(Collider.Type.BOX).with(Collider.SIZE, new Vec3(90, 1, 90))));
        return Scenes.of(entities);
    }

    private static void assertEqualsALinearScan(Level level, TestRandom random, double offset) {
        assertThat(level.staticIndex().rayIndex).isInstanceOf(UniformGrid.class);
        World world = new World(level);
        Raycaster caster = new Raycaster();
        for (int i = 0; i < 300; i++) {
            int mask = 1 + random.below(3);
            double limit = random.oneOf(List.of(5.0, 25.0, Double.MAX_VALUE));
            Ray ray = i % 3 == 0
                    ? new Ray()
                            .set(
                                    new Vec3(offset + random.below(200) / 2.0 - 40, 1.5, random.below(40) / 2.0),
                                    random.oneOf(List.of(Vec3.RIGHT, Vec3.UP, Vec3.FORWARD))
                                            .times(random.nextBoolean() ? 1 : -1))
                    : new Ray()
                            .set(
                                    random.vector(-80, 80)
                                            .withY(random.between(0.1, 3))
                                            .plus(offset, 0, 0),
                                    random.direction()
                                            .times(new Vec3(1, 0.05, 1))
                                            .normalised());
            Optional<Body> first = level.staticBodies().stream()
                    .filter(body -> (body.layer() & mask) != 0 && body.shape().cast(ray, limit) != Ray.MISS)
                    .min(Comparator.comparingDouble(body -> body.shape().cast(ray, limit)));
            assertThat(caster.cast(world, ray, limit, mask, body -> true))
                    .isEqualTo(first.map(body -> body.shape().cast(ray, limit)).orElse(Ray.MISS));
            first.ifPresent(body -> assertThat(caster.hit().entity()).isEqualTo(body.entity()));
            assertThat(caster.cast(world, ray.anyHit(true), limit, mask, body -> true) != Ray.MISS)
                    .isEqualTo(first.isPresent());
        }
    }

    @Property(seed = "1", tries = 12)
    void raysEqualALinearScanBeforeAndAfterEdits(@ForAll long seed, @ForAll boolean far) {
        TestRandom random = new TestRandom(seed);
        double offset = far ? 99_000 : 0;
        Level level = wideLevel(random, offset);
        assertEqualsALinearScan(level, random, offset);
        for (int edit = 0; edit < 20; edit++) {
            String id = level.id(random.below(300));
            level = level.updated(
                    PartRef.entity(id)
                            .update(
                                    level.scene(),
                                    old -> random.solid(
                                            id,
                                            "Wall",
                                            random.vector(-60, 60).withY(1).plus(offset, 0, 0))),
                    level.meshes());
        }
        assertEqualsALinearScan(level, random, offset);
    }

    @Test
    void anUpdateFollowsReparentingAndNewAgents() {
        Level level = Scenes.entities(
                "{'id': 'a', 'position': [5, 0, 0]}", "{'id': 'b', 'parent': 'a', 'collider': {'type': 'box'}}");
        UnaryOperator<Level> update = edited -> level.updated(edited.scene(), edited.meshes());
        Level orphaned = update.apply(
                Scenes.entities("{'id': 'a', 'position': [5, 0, 0]}", "{'id': 'b', 'collider': {'type': 'box'}}"));
        assertThat(orphaned.staticBodies().get(0).bounds().center()).isEqualTo(Vec3.ZERO);
        Level withAgent = update.apply(Scenes.entities(
                "{'id': 'a', 'position': [7, 0, 0], 'agent': {}}",
                "{'id': 'b', 'parent': 'a', 'collider': {'type': 'box'}}"));
        assertThat(withAgent.staticBodies()).isEmpty();
        assertThat(new World(withAgent).dynamicBodies().get(0).bounds().center())
                .isEqualTo(new Vec3(7, 0, 0));
    }
}
