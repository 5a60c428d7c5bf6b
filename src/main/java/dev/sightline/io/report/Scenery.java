package dev.sightline.io.report;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Figure;
import dev.sightline.scene.Range;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.world.Body;
import dev.sightline.world.Doors;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The solid bodies that a plan draws, and the floors among them. Lengths are in metres at the scale of the people. */
final class Scenery {
    /** Whatever is no higher than this over a floor is walked over. */
    static final double STEP = 0.4;

    /** Whatever is higher than this over a floor is a wall. */
    static final double EYE_HEIGHT = 1.45;

    /** A floor that is no further than this under a storey's height is a part of that storey. */
    static final double STOREY_DEPTH = 1.2;

    private static final double PERSON_HEIGHT = 1.8;
    private static final double MIN_ENCLOSING_SIDE = 8;
    private static final double MAX_DROP = 10;
    private static final double FAR = 4 * Range.WORLD_LIMIT;
    private static final Vec3 DOWN = new Vec3(0, -1, 0);

    /** {@code isLevel} is false for a slope, and for terrain wherever it is. */
    record Floor(double height, boolean isLevel) {}

    private final World world;
    private final double unit;
    private final int opaqueLayers;
    private final List<Body> bodies;
    private final List<Body> terrains;
    private final BitSet entities = new BitSet();
    private final BitSet meshes = new BitSet();

    Scenery(World world, List<Figure> figures) {
        this.world = world;
        List<Figure> people = figures.stream()
                .filter(figure -> figure.kind() != Figure.Kind.CAMERA)
                .toList();
        unit = unitOf(people);
        opaqueLayers = ResolvedSensor.allIn(world.level()).stream()
                .mapToInt(ResolvedSensor::blockMask)
                .reduce(0, (a, b) -> a | b);
        BitSet ofFigures = new BitSet();
        figures.forEach(figure -> figure.replaced().forEach(ofFigures::set));
        bodies = world.bodiesIn((lowX, lowY, lowZ, highX, highY, highZ) -> true, Bvh.ALL_LAYERS).stream()
                .filter(body -> world.level().isScenery(body)
                        && !ofFigures.get(body.entity())
                        && Doors.doorOf(world.level(), body.entity()) < 0
                        && !encloses(body, people))
                .toList();
        bodies.forEach(body -> entities.set(body.entity()));
        bodies.forEach(body -> meshes.set(body.entity(), !body.shape().isConvex() && !isTerrain(body)));
        terrains = bodies.stream().filter(Scenery::isTerrain).toList();
    }

    /** A game may be built at any scale. Within a factor of two of life size, a metre is taken to be a metre. */
    private static double unitOf(List<Figure> people) {
        double ratio = people.stream()
                .mapToDouble(person -> person.height() / PERSON_HEIGHT)
                .sorted()
                .skip(people.size() / 2)
                .findFirst()
                .orElse(1);
        return ratio > 0 && (ratio < 0.5 || ratio > 2) ? ratio : 1;
    }

    /** A solid that people stand inside, such as a sky box, would cover the whole plan. */
    private boolean encloses(Body body, List<Figure> people) {
        Vec3 size = body.bounds().size();
        return body.shape().isConvex()
                && Math.min(size.x(), size.z()) > MIN_ENCLOSING_SIDE * unit
                && people.stream()
                        .map(person -> person.position().plus(0, person.height(), 0))
                        .anyMatch(head -> body.shape().contains(head.x(), head.y(), head.z()));
    }

    static boolean isTerrain(Body body) {
        return body.shape() instanceof MeshInstance mesh
                && mesh.mesh().heightfield().isPresent();
    }

    /** Whether a body blocks no sensor's sight, although something else does. */
    boolean isSeenThrough(Body body) {
        return opaqueLayers != 0 && (body.layer() & opaqueLayers) == 0;
    }

    /** The length that stands for a metre. */
    double unit() {
        return unit;
    }

    List<Body> bodies() {
        return bodies;
    }

    /**
     * The floor that the plan of a storey shows at a point in XZ. That is the storey's own floor if there is one, or else
     * the terrain, or else the nearest floor below, or else the nearest mesh above. So a plan follows the ground up and
     * down a hill, and never shows a roof that is over a floor.
     */
    Optional<Floor> floorAt(Vec3 point, double storey) {
        Vec3 start = point.withY(storey + STEP * unit);
        Optional<Floor> below = cast(start, DOWN, entities);
        if (below.filter(floor -> floor.height >= storey - STOREY_DEPTH * unit).isPresent()) {
            return below.map(floor -> floor.height < start.y() ? floor : new Floor(storey, true));
        }
        return terrainAt(point).or(() -> below).or(() -> meshFloorOver(start));
    }

    /** What is met from below may be the ground's only face, or the underside of a slab that has the floor on top. */
    private Optional<Floor> meshFloorOver(Vec3 start) {
        return cast(start, Vec3.UP, meshes)
                .flatMap(met -> meetsBackFace(start, Vec3.UP)
                        ? Optional.of(met)
                        : cast(start.withY(met.height + STOREY_DEPTH * unit), DOWN, meshes));
    }

    /** The height of the first surface under a point. It is the point's own inside a solid. */
    Optional<Double> heightUnder(Vec3 point) {
        return cast(point, DOWN, entities).map(Floor::height);
    }

    /** Where someone's feet would come to rest, if there is a floor not far under them. */
    Vec3 dropped(Vec3 feet) {
        Vec3 knee = feet.plus(0, STEP * unit, 0);
        return heightUnder(knee)
                .filter(height -> height < knee.y() && height > feet.y() - MAX_DROP * unit)
                .map(feet::withY)
                .orElse(feet);
    }

    /** Whether a point sees the backs of a mesh's faces above it, and on two opposite sides. */
    boolean isInsideMesh(Vec3 point) {
        return meetsBackFace(point, Vec3.UP)
                && Stream.of(Vec3.RIGHT, Vec3.FORWARD)
                        .anyMatch(side -> meetsBackFace(point, side) && meetsBackFace(point, side.times(-1)));
    }

    private boolean meetsBackFace(Vec3 start, Vec3 direction) {
        if (meshes.isEmpty()) {
            return false;
        }
        Raycaster raycaster = new Raycaster();
        Ray ray = new Ray().set(start, direction);
        double distance = raycaster.cast(world, ray, FAR, Bvh.ALL_LAYERS, body -> meshes.get(body.entity()));
        return distance != Ray.MISS
                && raycaster.hit().shape().cast(ray.hitsBackFaces(false), distance + 1e-4 * unit) == Ray.MISS;
    }

    private Optional<Floor> cast(Vec3 start, Vec3 direction, BitSet among) {
        Raycaster raycaster = new Raycaster();
        Ray ray = new Ray().set(start, direction);
        double distance = raycaster.cast(world, ray, FAR, Bvh.ALL_LAYERS, body -> among.get(body.entity()));
        return distance == Ray.MISS
                ? Optional.empty()
                : Optional.of(new Floor(
                        start.y() + direction.y() * distance,
                        !isTerrain(raycaster.hit())
                                && Math.abs(raycaster.normal(ray, distance).y()) > 0.9999));
    }

    private Optional<Floor> terrainAt(Vec3 point) {
        for (Body terrain : terrains) {
            double top = terrain.bounds().maxY() + 1;
            double distance = terrain.shape().cast(new Ray().set(point.withY(top), DOWN), FAR);
            if (distance != Ray.MISS) {
                return Optional.of(new Floor(top - distance, false));
            }
        }
        return Optional.empty();
    }
}
