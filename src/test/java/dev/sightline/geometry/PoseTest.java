package dev.sightline.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;

class PoseTest {
    private record Local(Vec3 position, Vec3 angles, Vec3 scale) {
        Quaterniond quaternion() {
            return new Quaterniond()
                    .rotateY(Math.toRadians(angles.y()))
                    .rotateX(Math.toRadians(angles.x()))
                    .rotateZ(Math.toRadians(angles.z()));
        }
    }

    /** From one to six transforms, the root first, with any mix of negative axes. */
    private static List<Local> chain(TestRandom random, boolean uniform) {
        return Stream.generate(() -> new Local(
                        random.vector(-5, 5),
                        random.vector(0, 360),
                        random.signs().times(uniform ? Vec3.ONE.times(random.between(0.5, 2)) : random.vector(0.5, 2))))
                .limit(1 + random.below(6))
                .toList();
    }

    private static Pose poseOf(List<Local> chain) {
        Pose pose = Pose.ORIGIN;
        for (Local local : chain) {
            pose = pose.child(local.position(), local.angles(), local.scale());
        }
        return pose;
    }

    /** Walks from the leaf to the root, and flips the quaternion so far by the signs of each parent's own scale. */
    private static Quaterniond slowRotation(List<Local> chain) {
        Quaterniond world = new Quaterniond();
        for (int i = chain.size() - 1; i >= 0; i--) {
            Vec3 scale = chain.get(i).scale();
            world = chain.get(i)
                    .quaternion()
                    .mul(
                            world.x * Math.signum(scale.y() * scale.z()),
                            world.y * Math.signum(scale.x() * scale.z()),
                            world.z * Math.signum(scale.x() * scale.y()),
                            world.w);
        }
        return world;
    }

    @Property(seed = "14", tries = 300)
    void theRotationIsThatOfFlippedQuaternionsAndLocalRotationUndoesIt(@ForAll long seed) {
        List<Local> chain = chain(new TestRandom(seed), false);
        Basis world = poseOf(chain).rotation();
        Basis local = poseOf(chain.subList(0, chain.size() - 1)).localRotation(world);
        for (int axis = 0; axis < 3; axis++) {
            Vec3 expected =
                    Vec3.of(slowRotation(chain).transform(Basis.WORLD.axis(axis).mutable()));
            assertThat(world.axis(axis).distance(expected)).isLessThan(1e-9);
            assertThat(local.axis(axis)
                            .distance(Basis.ofEuler(chain.get(chain.size() - 1).angles())
                                    .axis(axis)))
                    .isLessThan(1e-9);
        }
    }

    @Property(seed = "15", tries = 300)
    void underUniformScalesABoxHasTheCornersThatTheMatrixGivesAlsoOnceItHasWalked(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        Pose authored = poseOf(chain(random, true));
        Pose walked = authored.movedAndYawed(random.vector(-9, 9), random.between(0, 360))
                .child(
                        random.vector(-2, 2),
                        random.vector(0, 360),
                        random.signs().times(random.vector(0.5, 2)));
        Box local = new Box(random.vector(-2, 2), Basis.WORLD, random.vector(0.1, 3));
        for (Pose pose : List.of(authored, walked)) {
            Box box = new Box(
                    pose.transformPoint(local.center()),
                    pose.rotation(),
                    local.halfExtents().times(pose.scale()));
            Pose asRoot = Pose.ORIGIN.child(pose.position(), pose.rotation().euler(), pose.signedScale());
            for (int corner = 0; corner < 8; corner++) {
                Vec3 expected = pose.transformPoint(local.corner(corner));
                assertThat(IntStream.range(0, 8)
                                .mapToDouble(other -> box.corner(other).distance(expected))
                                .min()
                                .orElseThrow())
                        .isLessThan(1e-9);
                assertThat(asRoot.transformPoint(local.corner(corner)).distance(expected))
                        .isLessThan(1e-6);
            }
        }
    }

    @Test
    void aMirrorTurnsItsChildrenButNotItself() {
        Pose mirror = Pose.ORIGIN.child(Vec3.ZERO, Vec3.ZERO, new Vec3(1, 1, -1));
        assertThat(mirror.rotation()).isEqualTo(Basis.WORLD);
        assertThat(mirror.child(Vec3.ZERO, new Vec3(0, 70, 0), Vec3.ONE)
                        .rotation()
                        .roundedEuler())
                .isEqualTo(new Vec3(0, 290, 0));
    }
}
