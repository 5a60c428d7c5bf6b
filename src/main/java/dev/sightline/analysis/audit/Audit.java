package dev.sightline.analysis.audit;

import dev.sightline.analysis.Floors;
import dev.sightline.analysis.StandIn;
import dev.sightline.analysis.bulk.AnalysisRefusal;
import dev.sightline.analysis.bulk.Crew;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.Lookout;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Compares the game's sensor with its precise reference over all the floors that either reaches. It samples a square XZ
 * lattice, places the proxy on each floor at each point, and records whether the two verdicts agree. It needs no
 * navigation grid. Immutable.
 */
public final class Audit {
    private static final double FINEST_SPACING = 0.1;
    private static final double MOST_COLUMNS = 16_000;
    private static final double STEP_HEIGHT = 0.35;

    /** The result for the proxy on one floor, at column {@code i} and row {@code j} of the lattice. */
    public record Place(int i, int j, Floors.Floor floor, Agreement agreement) {}

    private record Hand(Spotter spotter, Floors floors) {}

    private final Twins twins;
    private final Figure figure;
    private final boolean crouched;
    private final double lift;
    private final double spacing;
    private final List<Place> places;

    public Audit(Twins twins, Figure figure, boolean crouched, Progress progress) {
        this.twins = twins;
        this.figure = figure;
        this.crouched = crouched;
        Level level = twins.level();
        if (!figure.isSoughtBy(twins.game())) {
            throw new AnalysisRefusal("The sensor of " + sensor().label()
                    + (twins.game().watcher().isEnabled()
                            ? " does not look for " + level.name(figure.entity()) + "."
                            : " is disabled."));
        }
        Set<Integer> family = level.hierarchy().family(figure.entity()).boxed().collect(Collectors.toSet());
        Vec3 feet = StandIn.of(twins.game().watcher().in(new World(level)), family, entity -> false)
                .feet();
        lift = figure.home().y() - feet.y();
        // A scene without floor colliders is treated as having an infinite flat floor.
        double ground = floors().under(feet.plus(0, 0.1, 0), 0.2).isEmpty() ? feet.y() : Double.NaN;
        List<Lookout> both = List.of(new Lookout(0, twins.game(), figure), new Lookout(1, twins.truth(), figure));
        Aabb reach = both.get(0).reach().union(both.get(1).reach());
        Aabb area = Double.isNaN(ground) ? overlap(reach, level.bounds()) : reach;
        spacing = FINEST_SPACING
                / 2
                * Math.max(
                        2,
                        Math.ceil(Math.sqrt(area.size().x() * area.size().z() / MOST_COLUMNS) / (FINEST_SPACING / 2)));
        // The lattice passes through the target's current position, so that it is sampled too.
        Vec3 through = twins.game().world().pose(figure.entity()).position();
        List<Integer> columns = linesAcross(area.minX() - through.x(), area.maxX() - through.x());
        places = new Crew<>(() -> new Hand(new Spotter(figure), floors()))
                        .map(linesAcross(area.minZ() - through.z(), area.maxZ() - through.z()), progress, (hand, j) -> {
                            List<Place> row = new ArrayList<>();
                            for (int i : columns) {
                                for (Floors.Floor floor : hand.floors()
                                        .at(
                                                through.x() + i * spacing,
                                                through.z() + j * spacing,
                                                reach.minY() - lift,
                                                reach.maxY() - lift,
                                                ground)) {
                                    Vec3 position = positionOver(floor.point());
                                    Stance stance = figure.asAuthored(crouched);
                                    Agreement agreement = Agreement.of(
                                            hand.spotter().sees(both.get(0), position, stance),
                                            hand.spotter().sees(both.get(1), position, stance));
                                    if (agreement == Agreement.BOTH_HIDDEN || fitsOn(floor.point())) {
                                        row.add(new Place(i, j, floor, agreement));
                                    }
                                }
                            }
                            return row;
                        })
                        .stream()
                        .flatMap(List::stream)
                        .toList();
    }

    private static Aabb overlap(Aabb a, Aabb b) {
        double lowX = Math.max(a.minX(), b.minX());
        double lowZ = Math.max(a.minZ(), b.minZ());
        return new Aabb(
                lowX,
                a.minY(),
                lowZ,
                Math.max(lowX, Math.min(a.maxX(), b.maxX())),
                a.maxY(),
                Math.max(lowZ, Math.min(a.maxZ(), b.maxZ())));
    }

    /** Returns the indices that span a range, and one more on each side, so that the view's edges are all sampled. */
    private List<Integer> linesAcross(double low, double high) {
        return IntStream.rangeClosed((int) Math.floor(low / spacing) - 1, (int) Math.ceil(high / spacing) + 1)
                .boxed()
                .toList();
    }

    private boolean isFigure(Body body) {
        return twins.game().owns(body.entity()) || twins.level().hierarchy().isWithin(body.entity(), figure.entity());
    }

    private Floors floors() {
        return new Floors(twins.game().world(), this::isFigure);
    }

    /**
     * Whether the proxy fits on a floor without overlapping static geometry. One that pokes through a wall is seen from
     * the other side, which says nothing about the game's method.
     */
    private boolean fitsOn(Vec3 floor) {
        Aabb bounds = figure.bounds(crouched)
                .shifted(positionOver(floor).minus(figure.home()))
                .grown(-1e-3);
        double bottom = Math.max(bounds.minY(), floor.y() + STEP_HEIGHT);
        Aabb trunk = new Aabb(bounds.minX(), bottom, bounds.minZ(), bounds.maxX(), bounds.maxY(), bounds.maxZ());
        return bottom >= bounds.maxY()
                || !twins.game()
                        .world()
                        .anyNear(
                                trunk,
                                BoundsTree.ALL_LAYERS,
                                body -> trunk.accepts(body.bounds())
                                        && !body.trigger()
                                        && !isFigure(body)
                                        && !twins.level().isWalking(body.entity())
                                        && body.shape().touches(trunk.asBox()));
    }

    /** Returns the proxy's position when it stands over a point of the floor. */
    public Vec3 positionOver(Vec3 floor) {
        return floor.plus(0, lift, 0);
    }

    public Ghost ghostOn(Vec3 floor) {
        return twins.on(figure, positionOver(floor), crouched);
    }

    public Twins twins() {
        return twins;
    }

    public SensorName sensor() {
        return SensorName.of(twins.level(), twins.game().watcher());
    }

    public Figure figure() {
        return figure;
    }

    /** Returns the distance between samples, in metres. */
    public double spacing() {
        return spacing;
    }

    /** Returns the samples, row by row. */
    public List<Place> places() {
        return places;
    }

    public double squareMetres(Agreement agreement) {
        return places.stream().filter(place -> place.agreement() == agreement).count() * spacing * spacing;
    }

    /**
     * Returns an error rate by area, from 0 to 1. For {@code MISSED} it is the fraction of the floor where the target
     * is truly visible on which the game misses it. For {@code FALSELY_SEEN} it is the fraction of the floor where the
     * game sees the target on which it is truly hidden.
     */
    public double share(Agreement wrong) {
        double area = squareMetres(wrong);
        return area == 0 ? 0 : area / (area + squareMetres(Agreement.BOTH_SEEN));
    }

    /** Returns the sample with this agreement that is nearest to the target's current position. */
    public Optional<Place> example(Agreement agreement) {
        return places.stream()
                .filter(place -> place.agreement() == agreement)
                .min(Comparator.comparingDouble(place -> Math.hypot(place.i(), place.j())));
    }

    public String sentence() {
        String method = Phrases.words(twins.game().sensor().method());
        String name = Phrases.quote(twins.level().name(figure.entity())) + (crouched ? " crouched" : "");
        if (squareMetres(Agreement.MISSED) + squareMetres(Agreement.FALSELY_SEEN) == 0) {
            return squareMetres(Agreement.BOTH_SEEN) == 0
                    ? "There is no floor on which " + name + " would be seen."
                    : twins.game().sensor().method() == Sensor.Method.PRECISE
                            ? "This sensor is precise, so it tells the truth everywhere. Give it the method that your game uses to audit that."
                            : method + " agrees with precise about " + name + " everywhere.";
        }
        String misses = squareMetres(Agreement.MISSED) == 0
                ? " never misses " + name + " where it is visible"
                : " misses " + name + " on " + amount(Agreement.MISSED) + " of the floor where it is visible";
        return method
                + misses
                + (squareMetres(Agreement.FALSELY_SEEN) == 0
                        ? ", and never sees it where it is hidden."
                        : ". On " + amount(Agreement.FALSELY_SEEN) + " of the floor where it sees it, it is hidden.");
    }

    private String amount(Agreement wrong) {
        return Numbers.percent(share(wrong)) + " (" + Numbers.brief(squareMetres(wrong)) + " m²)";
    }
}
