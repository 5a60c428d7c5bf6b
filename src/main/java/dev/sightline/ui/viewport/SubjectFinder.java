package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.AabbFilter;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Destination;
import dev.sightline.overlay.RecordedProps;
import dev.sightline.overlay.RuleRegion;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Range;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a frame's guards, targets and waypoints, and casts rays for the floor and the ceiling of each. */
final class SubjectFinder {
    /** Anything larger, in metres, is a piece of the level even if a sensor looks for it or is mounted on it. */
    private static final double MAX_CHARACTER_SIZE = 8;
    /** A floor further down than this, in metres, is a kill plane or a valley, and not what a camera watches. */
    private static final double MAX_DROP = 15;

    private static final double MAX_STOREY_HEIGHT = 7;
    /** Less than the distance by which the rays of a camera that looks down start below it. */
    private static final double MAX_SUNK = 0.1;
    /** A roof covers most of a circle of this radius, in metres. */
    private static final double ROOF_RADIUS = 0.9;
    /** A sensor may reach for kilometres, but only this many metres of that are framed. */
    private static final double MAX_REACH = 30;

    private static final int MAX_SUBJECTS = 400;

    private final Frame frame;
    private final World world;
    private final Level level;
    private final Map<Integer, List<SensorView>> viewsByOwner = new TreeMap<>();
    private final Set<Integer> targets = new TreeSet<>();
    private final BitSet characterParts = new BitSet();
    private final Raycaster caster = new Raycaster();
    private final Ray ray = new Ray();

    SubjectFinder(Frame frame) {
        this.frame = frame;
        world = frame.world();
        level = frame.level();
        targets.addAll(frame.listedTargets());
        for (Frame.SensorScan scan : frame.scans()) {
            ResolvedSensor sensor = scan.view().resolvedSensor();
            int guard = level.isAgentDriven(sensor.owner()) || isCharacterSized(sensor.owner())
                    ? sensor.owner()
                    : sensor.observer();
            viewsByOwner.computeIfAbsent(guard, first -> new ArrayList<>()).add(scan.view());
        }
        // With no sensor to say what the targets are, the conventional name has to do.
        int targetLayers = frame.scans().isEmpty() ? level.scene().layerBit("Player") : frame.targetLayers();
        level.activeEntities()
                .filter(entity -> frame.scans().isEmpty() && level.name(entity).equalsIgnoreCase("Player"))
                .forEach(targets::add);
        world.bodiesIn(AabbFilter.EVERYWHERE, targetLayers).stream()
                // A slab is a floor tile on a layer that a sensor happens to look for.
                .filter(body -> !body.trigger() && !isSlab(body.bounds().size()))
                .limit(MAX_SUBJECTS)
                .forEach(body -> targets.add(body.entity()));
        frame.agents().stream()
                .filter(agent -> !RecordedProps.isProp(level, agent))
                .forEach(targets::add);
        targets.removeIf(
                entity -> viewsByOwner.containsKey(entity) || !world.isPresent(entity) || !isCharacterSized(entity));
        Stream.concat(viewsByOwner.keySet().stream().filter(this::isCharacterSized), targets.stream())
                .forEach(entity -> level.hierarchy().subtree(entity).forEach(characterParts::set));
    }

    private static boolean isSlab(Vec3 size) {
        return 3 * size.y() < Math.min(size.x(), size.z());
    }

    private Aabb solidBounds(int entity) {
        return world.subtreeBodies(entity).stream()
                .filter(body -> !body.trigger())
                .map(Body::bounds)
                .reduce(Aabb.EMPTY, Aabb::union);
    }

    private boolean isCharacterSized(int entity) {
        return solidBounds(entity).size().maxComponent() < MAX_CHARACTER_SIZE;
    }

    boolean isScenery(Body body) {
        return level.isScenery(body) && !characterParts.get(body.entity());
    }

    List<Subject> guards() {
        return evenSample(List.copyOf(viewsByOwner.keySet()))
                .map(this::subjectOf)
                .toList();
    }

    /** The targets, and the agents that are not guards. */
    List<Subject> targets() {
        return evenSample(List.copyOf(targets)).map(this::subjectOf).toList();
    }

    /** The guards and agents among some entities, each of which may also be a part of one. */
    List<Subject> among(List<Integer> entities) {
        return evenSample(Stream.concat(viewsByOwner.keySet().stream(), targets.stream())
                        .filter(character -> entities.stream()
                                .anyMatch(entity -> level.hierarchy().isInSubtree(character, entity)
                                        || level.hierarchy().isInSubtree(entity, character)))
                        .toList())
                .map(this::subjectOf)
                .toList();
    }

    /** The waypoints of these subjects' routes. */
    List<Subject> waypointsOf(List<Subject> walkers) {
        List<Vec3> points = frame.agents().stream()
                .filter(agent ->
                        walkers.stream().anyMatch(each -> level.hierarchy().isInSubtree(each.entity(), agent)))
                .flatMap(agent -> level.entity(agent).route().stream())
                .flatMap(route -> route.waypoints().stream())
                .flatMap(waypoint -> Destination.of(world, waypoint).stream())
                .map(Destination::position)
                .toList();
        return evenSample(points)
                .map(point -> place(-1, point.plus(0, 0.5, 0), point.y(), Aabb.EMPTY, Aabb.around(point, Vec3.ZERO)))
                .toList();
    }

    private static <T> Stream<T> evenSample(List<T> all) {
        int count = Math.min(all.size(), MAX_SUBJECTS);
        return IntStream.range(0, count).mapToObj(i -> all.get((int) ((long) i * all.size() / count)));
    }

    private Subject subjectOf(int entity) {
        List<SensorView> views = viewsByOwner.getOrDefault(entity, List.of());
        // A guard's own collider says best where it stands. Those of its children may be a weapon or a view cone.
        Aabb body = world.body(entity)
                .filter(own -> !own.trigger() && own.bounds().size().y() >= 1)
                .map(Body::bounds)
                .or(() -> Optional.of(solidBounds(entity)))
                .filter(bounds -> bounds.size().maxComponent() < MAX_CHARACTER_SIZE)
                .orElse(Aabb.EMPTY);
        Vec3 pivot = world.pose(entity).position();
        Vec3 eye = views.isEmpty() ? pivot : RuleRegion.viewpointOf(views.get(0));
        // The rays start inside the storey. A pivot may be a little under the floor, and an eye in the ceiling.
        Vec3 inside;
        if (body.size().y() >= 1) {
            inside = body.center();
        } else if (level.isAgentDriven(entity) || views.isEmpty()) {
            inside = eye.withY(Math.max(eye.y(), pivot.y() + 0.5));
        } else {
            Vec3 forward = views.get(0).frame().forward();
            inside = forward.y() < -0.15 ? eye.plusScaled(forward, 0.2).plus(0, -0.1, 0) : eye.plus(0, 0.002, 0);
        }
        Aabb limit = Aabb.around(eye, Vec3.ONE.times(MAX_REACH));
        Aabb bounds = views.stream()
                .map(view -> CameraFraming.volumeBounds(view).intersection(limit))
                .filter(volume -> !volume.isEmpty())
                .reduce(body.including(eye), Aabb::union);
        return place(entity, inside, eye.y(), body, bounds);
    }

    private Subject place(int entity, Vec3 inside, double eye, Aabb body, Aabb bounds) {
        double drop = cast(inside, Vec3.UP.times(-1), MAX_DROP);
        // A surface just above is a ceiling if a floor lies a storey below. Otherwise it is a floor that it has sunk
        // into.
        double rise = drop > MAX_STOREY_HEIGHT && body.isEmpty() ? cast(inside, Vec3.UP, MAX_SUNK) : Ray.MISS;
        double floor;
        if (rise != Ray.MISS) {
            floor = inside.y() + rise;
        } else if (drop != Ray.MISS) {
            floor = inside.y() - drop;
        } else {
            floor = Math.min(
                    body.minY(),
                    entity < 0 ? eye : world.pose(entity).position().y());
        }
        double top = Math.max(eye, body.isEmpty() ? floor + 1.6 : body.maxY());
        boolean hangs = (body.isEmpty() ? eye - Subject.PERSON_HEIGHT : body.minY()) > floor + 0.6;
        double head = hangs ? floor + Subject.PERSON_HEIGHT : top;
        Vec3 from = inside.withY(floor + Math.max(0.6, 0.75 * (head - floor)));
        // What a camera is mounted on, or a shelf under it, is not the ceiling.
        Vec3 start = hangs && inside.y() > from.y() ? inside : from;
        double ceiling = start.y() + cast(start, Vec3.UP, Range.WORLD_LIMIT);
        boolean roofed = ceiling != Ray.MISS
                && IntStream.range(0, 8)
                                .mapToObj(i -> start.plusScaled(Degrees.heading(45 * i + 10), ROOF_RADIUS))
                                .filter(this::isCovered)
                                .count()
                        >= 4;
        Vec3 feet = inside.withY(floor);
        return new Subject(
                entity,
                feet,
                head,
                top,
                ceiling,
                roofed,
                hangs,
                bounds.including(feet).including(feet.withY(head)));
    }

    private boolean isCovered(Vec3 point) {
        return cast(point, Vec3.UP, Range.WORLD_LIMIT) != Ray.MISS;
    }

    private double cast(Vec3 from, Vec3 direction, double limit) {
        return caster.cast(
                world,
                ray.set(from, direction),
                limit,
                Bvh.ALL_LAYERS,
                body -> isScenery(body) && !ray.startsInside(body.shape()));
    }
}
