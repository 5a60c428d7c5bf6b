package dev.sightline.analysis.audit;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.SensorAtTick;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.VisibilityQuery;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Floor;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Compares the game's sensor with its precise reference over all the floors that either reaches. It samples a square XZ
 * lattice, places the proxy on each floor at each point, and records whether the two verdicts agree. It needs no
 * navigation grid. Immutable.
 */
public final class Audit {
    private static final double MIN_SPACING = 0.1;
    private static final double MAX_COLUMNS = 16_000;
    private static final double STEP_HEIGHT = 0.35;

    /** The result for the proxy on one floor, at column {@code i} and row {@code j} of the lattice. */
    public record Sample(int i, int j, Floor floor, AuditOutcome agreement) {}

    private record Worker(VisibilityQuery visibility, FloorFinder floorFinder) {}

    private final SensorPair sensorPair;
    private final TargetProxy proxy;
    private final boolean crouched;
    private final Aabb proxyBounds;
    private final FloorFinder floorFinder;
    private final double spacing;
    private final List<Sample> samples;

    public Audit(SensorPair sensorPair, TargetProxy proxy, boolean crouched, Progress progress) {
        this.sensorPair = sensorPair;
        this.proxy = proxy;
        this.crouched = crouched;
        Level level = sensorPair.level();
        if (!proxy.isTargetOf(sensorPair.game())) {
            throw new AnalysisException("The sensor of " + sensor().label()
                    + (sensorPair.game().resolvedSensor().isEnabled()
                            ? " does not look for " + level.name(proxy.entity()) + "."
                            : " is disabled."));
        }
        proxyBounds = proxy.bounds(crouched).expanded(-1e-3);
        floorFinder = new FloorFinder(sensorPair.game(), proxy);
        double lift = floorFinder.settings().lift();
        SensorPair uncovered = sensorPair.ignoringCover();
        List<SensorAtTick> sensors = List.of(
                new SensorAtTick(0, sensorPair.game(), proxy),
                new SensorAtTick(1, sensorPair.truth(), proxy),
                new SensorAtTick(2, uncovered.game(), proxy),
                new SensorAtTick(3, uncovered.truth(), proxy));
        Aabb reach = floorFinder.limited(
                sensorPair.game(), sensors.get(0).reach().union(sensors.get(1).reach()));
        Aabb area = floorFinder.settings().isFloorless() ? reach : overlap(reach, floorFinder.bounds());
        spacing = MIN_SPACING
                / 2
                * Math.max(
                        2, Math.ceil(Math.sqrt(area.size().x() * area.size().z() / MAX_COLUMNS) / (MIN_SPACING / 2)));
        // The lattice passes through the target's current position, so that it is sampled too.
        Vec3 origin = sensorPair.game().world().pose(proxy.entity()).position();
        List<Integer> columns = latticeIndices(area.minX() - origin.x(), area.maxX() - origin.x());
        samples = new ParallelLoop<>(
                        () -> new Worker(new VisibilityQuery(proxy), new FloorFinder(sensorPair.game(), proxy)))
                        .map(
                                latticeIndices(area.minZ() - origin.z(), area.maxZ() - origin.z()),
                                progress,
                                (worker, j) -> {
                                    List<Sample> row = new ArrayList<>();
                                    for (int i : columns) {
                                        Vec3 point = origin.plus(i * spacing, 0, j * spacing);
                                        for (Floor floor : worker.floorFinder()
                                                .at(point, reach.minY() - lift, reach.maxY() - lift)) {
                                            AuditOutcome agreement =
                                                    compare(worker.visibility(), sensors, positionOver(floor.point()));
                                            if (agreement == AuditOutcome.BOTH_HIDDEN || fitsOn(floor.point())) {
                                                row.add(new Sample(i, j, floor, agreement));
                                            }
                                        }
                                    }
                                    return row;
                                })
                        .stream()
                        .flatMap(List::stream)
                        .toList();
    }

    /**
     * Compares the first two sensors. The other two are the same without darkness and hiding places, which are no flaws
     * of the game's check: a disagreement counts only if the sensor that does not see would not see even then.
     */
    private AuditOutcome compare(VisibilityQuery visibility, List<SensorAtTick> sensors, Vec3 position) {
        Stance stance = proxy.authoredStance(crouched);
        AuditOutcome outcome = AuditOutcome.of(
                visibility.sees(sensors.get(0), position, stance), visibility.sees(sensors.get(1), position, stance));
        return outcome.isWrong()
                        && sensorPair.level().lighting().hasCover()
                        && visibility.sees(sensors.get(outcome.gameSees() ? 3 : 2), position, stance)
                ? outcome.excused()
                : outcome;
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
    private List<Integer> latticeIndices(double low, double high) {
        return IntStream.rangeClosed((int) Math.floor(low / spacing) - 1, (int) Math.ceil(high / spacing) + 1)
                .boxed()
                .toList();
    }

    /**
     * Whether the proxy fits on a floor without overlapping static geometry. One that pokes through a wall is seen from
     * the other side, which says nothing about the game's method.
     */
    private boolean fitsOn(Vec3 floor) {
        Aabb bounds = proxyBounds.translated(positionOver(floor).minus(proxy.authoredPosition()));
        double bottom = Math.max(bounds.minY(), floor.y() + STEP_HEIGHT);
        Aabb trunk = new Aabb(bounds.minX(), bottom, bounds.minZ(), bounds.maxX(), bounds.maxY(), bounds.maxZ());
        Predicate<Body> isInTheWay = body -> trunk.accepts(body.bounds())
                && floorFinder.isScenery(body)
                && !sensorPair.game().owns(body.entity())
                && body.shape().touches(trunk.asBox());
        return bottom >= bounds.maxY() || !sensorPair.game().world().anyNear(trunk, Bvh.ALL_LAYERS, isInTheWay);
    }

    /** Returns the proxy's position when it stands over a point of the floor. */
    public Vec3 positionOver(Vec3 floor) {
        return floorFinder.positionOver(floor);
    }

    public VerdictPair verdictsAt(Vec3 floor) {
        return sensorPair.verdictsAt(proxy, positionOver(floor), crouched);
    }

    public SensorPair sensorPair() {
        return sensorPair;
    }

    public SensorName sensor() {
        return SensorName.of(sensorPair.level(), sensorPair.game().resolvedSensor());
    }

    public TargetProxy proxy() {
        return proxy;
    }

    /** Returns the distance between samples, in metres. */
    public double spacing() {
        return spacing;
    }

    /** Returns the samples, row by row. */
    public List<Sample> samples() {
        return samples;
    }

    public double squareMetres(AuditOutcome agreement) {
        return samples.stream()
                        .filter(sample -> sample.agreement() == agreement)
                        .count()
                * spacing
                * spacing;
    }

    /**
     * Returns an error rate by area, from 0 to 1. For {@code MISSED} it is the fraction of the floor where the target
     * is truly visible on which the game misses it. For {@code FALSELY_SEEN} it is the fraction of the floor where the
     * game sees the target on which it is truly hidden.
     */
    public double errorFraction(AuditOutcome error) {
        double area = squareMetres(error);
        return area == 0 ? 0 : area / (area + squareMetres(AuditOutcome.BOTH_SEEN));
    }

    /** Returns the sample with this agreement that is nearest to the target's current position. */
    public Optional<Sample> example(AuditOutcome agreement) {
        return samples.stream()
                .filter(sample -> sample.agreement() == agreement)
                .min(Comparator.comparingDouble(sample -> Math.hypot(sample.i(), sample.j())));
    }

    public String sentence() {
        String method = Phrases.words(sensorPair.game().sensor().method());
        String name = Phrases.quote(sensorPair.level().name(proxy.entity())) + (crouched ? " crouched" : "");
        if (squareMetres(AuditOutcome.MISSED) + squareMetres(AuditOutcome.FALSELY_SEEN) == 0) {
            return squareMetres(AuditOutcome.BOTH_SEEN) == 0
                    ? "There is no floor on which " + name + " would be seen."
                    : sensorPair.game().resolvedSensor().traits().isExact()
                            ? "This sensor is precise, so it tells the truth everywhere. Give it the method that your game uses to audit that."
                            : method + " agrees with precise about " + name + " everywhere.";
        }
        String misses = squareMetres(AuditOutcome.MISSED) == 0
                ? " never misses " + name + " where it is visible"
                : " misses " + name + " on " + formatError(AuditOutcome.MISSED) + " of the floor where it is visible";
        return method
                + misses
                + (squareMetres(AuditOutcome.FALSELY_SEEN) == 0
                        ? ", and never sees it where it is hidden."
                        : ". On " + formatError(AuditOutcome.FALSELY_SEEN)
                                + " of the floor where it sees it, it is hidden.");
    }

    private String formatError(AuditOutcome error) {
        return Numbers.percent(errorFraction(error)) + " (" + Numbers.brief(squareMetres(error)) + " m²)";
    }
}
