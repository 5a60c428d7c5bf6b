package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Scene;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.shading.ActorScale;
import dev.sightline.ui.shading.MeshFloors;
import dev.sightline.ui.shading.Storeys;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a level's static bodies into floors, walls, cover and glass, and finds its storeys. Many games keep everything
 * on one layer, so it goes by shape as well as by layer. Lengths are in metres at the scale of the level's people.
 */
final class SurfaceClassifier {
    private static final double MIN_FLOOR_WIDTH = 1.5;
    private static final double MIN_TILE_WIDTH = 0.75;
    private static final double MAX_SLAB = 0.6;
    /** A slab is no thicker than this fraction of its width. */
    private static final double SLAB_RATIO = 0.26;

    private static final double STEP_HEIGHT = 0.35;
    private static final double FLUSH = 0.15;
    /** Anything lower than this is cover, however long it is. */
    private static final double LOW_COVER = 1.45;
    /** A crate or a barrel is no larger than this in any direction. */
    private static final double MAX_CRATE = 2.3;

    private static final int OCTAVES = 12;
    private static final int BINS_PER_OCTAVE = 12;

    /**
     * The static bodies that are drawn, and what decides their surfaces.
     *
     * @param timed the bodies that appear or vanish
     * @param opaqueLayers the layers that block some sensor
     * @param groundLayers the layers that agents walk on and that are no obstacles
     * @param hasTerraces whether equal blocks side by side are a floor. In an imported grid map they are a thick wall.
     */
    record Bodies(
            List<Body> fixed,
            List<Body> timed,
            int opaqueLayers,
            int groundLayers,
            ActorScale actors,
            boolean hasTerraces) {}

    /** The floors that were found in each mesh are of use to the next classification. */
    record Result(List<StaticShape> shapes, Storeys storeys, Map<Shape, MeshFloors> meshFloors) {}

    private final Bodies bodies;
    private final ActorScale actors;
    private final double unit;
    private final double wallHeight;
    /** The layer with the most wall on it, or every layer if there are no walls. */
    private final int wallLayers;

    /** Each fixed body's {@link #uprightSize}, and which of them are floors. */
    private final List<Vec3> sizes;

    private final BitSet floors;
    private final Map<Shape, MeshFloors> meshFloors = new HashMap<>();
    /** The area of level floor at each height. */
    private final Map<Double, Double> areas = new TreeMap<>();

    /** The heights of wide floors, on which cover stands. */
    private final NavigableSet<Double> floorHeights = new TreeSet<>();
    /** The bounds of ramps and steps, by the height of their tops. */
    private final NavigableMap<Double, List<Aabb>> climbs = new TreeMap<>();

    static Result classify(Bodies bodies, Map<Shape, MeshFloors> known) {
        return new SurfaceClassifier(bodies, known).classify();
    }

    private SurfaceClassifier(Bodies bodies, Map<Shape, MeshFloors> known) {
        this.bodies = bodies;
        sizes = bodies.fixed().stream()
                .map(body -> uprightSize(body.shape().orientedBounds()))
                .toList();
        wallHeight = wallHeight();
        actors = bodies.actors().fittedTo(wallHeight);
        unit = actors.unit();
        floors = Stairs.stepsAmong(bodies.fixed(), sizes, unit);
        double[] wallAreas = new double[Scene.MAX_LAYERS];
        for (int i = 0; i < sizes.size(); i++) {
            Body body = bodies.fixed().get(i);
            Vec3 size = sizes.get(i);
            if (body.trigger()) {
                continue;
            }
            if (floors.get(i) || isFloor(body, size)) {
                if (floors.get(i) || !isLevel(body)) {
                    climbs.computeIfAbsent(body.bounds().maxY(), first -> new ArrayList<>())
                            .add(body.bounds());
                }
                floors.set(i);
                addArea(body, size);
                continue;
            }
            if (size.y() > LOW_COVER * unit) {
                wallAreas[Integer.numberOfTrailingZeros(body.layer())] += sideArea(size);
            }
            if (body.shape() instanceof MeshInstance mesh && !isCrate(size)) {
                addFloorsOf(mesh, known.get(mesh));
            }
        }
        int most = IntStream.range(0, wallAreas.length)
                .reduce((best, next) -> wallAreas[next] > wallAreas[best] ? next : best)
                .orElseThrow();
        wallLayers = wallAreas[most] > 0 ? 1 << most : Bvh.ALL_LAYERS;
        floorHeights.addAll(Storeys.of(areas, actors).heights());
        floorHeights.addAll(actors.feet());
    }

    private void addFloorsOf(MeshInstance mesh, @Nullable MeshFloors known) {
        if (known != null || !Terrain.isTerrain(mesh)) {
            MeshFloors found = known != null && known.holdsFor(actors) ? known : new MeshFloors(mesh, actors);
            meshFloors.put(mesh, found);
            found.areas().forEach((height, area) -> areas.merge(height, area, Double::sum));
        }
    }

    private Result classify() {
        List<StaticShape> shapes = new ArrayList<>();
        BitSet terraces = bodies.hasTerraces() ? Terraces.among(bodies.fixed()) : new BitSet();
        for (int i = 0; i < sizes.size(); i++) {
            Body body = bodies.fixed().get(i);
            shapes.add(
                    body.trigger() || floors.get(i)
                            ? new StaticShape(body.shape(), Surface.FLOOR, body.trigger())
                            : terraces.get(i) ? terrace(body, sizes.get(i)) : obstacle(body, sizes.get(i)));
        }
        bodies.timed().forEach(body -> shapes.add(new StaticShape(body.shape(), Surface.PROP, body.trigger())));
        return new Result(shapes, Storeys.of(areas, actors), meshFloors);
    }

    /** The median height of what is not flat, weighted by the area of its side, from a histogram. It is 0 for none. */
    private double wallHeight() {
        double[] sides = new double[2 * OCTAVES * BINS_PER_OCTAVE];
        for (int i = 0; i < sizes.size(); i++) {
            Body body = bodies.fixed().get(i);
            Vec3 size = sizes.get(i);
            // A whole level in one mesh is far flatter than any one wall.
            double flat = body.shape().isConvex() ? SLAB_RATIO : 0.02;
            if (!body.trigger() && size.y() > flat * Math.min(size.x(), size.z())) {
                long bin = Math.round((Math.log(size.y()) / Math.log(2) + OCTAVES) * BINS_PER_OCTAVE);
                sides[(int) Math.max(0, Math.min(sides.length - 1, bin))] += sideArea(size);
            }
        }
        double rest = Arrays.stream(sides).sum() / 2;
        for (int bin = 0; bin < sides.length; bin++) {
            rest -= sides[bin];
            if (rest < 0) {
                return Math.pow(2, bin / (double) BINS_PER_OCTAVE - OCTAVES);
            }
        }
        return 0;
    }

    private static double sideArea(Vec3 size) {
        return size.y() * Math.max(size.x(), size.z());
    }

    /** A box's size, with the axis that is nearest to upright as y, since levels stand tiles on edge to make walls. */
    private static Vec3 uprightSize(Box box) {
        int up = uprightAxis(box);
        Vec3 half = box.halfExtents();
        return new Vec3(half.get((up + 2) % 3), half.get(up), half.get((up + 1) % 3)).times(2);
    }

    private static int uprightAxis(Box box) {
        int up = 1;
        for (int axis = 0; axis < 3; axis++) {
            up = Math.abs(box.axes().axis(axis).y())
                            > Math.abs(box.axes().axis(up).y())
                    ? axis
                    : up;
        }
        return up;
    }

    private static boolean isLevel(Body body) {
        Box box = body.shape().orientedBounds();
        return Math.abs(box.axes().axis(uprightAxis(box)).y()) > 0.995;
    }

    private void addArea(Body floor, Vec3 size) {
        if (isLevel(floor)) {
            areas.merge(floor.bounds().maxY(), size.x() * size.z(), Double::sum);
        }
    }

    /** Whether a block's top is level with a storey, or has stairs or a ramp leading onto it. */
    private boolean isReached(Body block) {
        double top = block.bounds().maxY();
        Aabb around = block.bounds().expanded(STEP_HEIGHT * unit);
        return !floorHeights.subSet(top - FLUSH * unit, top + FLUSH * unit).isEmpty()
                || climbs.subMap(top - STEP_HEIGHT * unit, top + FLUSH * unit).values().stream()
                        .flatMap(List::stream)
                        .anyMatch(around::accepts);
    }

    /** Whether a body is a slab, a ramp or a tile that is walked on, rather than an obstacle. */
    private boolean isFloor(Body body, Vec3 size) {
        double width = Math.min(size.x(), size.z());
        if (body.shape() instanceof MeshInstance) {
            // A whole level in one mesh is as flat as a slab, but has walls.
            return size.y() < MAX_SLAB * unit && size.y() < 0.3 * width && width >= MIN_TILE_WIDTH * unit;
        }
        double ground = actors.feet().isEmpty() ? 0 : actors.feet().get(0);
        boolean isTile =
                width >= MIN_TILE_WIDTH * unit && Math.abs(body.bounds().maxY() - ground) < STEP_HEIGHT * unit;
        // A thick, wide block that stands on the ground is a wall, as in a grid map.
        boolean isSlab = width >= MIN_FLOOR_WIDTH * unit
                && size.y() < SLAB_RATIO * width
                && (size.y() < MAX_SLAB * unit || Math.abs(body.bounds().minY() - ground) > STEP_HEIGHT * unit);
        return body.shape() instanceof Box && (isTile || isSlab || (body.layer() & bodies.groundLayers()) != 0);
    }

    private boolean isCrate(Vec3 size) {
        return size.maxComponent() <= MAX_CRATE * unit;
    }

    private StaticShape terrace(Body block, Vec3 size) {
        addArea(block, size);
        return new StaticShape(block.shape(), Surface.WALL, Surface.FLOOR, null, false);
    }

    /** Bodies that block no sensor are glass. Cover is low and stands on a floor, or is not on the walls' layer. */
    private StaticShape obstacle(Body body, Vec3 size) {
        Shape shape = body.shape();
        if (shape.isConvex() && (body.layer() & bodies.opaqueLayers()) == 0) {
            return new StaticShape(shape, Surface.GLASS, false);
        }
        double width = Math.min(size.x(), size.z());
        double top = body.bounds().maxY();
        Double floor = floorHeights.floor(body.bounds().minY() + STEP_HEIGHT * unit);
        double height = top - (floor == null ? body.bounds().minY() : floor);
        boolean isBlock = isCrate(size) && width > 0.4 * Math.max(size.x(), size.z());
        // Walls are often built of pieces that are shaped like crates.
        boolean isLow = height < 0.8 * wallHeight
                && height < (isBlock ? MAX_CRATE : LOW_COVER) * unit
                && width < 2 * MAX_CRATE * unit;
        boolean isBuilding = size.y() > MAX_CRATE * unit && Math.max(size.x(), size.z()) > 2 * MAX_CRATE * unit;
        Surface surface = isLow || ((body.layer() & wallLayers) == 0 && !isBuilding) ? Surface.PROP : Surface.WALL;
        MeshFloors levelFaces = shape.isConvex() ? null : meshFloors.get(shape);
        boolean isPlatform = shape instanceof Box
                && !isCrate(size)
                && width >= (surface == Surface.WALL ? MIN_FLOOR_WIDTH : MAX_CRATE) * unit
                && isReached(body);
        if (isPlatform) {
            addArea(body, size);
        }
        return new StaticShape(
                shape,
                surface,
                isPlatform || (!shape.isConvex() && !isCrate(size) && !isLow) ? Surface.FLOOR : surface,
                levelFaces,
                false);
    }
}
