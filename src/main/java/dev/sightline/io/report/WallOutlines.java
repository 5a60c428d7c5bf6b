package dev.sightline.io.report;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.PolygonClipper;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Wireframes;
import dev.sightline.task.Progress;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts a storey's walls and cover out of the scenery, as an architect's plan does. Whatever reaches eye height is a wall,
 * and whatever only reaches the knee is cover. Both are measured from the storey's height, or else from the floor under
 * the body, which differs on a hill. A box or a capsule is filled, and a mesh, which has no inside, is outlined.
 */
final class WallOutlines {
    /** In the order of drawing. The style sheet has a class for each. */
    private enum Layer {
        STEPS("steps"),
        COVER("cover"),
        COVER_MESH("cover outline"),
        GLASS("glass"),
        GLASS_MESH("glass outline"),
        WALL("wall"),
        WALL_MESH("wall outline");

        private final String style;

        Layer(String style) {
            this.style = style;
        }
    }

    /** A face whose normal has a greater Y than this is a floor or a ceiling. */
    private static final double MAX_WALL_NORMAL_Y = 0.64;

    /** How far beside a face the floor is looked for. */
    private static final double CLEARANCE = 0.05;

    private final Scenery scenery;
    private final PlanStoreys storeys;
    private final double storey;
    private final Projection projection;
    private final double knee;
    private final double eye;
    private final Map<Layer, SvgPath> paths = new EnumMap<>(Layer.class);

    private WallOutlines(Scenery scenery, PlanStoreys storeys, double storey, Projection projection) {
        this.scenery = scenery;
        this.storeys = storeys;
        this.storey = storey;
        this.projection = projection;
        knee = Scenery.STEP * scenery.unit();
        eye = Scenery.EYE_HEIGHT * scenery.unit();
    }

    static WallOutlines of(
            Scenery scenery, PlanStoreys storeys, double storey, Projection projection, Progress progress) {
        WallOutlines walls = new WallOutlines(scenery, storeys, storey, projection);
        Aabb region = projection.region();
        List<Body> bodies = scenery.bodies().stream()
                .filter(body -> region.accepts(body.bounds()) && !Scenery.isTerrain(body))
                .toList();
        for (int i = 0; i < bodies.size(); i++) {
            double done = (double) i / bodies.size();
            progress.report(done);
            if (bodies.get(i).shape() instanceof MeshInstance mesh) {
                for (int index = 0; index < mesh.mesh().triangleCount(); index++) {
                    if (index % 4096 == 4095) {
                        progress.report(done);
                    }
                    Triangle triangle = mesh.triangle(index);
                    if (region.accepts(triangle.bounds())) {
                        walls.addTriangle(triangle, scenery.isSeenThrough(bodies.get(i)));
                    }
                }
            } else {
                walls.addSolid(bodies.get(i));
            }
        }
        return walls;
    }

    /** What can have floor on top of it, and so is drawn under a heat map. */
    List<Element> low() {
        return shapesOf(EnumSet.range(Layer.STEPS, Layer.COVER_MESH));
    }

    boolean hasGlass() {
        return paths.containsKey(Layer.GLASS) || paths.containsKey(Layer.GLASS_MESH);
    }

    List<Element> tall() {
        return shapesOf(EnumSet.range(Layer.GLASS, Layer.WALL_MESH));
    }

    private List<Element> shapesOf(Set<Layer> layers) {
        return paths.entrySet().stream()
                .filter(entry ->
                        layers.contains(entry.getKey()) && !entry.getValue().isEmpty())
                .map(entry -> entry.getValue().toElement().styled(entry.getKey().style))
                .toList();
    }

    private SvgPath path(Layer layer) {
        return paths.computeIfAbsent(layer, first -> new SvgPath());
    }

    private boolean standsOn(double floor, Aabb bounds) {
        return bounds.maxY() > floor + knee && bounds.minY() < floor + eye;
    }

    /** What the bounds stand on: the storey's height, or else the lowest floor at these points if it is this storey's. */
    private Optional<Double> floorOf(Aabb bounds, Stream<Vec3> around) {
        return standsOn(storey, bounds)
                ? Optional.of(storey)
                : around.flatMap(point -> scenery.floorAt(point, storey).stream())
                        .map(Scenery.Floor::height)
                        .min(Double::compare)
                        .filter(floor -> standsOn(floor, bounds)
                                && storeys.storeyOf(bounds.center().withY(floor)) == storey);
    }

    private void addTriangle(Triangle triangle, boolean isGlass) {
        Vec3 normal = triangle.normal();
        Aabb bounds = triangle.bounds();
        if (Math.abs(normal.y()) > MAX_WALL_NORMAL_Y) {
            return;
        }
        Vec3 middle = triangle.a().plus(triangle.b()).plus(triangle.c()).times(1.0 / 3);
        Vec3 aside = normal.times(CLEARANCE * scenery.unit());
        floorOf(bounds, Stream.of(middle.plus(aside), middle.minus(aside))).ifPresent(floor -> {
            addCut(triangle, floor + eye, isGlass ? Layer.GLASS_MESH : Layer.WALL_MESH);
            addCut(triangle, floor + knee, isGlass ? Layer.GLASS_MESH : Layer.COVER_MESH);
        });
    }

    /** Adds the segment in which a level plane cuts a triangle. It runs the same way round as its neighbours' do. */
    private void addCut(Triangle triangle, double height, Layer layer) {
        List<Vec3> ends = new ArrayList<>();
        for (int corner = 0; corner < 3; corner++) {
            Vec3 from = triangle.corner(corner);
            Vec3 to = triangle.corner((corner + 1) % 3);
            if ((from.y() < height) != (to.y() < height)) {
                ends.add(from.y() < height ? 0 : ends.size(), from.lerp(to, (height - from.y()) / (to.y() - from.y())));
            }
        }
        if (ends.size() == 2) {
            path(layer).addSegment(projection.point(ends.get(0)), projection.point(ends.get(1)));
        }
    }

    private void addSolid(Body body) {
        Aabb bounds = body.bounds();
        floorOf(bounds, Stream.of(bounds.center())).ifPresent(floor -> {
            Layer layer = body.shape() instanceof Box box && (isRamp(box) || isStep(box))
                    ? Layer.STEPS
                    : scenery.isSeenThrough(body)
                            ? Layer.GLASS
                            : bounds.maxY() > floor + eye ? Layer.WALL : Layer.COVER;
            List<Vec3> points = body.shape() instanceof Box box
                    ? pointsBetween(box, floor + knee, floor + eye)
                    : pointsOf((Capsule) body.shape());
            // Each is outlined by itself, so that crates in a row and the steps of a stair stay apart.
            path(layer).addConvexHull(projection.points(points));
        });
    }

    private static List<Vec3> pointsBetween(Box box, double low, double high) {
        return Wireframes.faces(box).stream()
                .map(face -> PolygonClipper.inside(face, point -> low - point.y()))
                .flatMap(face -> PolygonClipper.inside(face, point -> point.y() - high).stream())
                .toList();
    }

    private static List<Vec3> pointsOf(Capsule capsule) {
        return Stream.of(capsule.capCenter(-1), capsule.capCenter(1))
                .flatMap(center -> Wireframes.circle(center, capsule.radius()).stream())
                .toList();
    }

    /** A ramp is a slab whose broad side slopes gently. */
    private static boolean isRamp(Box box) {
        int thinnest = IntStream.range(0, 3)
                .reduce((a, b) -> box.halfExtents().get(b) < box.halfExtents().get(a) ? b : a)
                .orElseThrow();
        double up = Math.abs(box.axes().axis(thinnest).y());
        return up > MAX_WALL_NORMAL_Y && up < 0.995;
    }

    /** A step has a slightly lower surface along one long side, and one at least as high along the other. */
    private boolean isStep(Box box) {
        Vec3 half = box.halfExtents();
        int across = half.x() <= half.z() ? 0 : 2;
        double top = box.bounds().maxY();
        Vec3 middle = box.center().withY(top + knee);
        Vec3 aside = box.axes().axis(across).withY(0).times(half.get(across) + CLEARANCE * scenery.unit());
        List<Double> rises = Stream.of(middle.plus(aside), middle.minus(aside))
                .flatMap(point -> scenery.heightUnder(point).stream())
                .map(height -> (height - top) / knee)
                .sorted()
                .toList();
        return rises.size() == 2 && rises.get(0) > -1 && rises.get(0) < -0.1 && rises.get(1) > -0.1 && rises.get(1) < 1;
    }
}
