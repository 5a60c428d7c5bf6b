package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TransformEditsTest {
    private static Scene nested(TestRandom random) {
        return Scenes.of(List.of(
                        randomParent(random, "old"),
                        randomParent(random, "new"),
                        random.solid("child", "Wall", random.vector(-5, 5)).with(Entity.PARENT, "old")))
                .scene();
    }

    private static Entity randomParent(TestRandom random, String id) {
        return Entity.of(id)
                .with(Entity.POSITION, random.vector(-9, 9))
                .with(Entity.ROTATION, random.vector(0, 360))
                .with(Entity.SCALE, random.signs().times(random.between(0.5, 3)));
    }

    private static Vec3 corner(Scene scene, String id) {
        Level level = Level.of(scene, Map.of());
        return level.pose(level.indexOf(id)).transformPoint(new Vec3(1, 2, 3));
    }

    @Property(seed = "5", tries = 100)
    void aNewParentOrAPasteKeepsEveryPointWhereItIsInTheWorld(@ForAll long seed) {
        Scene scene = nested(new TestRandom(seed));
        TransformEdits child = new TransformEdits(scene, List.of("child"));
        for (Scene moved : List.of(
                child.reparent(scene, Optional.of("new")),
                child.reparent(scene, Optional.empty()),
                ClipboardEdits.paste(EntityTemplate.emptyScene(), ClipboardEdits.copy(scene, List.of("child"))))) {
            assertThat(corner(moved, "child").distance(corner(scene, "child"))).isLessThan(1e-4);
        }
    }

    @Property(seed = "6", tries = 100)
    void aChildMovesAndRotatesInWorldSpaceAndOnlyOnceIfItsParentIsSelectedToo(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Scene scene = nested(random);
        Vec3 offset = random.vector(-3, 3);
        for (List<String> selected : List.of(List.of("child"), List.of("child", "old"))) {
            assertThat(corner(new TransformEdits(scene, selected).move(scene, offset), "child")
                            .distance(corner(scene, "child").plus(offset)))
                    .isLessThan(1e-4);
        }
        Vec3 origin = Level.of(scene, Map.of()).pose(2).position();
        Vec3 fromOrigin = corner(scene, "child").minus(origin);
        Scene rotated = new TransformEdits(scene, List.of("child")).rotate(scene, Vec3.RIGHT, 90);
        assertThat(corner(rotated, "child").distance(origin.plus(fromOrigin.x(), -fromOrigin.z(), fromOrigin.y())))
                .isLessThan(1e-4);
    }

    @Test
    void anEntityCannotGoUnderItsOwnChild() {
        Scene scene = nested(new TestRandom(1));
        assertThatThrownBy(() -> new TransformEdits(scene, List.of("old")).reparent(scene, Optional.of("child")))
                .isInstanceOf(EditException.class);
    }

    @Test
    void aDrawnWallEndsAtItsTwoPoints() {
        Box wall = Level.of(
                        EntityTemplate.addWall(EntityTemplate.emptyScene(), "w", new Vec3(1, 2, 1), new Vec3(4, 2, 5)),
                        Map.of())
                .body(0)
                .orElseThrow()
                .shape()
                .orientedBounds();
        assertThat(wall.contains(1.01, 2.01, 1.01) && wall.contains(3.99, 4.99, 4.99))
                .isTrue();
        assertThat(wall.contains(4.03, 3, 5.04) || wall.contains(2.5, 1.99, 3)).isFalse();
    }

    @Test
    void newEntitiesUseTheLayersThatTheScenesGuardsAlreadyDo() {
        Scene game = Scene.SCHEMA
                .blank()
                .with(Scene.LAYERS, List.of("Default", "Targets", "Obstacles"))
                .with(
                        Scene.ENTITIES,
                        List.of(Entity.of("g")
                                .with(
                                        Entity.SENSORS,
                                        List.of(Sensor.of("s")
                                                .with(Sensor.TARGET_MASK, List.of("Targets"))
                                                .with(Sensor.BLOCK_MASK, List.of("Obstacles"))))));
        Scene added = EntityTemplate.BOX.addTo(EntityTemplate.PLAYER.addTo(game, "p", Vec3.ZERO), "b", Vec3.ZERO);
        assertThat(added.entities()).extracting(added::layerOf).containsExactly("Default", "Targets", "Obstacles");
        assertThat(EntityTemplate.guardSensor(game).get(Sensor.BLOCK_MASK)).containsExactly("Obstacles");
    }
}
