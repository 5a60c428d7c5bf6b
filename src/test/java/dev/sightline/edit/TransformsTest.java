package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Dice;
import dev.sightline.Scenes;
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

class TransformsTest {
    private static Scene nested(Dice dice) {
        return Scenes.of(List.of(
                        carrier(dice, "old"),
                        carrier(dice, "new"),
                        dice.solid("child", "Wall", dice.vector(-5, 5)).with(Entity.PARENT, "old")))
                .scene();
    }

    private static Entity carrier(Dice dice, String id) {
        return Entity.of(id)
                .with(Entity.POSITION, dice.vector(-9, 9))
                .with(Entity.ROTATION, dice.vector(0, 360))
                .with(Entity.SCALE, Vec3.ONE.times(dice.between(0.5, 3)));
    }

    private static Vec3 corner(Scene scene, String id) {
        Level level = Level.of(scene, Map.of());
        return level.pose(level.indexOf(id)).point(new Vec3(1, 2, 3));
    }

    @Property(seed = "5", tries = 100)
    void aNewParentOrAPasteKeepsEveryPointWhereItIsInTheWorld(@ForAll long seed) {
        Scene scene = nested(new Dice(seed));
        Transforms child = new Transforms(scene, List.of("child"));
        for (Scene moved : List.of(
                child.reparent(scene, Optional.of("new")),
                child.reparent(scene, Optional.empty()),
                Clippings.paste(Prefab.emptyScene(), Clippings.copy(scene, List.of("child"))))) {
            assertThat(corner(moved, "child").distance(corner(scene, "child"))).isLessThan(1e-4);
        }
    }

    @Property(seed = "6", tries = 100)
    void aChildMovesAndTurnsByWorldAmountsAndOnlyOnceIfItsParentIsChosenToo(@ForAll long seed) {
        Dice dice = new Dice(seed);
        Scene scene = nested(dice);
        Vec3 offset = dice.vector(-3, 3);
        for (List<String> chosen : List.of(List.of("child"), List.of("child", "old"))) {
            assertThat(corner(new Transforms(scene, chosen).move(scene, offset), "child")
                            .distance(corner(scene, "child").plus(offset)))
                    .isLessThan(1e-4);
        }
        Vec3 origin = Level.of(scene, Map.of()).pose(2).position();
        Vec3 arm = corner(scene, "child").minus(origin);
        Scene turned = new Transforms(scene, List.of("child")).turn(scene, Vec3.RIGHT, 90);
        assertThat(corner(turned, "child").distance(origin.plus(arm.x(), -arm.z(), arm.y())))
                .isLessThan(1e-4);
    }

    @Test
    void anEntityCannotGoUnderItsOwnChild() {
        Scene scene = nested(new Dice(1));
        assertThatThrownBy(() -> new Transforms(scene, List.of("old")).reparent(scene, Optional.of("child")))
                .isInstanceOf(EditRefusal.class);
    }

    @Test
    void aDrawnWallEndsAtItsTwoPoints() {
        Box wall = Level.of(Prefab.addWall(Prefab.emptyScene(), "w", new Vec3(1, 2, 1), new Vec3(4, 2, 5)), Map.of())
                .body(0)
                .orElseThrow()
                .shape()
                .hull();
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
        Scene added = Prefab.BOX.addTo(Prefab.PLAYER.addTo(game, "p", Vec3.ZERO), "b", Vec3.ZERO);
        assertThat(added.entities()).extracting(added::layerOf).containsExactly("Default", "Targets", "Obstacles");
        assertThat(Prefab.eyes(game).get(Sensor.BLOCK_MASK)).containsExactly("Obstacles");
    }
}
