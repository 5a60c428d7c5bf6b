package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.AgentState;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Caches each sensor's ground area until something that affects it changes. {@link #update} traces stale areas
 * coarsely, and {@link #refineOne} then improves them one at a time. Not thread-safe.
 */
public final class GroundAreaCache {
    /** Beyond this many sensors only the selected ones get an area; more could be neither traced nor read. */
    private static final int MAX_SENSORS = 100;

    private static final int CROWD_THRESHOLD = 10;
    private static final int MAX_CHANGES = 2000;

    /**
     * A proxy and a signature of its shape: its sight points and bounds, in millimetres from its feet. The signature
     * stays the same while the target only walks, so the cached area stays valid.
     */
    private record ProxyShape(GroundAreaProxy proxy, List<Long> signature) {
        static ProxyShape of(GroundAreaProxy proxy) {
            Target target = proxy.standing();
            Stream<Vec3> points = Stream.concat(
                    target.sightPoints().stream(),
                    target.bodies().stream()
                            .flatMap(body ->
                                    Stream.of(body.bounds().min(), body.bounds().max())));
            return new ProxyShape(
                    proxy,
                    points.map(point -> point.minus(proxy.feet()).times(1000))
                            .flatMap(point ->
                                    Stream.of(Math.round(point.x()), Math.round(point.y()), Math.round(point.z())))
                            .toList());
        }
    }

    private record Entry(SensorView view, ProxyShape shape, Quality quality, Quality targetQuality, GroundArea area) {}

    /** The cached areas, ordered with those of selected sensors first. */
    private Map<ResolvedSensor, Entry> entries = Map.of();

    /** Gives every sensor an area at once: the cached one if that is still valid, or else a coarse one. */
    public void update(Frame frame, Set<Integer> selected) {
        List<SensorView> views = frame.scans().stream()
                .filter(scan -> frame.scans().size() <= MAX_SENSORS || selected.contains(scan.observer()))
                .sorted(Comparator.comparing(scan -> !selected.contains(scan.observer())))
                .limit(MAX_SENSORS)
                .map(Frame.SensorScan::view)
                .toList();
        Optional<List<Body>> changed = entries.values().stream()
                .findAny()
                .flatMap(old -> frame.world().changesSince(old.view().world(), MAX_CHANGES));
        Map<List<Object>, ProxyShape> shapes = new HashMap<>();
        Map<ResolvedSensor, Entry> next = new LinkedHashMap<>();
        List<Entry> untraced = new ArrayList<>();
        for (SensorView view : views) {
            ProxyShape shape = shapes.computeIfAbsent(
                    targetKeyOf(view),
                    first -> ProxyShape.of(GroundAreaProxy.of(
                            view,
                            selected,
                            entity -> frame.stateOf(entity)
                                    .filter(AgentState::crouching)
                                    .isPresent())));
            Entry old = entries.get(view.resolvedSensor());
            boolean inCrowd = views.size() > CROWD_THRESHOLD
                    && !selected.contains(view.resolvedSensor().observer());
            Quality wanted = inCrowd ? Quality.SETTLED : Quality.EXACT;
            if (old != null && isStillValid(old, view, shape, changed)) {
                next.put(view.resolvedSensor(), new Entry(view, shape, old.quality(), wanted, old.area()));
            } else {
                Entry blank = new Entry(view, shape, inCrowd ? Quality.ROUGH : Quality.DRAFT, wanted, GroundArea.NONE);
                next.put(view.resolvedSensor(), blank);
                untraced.add(blank);
            }
        }
        new ParallelLoop<>(Object::new)
                .map(untraced, Progress.NONE, (unused, blank) -> traced(blank, blank.quality(), Progress.NONE))
                .forEach(entry -> next.put(entry.view().resolvedSensor(), entry));
        entries = next;
    }

    /** Returns a key that is equal for sensors that have the same targets, and so can share a proxy. */
    private static List<Object> targetKeyOf(SensorView view) {
        ResolvedSensor sensor = view.resolvedSensor();
        boolean ownsTargets = sensor.listedTargets()
                .map(listed -> listed.stream()
                        .anyMatch(entity -> view.owns(entity)
                                || view.world().level().hierarchy().isInSubtree(sensor.owner(), entity)))
                .orElseGet(() -> view.world().subtreeBodies(sensor.owner()).stream()
                        .anyMatch(body -> (body.layer() & sensor.targetMask()) != 0));
        return List.of(
                sensor.targetMask(),
                sensor.listedTargets(),
                view.sensor().get(Sensor.TRIGGERS),
                ownsTargets ? sensor.owner() : -1);
    }

    private static Entry traced(Entry entry, Quality quality, Progress progress) {
        return new Entry(
                entry.view(),
                entry.shape(),
                quality,
                entry.targetQuality(),
                GroundArea.trace(entry.view(), entry.shape().proxy(), quality, progress));
    }

    /** Retraces one coarse area at its target quality, selected sensors first. Returns false if none was left. */
    public boolean refineOne(Progress progress) {
        Optional<Entry> coarse = entries.values().stream()
                .filter(entry -> entry.quality().compareTo(entry.targetQuality()) < 0)
                .findFirst();
        coarse.ifPresent(
                entry -> entries.put(entry.view().resolvedSensor(), traced(entry, entry.targetQuality(), progress)));
        return coarse.isPresent();
    }

    /** Returns the area for one of the scans of the latest frame. */
    public GroundArea of(Frame.SensorScan scan) {
        Entry entry = entries.get(scan.view().resolvedSensor());
        return entry == null ? GroundArea.NONE : entry.area();
    }

    /** Whether a cached area is still valid. If the changed bodies are unknown, it compares all bodies in reach. */
    private static boolean isStillValid(Entry old, SensorView view, ProxyShape shape, Optional<List<Body>> changed) {
        GroundAreaProxy proxy = shape.proxy();
        if (!old.view().hasSameSensorAndPose(view)
                || !old.shape().signature().equals(shape.signature())
                || old.shape().proxy().standing().entity() != proxy.standing().entity()) {
            return false;
        }
        Aabb reach = ExposureField.reachOf(view, proxy);
        return changed.map(bodies -> bodies.stream()
                        .noneMatch(body -> reach.accepts(body.bounds())
                                && ExposureField.isNear(body, view, proxy)
                                && affectsArea(body, view, proxy)))
                .orElseGet(() -> relevantBodies(old.view(), proxy, reach).equals(relevantBodies(view, proxy, reach)));
    }

    private static List<Body> relevantBodies(SensorView view, GroundAreaProxy proxy, Aabb reach) {
        return view.world().bodiesIn(reach, Bvh.ALL_LAYERS).stream()
                .filter(body -> affectsArea(body, view, proxy))
                .toList();
    }

    /** Whether a body in reach has any bearing on the area. */
    private static boolean affectsArea(Body body, SensorView view, GroundAreaProxy proxy) {
        boolean othersMatter = view.resolvedSensor().method() == Sensor.Method.CLOSEST_POINT
                || view.sensor().get(Sensor.MAX_CANDIDATES) > 0;
        return !view.isPartOfTarget(proxy.standing(), body)
                && (!view.world().level().isAgentDriven(body.entity())
                        || view.isOpaque(body)
                        || (othersMatter && view.isTarget(body)));
    }
}
