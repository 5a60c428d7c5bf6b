package dev.sightline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.TestRandom;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A plain list is the slow twin. */
class EntityListTest {
    private static Scene sceneOf(int size) {
        return Scene.SCHEMA
                .blank()
                .with(
                        Scene.ENTITIES,
                        IntStream.range(0, size)
                                .mapToObj(i -> Entity.of("e" + i))
                                .toList());
    }

    @Property(seed = "1", tries = 20)
    void itBehavesAsAPlainListThroughAnyEdits(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Scene scene = sceneOf(700 + random.below(300));
        for (int edit = 0; edit < 25; edit++) {
            List<Entity> before = new ArrayList<>(scene.entities());
            List<Entity> expected = new ArrayList<>(before);
            int index = random.below(before.size());
            String id = before.get(index).id();
            Entity fresh = Entity.of("new-" + edit);
            Scene edited;
            if (random.nextBoolean()) {
                expected.set(
                        index, random.nextBoolean() ? fresh : before.get(index).with(Entity.NAME, "Name " + edit));
                edited = scene.mapEntities(List.of(id, "absent"), entity -> expected.get(index));
            } else {
                expected.subList(index, Math.min(before.size(), index + random.below(20)))
                        .clear();
                expected.add(random.nextBoolean() ? index : expected.size(), fresh);
                edited = scene.withEntities(expected);
            }
            EntityList list = edited.entities();
            assertThat(list.equals(expected) && expected.equals(list)).isTrue();
            assertThat(list.toArray()).isEqualTo(expected.toArray());
            assertThat(list.hashCode()).isEqualTo(expected.hashCode());
            assertThat(edited).isEqualTo(scene.with(Scene.ENTITIES, expected)).isNotEqualTo(scene);
            assertThat(IntStream.range(0, list.size()))
                    .allMatch(i -> list.get(i).equals(expected.get(i))
                            && edited.indexOf(expected.get(i).id()) == i);
            assertThat(edited.indexOf(id))
                    .isEqualTo(expected.stream().map(Entity::id).toList().indexOf(id));
            assertThat(scene.entities().indicesChangedIn(list))
                    .isEqualTo(IntStream.range(0, Math.min(before.size(), expected.size()))
                            .filter(i -> !before.get(i).equals(expected.get(i)))
                            .toArray());
            scene = edited;
        }
    }

    @Test
    void anIndexOutsideItIsRefused() {
        assertThatThrownBy(() -> sceneOf(256).entities().get(256)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> sceneOf(0).entities().get(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void anEntityIsOnlyMovedIfNothingButItsTransformWasEdited() {
        Entity crate = Entity.of("crate").with(Entity.NAME, "Crate");
        Entity moved = crate.with(Entity.POSITION, Vec3.UP)
                .with(Entity.ROTATION, Vec3.UP)
                .with(Entity.SCALE, Vec3.ONE);
        assertThat(crate.isOnlyMovedIn(moved)).isTrue();
        assertThat(crate.isOnlyMovedIn(moved.with(Entity.ACTIVE, false))).isFalse();
        assertThat(crate.isOnlyMovedIn(moved.without(Entity.NAME))).isFalse();
    }
}
