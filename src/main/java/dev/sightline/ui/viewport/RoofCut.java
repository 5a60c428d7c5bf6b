package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.ViewSettings;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the cutaway height, and the openings to make where one height cannot uncover everyone. */
final class RoofCut {
    /** The cutaway leaves this many metres of wall above a head. */
    private static final double ABOVE_HEAD = 0.8;

    private static final double UNDER_CEILING = 0.05;
    /** A roof that the cut cannot reach is opened between these distances around a guard under it, in metres. */
    private static final double MIN_OPENING_RADIUS = 4;

    private static final double MAX_OPENING_RADIUS = 10;
    /** An opening leaves this many metres of floor around a guard who stands higher up. */
    private static final double KEPT_FLOOR_RADIUS = 2;

    private static final int MAX_OPENINGS = 24;

    private RoofCut() {}

    /**
     * The height that uncovers the most guards, and then the most of the others, of those that are above the head of
     * every guard. It is no cut at all unless a cut uncovers someone.
     */
    static double heightFor(List<Subject> guards, List<Subject> others) {
        double lowest = lowestFor(guards);
        // The stream starts with no cut, and the heights then fall, so a tie goes to the one that removes least.
        return Stream.concat(
                        Stream.of(ViewSettings.NO_CUT),
                        Stream.concat(guards.stream(), others.stream())
                                .filter(Subject::isRoofed)
                                .map(subject -> Math.max(lowest, above(subject)))
                                .distinct()
                                .sorted(Comparator.reverseOrder()))
                .map(cut -> Map.entry(cut, (others.size() + 1) * countShown(guards, cut) + countShown(others, cut)))
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .orElseThrow()
                .getKey();
    }

    /** A height for guards that are hidden by tall walls rather than by a roof. */
    static double aboveAll(List<Subject> guards) {
        return guards.stream().mapToDouble(RoofCut::above).max().orElse(ViewSettings.NO_CUT);
    }

    private static double lowestFor(List<Subject> guards) {
        return guards.stream()
                .filter(Subject::needsItsFloor)
                .mapToDouble(guard -> Math.min(guard.head() + UNDER_CEILING, guard.ceiling() - UNDER_CEILING))
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    }

    private static double above(Subject subject) {
        return Math.min(subject.top() + ABOVE_HEAD, subject.ceiling() - UNDER_CEILING);
    }

    private static long countShown(List<Subject> subjects, double cut) {
        return subjects.stream()
                .filter(subject -> (cut >= subject.chest().y() || !subject.needsItsFloor()) && !isCovered(subject, cut))
                .count();
    }

    private static boolean isCovered(Subject subject, double cut) {
        return subject.isRoofed() && subject.ceiling() <= cut;
    }

    /**
     * An opening over each guard who is still under a roof at this cut. It takes in what the guard watches, and leans
     * toward the camera, which moves by {@code towardCamera} in XZ for each metre that it rises.
     */
    static Openings openingsFor(List<Subject> guards, double cut, Vec3 towardCamera) {
        return new Openings(guards.stream()
                .filter(guard -> isCovered(guard, cut))
                .limit(MAX_OPENINGS)
                .flatMap(guard -> openingOver(guard, guards, cut, towardCamera).stream())
                .toList());
    }

    private static Optional<Aabb> openingOver(Subject guard, List<Subject> guards, double cut, Vec3 towardCamera) {
        double bottom = above(guard);
        Aabb at = Aabb.around(guard.feet(), Vec3.ZERO);
        double rise = Math.min(MAX_OPENING_RADIUS, Math.min(cut, guard.ceiling() + 6) - bottom);
        Aabb area = guard.bounds()
                .intersection(at.expanded(MAX_OPENING_RADIUS))
                .union(at.expanded(MIN_OPENING_RADIUS))
                .union(at.translated(towardCamera.times(rise)).expanded(MIN_OPENING_RADIUS));
        Optional<Aabb> opening =
                Optional.of(new Aabb(area.minX(), bottom, area.minZ(), area.maxX(), bottom + 1000, area.maxZ()));
        for (Subject other : guards) {
            if (other.needsItsFloor() && other.feet().y() > bottom - 0.3) {
                Aabb floor = Aabb.around(other.feet(), Vec3.ZERO).expanded(KEPT_FLOOR_RADIUS);
                opening = opening.flatMap(
                        box -> box.accepts(floor) ? shrunk(box, floor, guard.feet()) : Optional.of(box));
            }
        }
        return opening;
    }

    /** The largest part of a box that lies to one side of a floor and is still over a point. */
    private static Optional<Aabb> shrunk(Aabb box, Aabb floor, Vec3 point) {
        return Stream.of(0, 2)
                .flatMap(axis -> Stream.of(
                        point.get(axis) < floor.min().get(axis)
                                ? Aabb.of(List.of(
                                        box.min(),
                                        box.max().with(axis, floor.min().get(axis))))
                                : Aabb.EMPTY,
                        point.get(axis) > floor.max().get(axis)
                                ? Aabb.of(
                                        List.of(box.min().with(axis, floor.max().get(axis)), box.max()))
                                : Aabb.EMPTY))
                .filter(part -> !part.isEmpty())
                .max(Comparator.comparingDouble(
                        part -> part.size().x() * part.size().z()));
    }

    /** The ids of solids that lie around the whole level, such as a skybox. Cutting one would only show its cap. */
    static Set<String> enclosingSolids(World world, Predicate<Body> isScenery, List<Subject> guards) {
        Level level = world.level();
        return guards.stream()
                .flatMap(guard -> world.bodiesIn(Aabb.around(guard.chest(), Vec3.ZERO), Bvh.ALL_LAYERS).stream()
                        .filter(body -> encloses(body.shape(), guard)))
                .distinct()
                .filter(isScenery)
                // Hiding an entity hides its subtree, which must hold nothing else.
                .filter(body -> world.subtreeBodies(body.entity()).size() == 1
                        && guards.stream()
                                .noneMatch(guard -> level.hierarchy().isInSubtree(guard.entity(), body.entity())))
                .map(body -> level.id(body.entity()))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** A guard that is merely stuck in a wall or a crate is a mistake to be seen, so the solid must be far larger. */
    private static boolean encloses(Shape shape, Subject guard) {
        return IntStream.range(0, 4)
                .mapToObj(i -> guard.feet().withY(guard.head()).plusScaled(Degrees.heading(90 * i), MIN_OPENING_RADIUS))
                .allMatch(point -> shape.contains(point.x(), point.y(), point.z()));
    }
}
