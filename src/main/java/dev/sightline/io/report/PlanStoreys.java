package dev.sightline.io.report;

import dev.sightline.geometry.Vec3;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The storeys that get a plan each, and which of them a point belongs to. They are chosen greedily: the height at which
 * most is going on comes first, and another is added only for what the plans so far do not show. So a roof gets no plan,
 * and a hill needs only one.
 */
final class PlanStoreys {
    /** A place that a plan should show. Its weight is an area in square metres, or {@link #ESSENTIAL}. */
    record Place(Vec3 point, double weight) {}

    /** The weight of a place that earns a plan by itself, such as where a guard stands. */
    static final double ESSENTIAL = 1000;

    private static final double MIN_WEIGHT = 20;
    private static final int MAX_STOREYS = 6;
    private static final double BIN_HEIGHT = 0.25;

    /** A place is shown if it is no further than this from the floor that a plan has there. */
    private static final double REACH = 1.6;

    private final Scenery scenery;

    /** In the order in which they were chosen. */
    private final List<Double> heights = new ArrayList<>();

    PlanStoreys(Scenery scenery, List<Place> places, Progress progress) {
        this.scenery = scenery;
        List<Place> left = places;
        while (heights.size() < MAX_STOREYS) {
            progress.report((double) heights.size() / MAX_STOREYS);
            List<Place> heaviest = binned(left).values().stream()
                    .max(Comparator.comparingDouble(PlanStoreys::weightOf))
                    .orElse(List.of());
            if (!heights.isEmpty() && weightOf(heaviest) < MIN_WEIGHT * scenery.unit() * scenery.unit()) {
                break;
            }
            double height = heaviest.stream()
                    .mapToDouble(place -> place.point.y())
                    .sorted()
                    .skip(heaviest.size() / 2)
                    .findFirst()
                    .orElse(0);
            heights.add(height);
            left = left.stream()
                    .filter(place -> Math.abs(place.point.y() - height) > Scenery.STEP * scenery.unit()
                            && !isNear(place.point, floorAt(place.point, height)))
                    .toList();
        }
    }

    private Map<Long, List<Place>> binned(List<Place> places) {
        return places.stream()
                .collect(Collectors.groupingBy(
                        place -> Math.round(place.point.y() / (BIN_HEIGHT * scenery.unit())),
                        TreeMap::new,
                        Collectors.toList()));
    }

    private static double weightOf(List<Place> places) {
        return places.stream().mapToDouble(Place::weight).sum();
    }

    /** The storeys' heights, from the lowest up. A storey is known by its height. */
    List<Double> heights() {
        return heights.stream().sorted().toList();
    }

    private Scenery.Floor floorAt(Vec3 point, double storey) {
        return scenery.floorAt(point, storey).orElse(new Scenery.Floor(storey, true));
    }

    private boolean isNear(Vec3 point, Scenery.Floor floor) {
        return Math.abs(point.y() - floor.height()) <= REACH * scenery.unit();
    }

    /** Whether a point of a floor is on a storey's plan, and not on a roof or a ledge over it. */
    boolean isOnFloorOf(double storey, Vec3 point) {
        return Math.abs(point.y() - storey) <= Scenery.STEP * scenery.unit() || isNear(point, floorAt(point, storey));
    }

    /**
     * The storey whose floor is under a point. Several plans may show that floor, as a gallery's shows the hall below.
     * It then belongs to the storey that it is level with, or else to the one that was chosen first.
     */
    double storeyOf(Vec3 point) {
        if (heights.size() == 1) {
            return heights.get(0);
        }
        List<Scenery.Floor> floors =
                heights.stream().map(storey -> floorAt(point, storey)).toList();
        Comparator<Scenery.Floor> byHeight = Comparator.comparingDouble(Scenery.Floor::height);
        Scenery.Floor under = floors.stream()
                .filter(floor -> floor.height() <= point.y() + Scenery.STEP * scenery.unit() / 2)
                .max(byHeight)
                .orElseGet(() -> floors.stream().min(byHeight).orElseThrow());
        return ownerOf(under, floors);
    }

    /** The heights of the floors at a point in XZ, by the storeys that they belong to. */
    Map<Double, Double> ownFloorsAt(Vec3 point) {
        List<Optional<Scenery.Floor>> found =
                heights.stream().map(storey -> scenery.floorAt(point, storey)).toList();
        List<Scenery.Floor> floors = IntStream.range(0, heights.size())
                .mapToObj(i -> found.get(i).orElse(new Scenery.Floor(heights.get(i), true)))
                .toList();
        Map<Double, Double> own = new TreeMap<>();
        for (int i = 0; i < heights.size(); i++) {
            double storey = heights.get(i);
            found.get(i)
                    .filter(floor -> heights.size() == 1 || ownerOf(floor, floors) == storey)
                    .ifPresent(floor -> own.put(storey, floor.height()));
        }
        return own;
    }

    /** {@code floors} are those that each storey's plan has at the same point. */
    private double ownerOf(Scenery.Floor under, List<Scenery.Floor> floors) {
        double depth = Scenery.STOREY_DEPTH * scenery.unit();
        return IntStream.range(0, heights.size())
                .filter(i -> Math.abs(floors.get(i).height() - under.height()) <= depth)
                .mapToObj(heights::get)
                .min(Comparator.comparingDouble(
                        storey -> under.isLevel() ? Math.min(depth, Math.abs(storey - under.height())) : 0))
                .orElseThrow();
    }
}
