package dev.sightline.ui.shading;

import static dev.sightline.TestMeshes.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.TestMeshes;
import dev.sightline.TestRandom;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.Progress;
import dev.sightline.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LightBakerTest {
    private static final double NO_CUT = Double.POSITIVE_INFINITY;
    private static final Box FLOOR = box(-10, -0.4, -10, 10, 0, 10);
    /** The sun is in the west, so the floor to the west of this wall has only ambient occlusion. */
    private static final Box WALL = box(0, 0, -4, 0.4, 3, 4);

    private static final Vec3 FOOT = new Vec3(-0.15, 0, 0);
    private static final Vec3 OPEN = new Vec3(-6, 0, 0);

    private static DrawnLevel level(Shape... shapes) {
        return new DrawnLevel(List.of(shapes), List.of(shapes), NO_CUT, List.of(), 1);
    }

    private static BakedLight bake(DrawnLevel level) {
        return LightBaker.bake(level, BakedLight.NONE, Progress.NONE);
    }

    private static MeshInstance placed(Mesh mesh) {
        return MeshInstance.of(mesh, Pose.ORIGIN, Vec3.ZERO);
    }

    /** The light that is drawn nearest to a point, on the baked face that holds it and is lit on the given side. */
    private static double lightAt(BakedLight baked, Shape shape, Vec3 point, Vec3 normal) {
        LitFace lit = baked.facesOf(shape).stream()
                .filter(each -> each.samples.length > 1 && each.face().normal().dot(normal) > 0.99)
                .filter(each -> each.face().polygons().stream()
                        .anyMatch(polygon -> Aabb.of(polygon).distanceTo(point.x(), point.y(), point.z()) < 1e-3))
                .findFirst()
                .orElseThrow();
        Face face = lit.face();
        return lit.filtered()[(int) (Math.round(face.rowOf(point)) * face.columns + Math.round(face.columnOf(point)))];
    }

    private static double onFloor(BakedLight baked, Vec3 point) {
        return lightAt(baked, FLOOR, point, Vec3.UP);
    }

    @Test
    void anOpenFloorIsFullyLitAndNeedsNoLightmap() {
        BakedLight baked = bake(level(FLOOR));
        assertThat(onFloor(baked, OPEN)).isEqualTo(1);
        assertThat(baked.facesOf(FLOOR)).isNotEmpty().allMatch(LitFace::isUniform);
    }

    @Test
    void aFloorDarkensSteadilyTowardAWallAndTheWallTowardItsFoot() {
        BakedLight baked = bake(level(FLOOR, WALL));
        assertThat(IntStream.rangeClosed(1, 24).mapToObj(i -> onFloor(baked, new Vec3(-0.125 * i, 0, 0))))
                .isSorted()
                .endsWith(1.0);
        assertThat(onFloor(baked, FOOT)).isBetween(0.5, 0.75);
        Vec3 west = new Vec3(-1, 0, 0);
        double top = lightAt(baked, WALL, new Vec3(0, 2.9, 0), west);
        assertThat(top).isCloseTo(LightModel.unoccluded(west), within(0.005));
        assertThat(lightAt(baked, WALL, new Vec3(0, 0.1, 0), west)).isLessThan(0.75 * top);
    }

    @Test
    void aBalconyCastsAFaintShadowAlongTheSunsRays() {
        Vec3 under = new Vec3(0, 3, 0).plusScaled(LightModel.TOWARD_SUN, -3 / LightModel.TOWARD_SUN.y());
        BakedLight baked = bake(level(FLOOR, box(-1, 3, -1, 1, 3.2, 1)));
        assertThat(onFloor(baked, under)).isCloseTo(0.8, within(0.01));
        assertThat(onFloor(baked, under.times(-1))).isEqualTo(1);
    }

    @Test
    void aRoofThatIsCutAwayOrOpenedDarkensNothing() {
        List<Shape> shapes = List.of(FLOOR, box(-10, 1.5, -10, 10, 1.7, 10));
        assertThat(onFloor(bake(new DrawnLevel(shapes, shapes, NO_CUT, List.of(), 1)), Vec3.ZERO))
                .isBetween(0.7, 0.8);
        assertThat(bake(new DrawnLevel(shapes, shapes, 1.4, List.of(), 1)).facesOf(FLOOR))
                .allMatch(LitFace::isUniform);
        BakedLight opened = bake(new DrawnLevel(shapes, shapes, NO_CUT, List.of(new Aabb(-3, 1, -3, 3, 99, 3)), 1));
        assertThat(onFloor(opened, Vec3.ZERO)).isEqualTo(1);
        assertThat(onFloor(opened, OPEN)).isLessThan(0.8);
    }

    @Test
    void movingAWallMovesItsShadeAndLeavesDistantFacesAlone() {
        Box farFloor = FLOOR.translated(new Vec3(20, 0, 0));
        Box farWall = WALL.translated(new Vec3(20, 0, 0));
        BakedLight before = bake(level(FLOOR, farFloor, farWall, WALL));
        Vec3 move = new Vec3(-6, 0, 0);
        BakedLight after =
                LightBaker.bake(level(FLOOR, farFloor, farWall, WALL.translated(move)), before, Progress.NONE);
        assertThat(onFloor(after, FOOT)).isEqualTo(1);
        assertThat(onFloor(after, FOOT.plus(move))).isEqualTo(onFloor(before, FOOT));
        assertThat(after.facesOf(farFloor)).isEqualTo(before.facesOf(farFloor));
        assertThat(after.facesOf(farWall)).isSameAs(before.facesOf(farWall));
        assertThat(after.facesOf(WALL)).isEmpty();
    }

    @Test
    void afterAnyEditsABakeEqualsAFreshOne() {
        TestRandom random = new TestRandom(16);
        List<Shape> shapes = new ArrayList<>(List.of(FLOOR, box(-9, 0, -9, -8, 6, 9), box(8, 0, -9, 9, 1, 9)));
        BakedLight baked = BakedLight.NONE;
        double cut = NO_CUT;
        List<Aabb> openings = List.of();
        for (int edit = 0; edit < 14; edit++) {
            Vec3 at = random.vector(-7, 7).withY(random.between(0, 5));
            Basis turned = Basis.ofEuler(random.vector(0, 90));
            switch (edit % 7) {
                case 0 -> shapes.add(new Box(at, turned, random.vector(0.2, 2)));
                case 1 -> shapes.add(MeshInstance.of(TestRandom.ROCK, Pose.ORIGIN, at));
                case 2 -> shapes.add(new Capsule(at, turned, 1, 0.5));
                case 3 -> cut = edit < 7 ? 2 : 4.5;
                case 4 -> openings = List.of(Aabb.around(new Vec3(-8, 2, at.z()), Vec3.ONE.times(1.5)));
                case 5 -> shapes.set(3, shapes.get(3).translated(random.vector(-1, 1)));
                default -> shapes.remove(4);
            }
            DrawnLevel level = new DrawnLevel(List.copyOf(shapes), List.copyOf(shapes), cut, openings, 1);
            BakedLight earlier = baked;
            baked = LightBaker.bake(level, earlier, Progress.NONE);
            assertThat(edit == 0 || baked.settings.equals(earlier.settings)).isTrue();
            BakedLight fresh = bake(level);
            for (Shape shape : shapes) {
                assertThat(samplesOf(baked, shape)).as("edit %d", edit).isDeepEqualTo(samplesOf(fresh, shape));
            }
        }
    }

    private static byte[][] samplesOf(BakedLight baked, Shape shape) {
        return baked.facesOf(shape).stream().map(lit -> lit.samples).toArray(byte[][]::new);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMeshIsLitAsItsBoxesAreWhicheverWayItIsWound(boolean flipped) {
        Shape mesh = placed(TestMeshes.ofBoxes(flipped, FLOOR, WALL));
        BakedLight baked = bake(level(mesh));
        BakedLight boxes = bake(level(FLOOR, WALL));
        for (Vec3 point : List.of(FOOT.plus(-0.3, 0, 0), OPEN, new Vec3(1, 0, 1))) {
            assertThat(lightAt(baked, mesh, point, Vec3.UP)).isCloseTo(onFloor(boxes, point), within(0.02));
        }
        Vec3 onWall = new Vec3(0.4, 1, 0);
        assertThat(lightAt(baked, mesh, onWall, Vec3.RIGHT))
                .isCloseTo(lightAt(boxes, WALL, onWall, Vec3.RIGHT), within(0.02));
    }

    @Test
    void noLightLeaksInAtTheEdgeOfARoomOfThinWalls() {
        Shape room = placed(TestMeshes.ofBoxes(true, box(-4, 0, -4, 4, 9, 4)));
        BakedLight baked = bake(level(room));
        for (Vec3 edge : List.of(new Vec3(4, 0, 0), new Vec3(0, 0, 4), new Vec3(0, 0, -4))) {
            assertThat(lightAt(baked, room, edge, Vec3.UP))
                    .isLessThan(lightAt(baked, room, edge.times(0.8), Vec3.UP) - 0.1);
        }
    }

    @Test
    void twoFloorTilesAgreeWhereTheyMeet() {
        Box south = box(-4, -0.2, -4, 4, 0, 0);
        Box north = box(-4, -0.2, 0, 4, 0, 4);
        BakedLight baked = bake(level(south, north, box(-1, 0, 0.4, 1, 1, 1.4)));
        assertThat(lightAt(baked, south, Vec3.ZERO, Vec3.UP))
                .isLessThan(0.9)
                .isCloseTo(lightAt(baked, north, Vec3.ZERO, Vec3.UP), within(0.025));
    }

    @Test
    void aBarrelIsDarkerTowardTheFloorAndShadesIt() {
        Capsule barrel = new Capsule(new Vec3(0, 0.7, 0), Basis.WORLD, 0.3, 0.4);
        BakedLight baked = bake(level(FLOOR, barrel));
        assertThat(LitFace.onCapsule(baked.facesOf(barrel), Vec3.UP)).isEqualTo(1);
        assertThat(LitFace.onCapsule(baked.facesOf(barrel), Vec3.RIGHT))
                .isLessThan(0.95 * LightModel.unoccluded(Vec3.RIGHT));
        assertThat(onFloor(baked, new Vec3(-0.4, 0, 0))).isLessThan(0.85);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.125, 64})
    void aLevelAtAnotherScaleAndFarFromTheOriginIsLitAlike(double unit) {
        Vec3 offset = new Vec3(320, -500, 640).times(unit);
        List<Shape> shapes = List.of(scaled(FLOOR, unit, offset), scaled(WALL, unit, offset));
        BakedLight baked = bake(new DrawnLevel(shapes, shapes, NO_CUT, List.of(), unit));
        assertThat(lightAt(baked, shapes.get(0), FOOT.times(unit).plus(offset), Vec3.UP))
                .isCloseTo(onFloor(bake(level(FLOOR, WALL)), FOOT), within(0.01));
    }

    private static Box scaled(Box box, double scale, Vec3 offset) {
        return new Box(
                box.center().times(scale).plus(offset),
                box.axes(),
                box.halfExtents().times(scale));
    }

    @Test
    void aVastGroundIsBakedFinelyAroundWhatStandsOnItAndStaysWhole() {
        Box ground = box(-5000, -1, -5000, 5000, 0, 5000);
        BakedLight baked = bake(level(ground, WALL));
        assertThat(lightAt(baked, ground, FOOT, Vec3.UP))
                .isCloseTo(onFloor(bake(level(FLOOR, WALL)), FOOT), within(0.01));
        assertThat(baked.facesOf(ground).stream()
                        .filter(lit -> lit.face().normal().y() > 0.99)
                        .flatMap(lit -> lit.face().polygons().stream())
                        .mapToDouble(Polygons::area)
                        .sum())
                .isCloseTo(1e8, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 3000, 30_000})
    void aLargerLevelIsBakedMoreCoarselyWithinTheBudgets(int count) {
        DrawnLevel level = scattered(count);
        BakeSettings settings = BakeSettings.of(level).orElseThrow();
        List<Face> faces = level.receivers().stream()
                .filter(shape -> BakeSettings.sizeOf(shape) >= settings.minSize())
                .flatMap(shape -> Faces.of(shape, settings).stream())
                .toList();
        double rays =
                faces.stream().mapToDouble(Face::sampleCount).sum() * (settings.ambientRays() + settings.sunRays());
        assertThat(rays).isBetween(0.25 * BakeSettings.MAX_RAYS, 1.05 * BakeSettings.MAX_RAYS);
        assertThat((double) faces.size()).isLessThanOrEqualTo(BakeSettings.MAX_FACES);
    }

    @Test
    void aLevelBeyondTheBudgetsIsLeftUnbaked() {
        DrawnLevel level = scattered(100_000);
        BakedLight baked = bake(level);
        assertThat(baked.isBakedFrom(level)).isTrue();
        assertThat(level.receivers()).allMatch(shape -> baked.facesOf(shape).isEmpty());
    }

    private static DrawnLevel scattered(int count) {
        TestRandom random = new TestRandom(count);
        double half = 2 * Math.sqrt(count);
        List<Shape> shapes = new ArrayList<>(List.of(box(-half, -1, -half, half, 0, half)));
        for (int i = 0; i < count; i++) {
            shapes.add(new Box(random.vector(-half, half).withY(0.5), Basis.ofYaw(i), random.vector(0.25, 1.5)));
        }
        return level(shapes.toArray(Shape[]::new));
    }

    @Test
    void flatAndEmptyShapesAreBakedWithoutHoles() {
        List<Shape> shapes = List.of(
                FLOOR,
                box(1, 0, 1, 1, 0, 1),
                box(2, 0, 2, 2, 2, 5),
                box(-3, 0, 2, -3 + 1e-12, 2, 5),
                new Capsule(Vec3.UP, Basis.WORLD, 1, 0),
                placed(TestMeshes.ofBoxes(false, box(-5, 0, -5, -1, 2, -5))));
        BakedLight baked = bake(level(shapes.toArray(Shape[]::new)));
        for (Shape shape : shapes) {
            for (LitFace lit : baked.facesOf(shape)) {
                assertThat(lit.uniformLight()).isBetween(0.2, 1.0);
                for (float light : lit.filtered()) {
                    assertThat(lit.isUniform() || (light > 0.2 && light <= 1)).isTrue();
                }
            }
        }
        Vec3 foot = new Vec3(-3, 0, -5.25);
        assertThat(onFloor(baked, foot))
                .isLessThan(1)
                .isCloseTo(onFloor(bake(level(FLOOR, box(-5, 0, -5, -1, 2, -4.9))), foot), within(0.01));
    }

    @Test
    void aCancelledBakeStopsInTheMiddleOfAFace() {
        Task task = new Task();
        Progress cancelsEarly = fraction -> {
            task.report(fraction);
            if (fraction > 0.1) {
                task.cancel();
            }
        };
        assertThatThrownBy(() -> LightBaker.bake(level(FLOOR), BakedLight.NONE, cancelsEarly))
                .isInstanceOf(CancellationException.class);
        assertThat(task.fraction()).isLessThan(0.6);
    }
}
