package dev.sightline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.edit.DoorwayFinder.Doorway;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DoorEditsTest {
    private static Scene walls(Vec3... ends) {
        Scene scene = EntityTemplate.emptyScene();
        for (int i = 0; i < ends.length; i += 2) {
            scene = EntityTemplate.addWall(scene, "wall " + i, ends[i], ends[i + 1]);
        }
        return scene;
    }

    private static Optional<Doorway> doorwayNear(Scene scene, Vec3 point) {
        return new DoorwayFinder(new World(Level.of(scene, Map.of())), 1).near(point);
    }

    @Test
    void aGapIsFoundFromInsideAndFromBesideItAtAnyAngle() {
        for (int yaw = 0; yaw < 360; yaw += 37) {
            Vec3 along = Degrees.heading(yaw);
            Scene scene = walls(along.times(-6), along.times(-0.8), along.times(0.8), along.times(6));
            for (Vec3 pointer : List.of(
                    Vec3.ZERO,
                    Degrees.heading(yaw + 90).times(0.9),
                    along.times(1.3).plusScaled(Degrees.heading(yaw - 90), 0.6))) {
                Doorway gap = doorwayNear(scene, pointer).orElseThrow();
                assertThat(gap.width()).isCloseTo(1.6, within(0.02));
                assertThat(gap.from().lerp(gap.to(), 0.5).length()).isLessThan(0.03);
                assertThat(gap.height()).isCloseTo(3, within(1e-6));
                Level level = Level.of(DoorEdits.add(scene, "door", gap, 1), Map.of());
                Vec3 nearJamb = along.times(0.75);
                assertThat(level.body(level.indexOf("door"))
                                .orElseThrow()
                                .shape()
                                .contains(nearJamb.x(), 2.9, nearJamb.z()))
                        .isTrue();
            }
        }
    }

    @Test
    void aCornerAndAPlainWallAreNoGaps() {
        Scene corner = walls(Vec3.ZERO, new Vec3(9, 0, 0), Vec3.ZERO, new Vec3(0, 0, 9));
        assertThat(doorwayNear(corner, new Vec3(0.8, 0, 0.8))).isEmpty();
        assertThat(doorwayNear(corner, new Vec3(5, 0, 0.6))).isEmpty();
    }

    @Test
    void aDoorwayWinsAgainstTheCorridorThatItLeadsOff() {
        Scene scene = walls(
                new Vec3(-9, 0, 0),
                new Vec3(-1, 0, 0),
                new Vec3(1, 0, 0),
                new Vec3(9, 0, 0),
                new Vec3(-9, 0, 1.8),
                new Vec3(9, 0, 1.8));
        assertThat(doorwayNear(scene, new Vec3(0.9, 0, 0.6)).orElseThrow().width())
                .isCloseTo(2, within(0.02));
        Doorway across = doorwayNear(scene, new Vec3(6, 0, 0.9)).orElseThrow();
        assertThat(across.width()).isCloseTo(1.4, within(0.02));
        assertThat(across.from().x()).isCloseTo(6, within(0.1));
    }

    @Test
    void aCutLeavesTheWallOnBothSidesWhateverItsParentAndScale() {
        Level level = Scenes.level("""
                'entities': [{'id': 'house', 'position': [4, 0, 1], 'rotation': [0, 90, 0], 'scale': [-2, 1, 1]},
                {'id': 'wall', 'parent': 'house', 'position': [0, 1.5, 0],
                 'collider': {'type': 'box', 'size': [5, 3, 0.4]}}]""");
        DoorEdits.Cut cut = DoorEdits.cutAt(level, level.body(1).orElseThrow(), new Vec3(4.2, 1, 3), 1)
                .orElseThrow();
        Level edited = Level.of(DoorEdits.addThrough(level.scene(), "door", cut, 1), Map.of());
        assertThat(IntStream.range(1, 4)
                        .mapToObj(i -> edited.body(i).orElseThrow().bounds()))
                .extracting(box -> Numbers.round(box.minZ(), 3), box -> Numbers.round(box.maxZ(), 3))
                .containsExactlyInAnyOrder(tuple(-4.0, 2.25), tuple(2.25, 3.75), tuple(3.75, 6.0));
    }
}
