package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Sensor;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Caches each sensor's ground area until something that affects it changes. {@link #update} traces stale areas
 * coarsely, and {@link #refineOne} then improves them one at a time. Not thread-safe.
 */
public final class GroundAreaCache {
    /** Beyond this many sensors only the selected ones get an area; more could be neither traced nor read. */
    private static final int MAX_SENSORS = 100;

    private static final int CROWD_THRESHOLD = 10;
    private static final int MAX_CHANGES = 2000;

    private record Entry(AreaReach reach, Quality quality, Quality targetQuality, AreaTrace trace) {}

    /** A body with the roles that an edit can change without moving it, as by giving it an agent or another parent. */
    private record BodyRoles(Body body, boolean isScenery, boolean isOwned, boolean isTarget) {}

    /** The cached areas, ordered with those of selected sensors first. */
    private Map<ResolvedSensor, Entry> entries = Map.of();

    /** Gives every sensor an area at once: the cached one if that is still valid, or else a coarse one. */
    public void update(Frame frame, Set<Integer> selected) {
        update(frame, selected, true);
    }

    /** The same, except that in a crowd only the selected sensors are traced. The others are left to {@link #refineOne}. */
    public void updateSelected(Frame frame, Set<Integer> selected) {
        update(frame, selected, false);
    }

    private void update(Frame frame, Set<Integer> selected, boolean tracesCrowd) {
        List<SensorView> views = frame.scans().stream()
                .filter(scan -> frame.scans().size() <= MAX_SENSORS || selected.contains(scan.observer()))
                .sorted(Comparator.comparing(scan -> !selected.contains(scan.observer())))
                .limit(MAX_SENSORS)
                .map(Frame.SensorScan::view)
                .toList();
        Optional<List<Body>> changed = entries.values().stream()
                .findAny()
                .flatMap(old -> frame.world().changesSince(old.reach().view().world(), MAX_CHANGES));
        Map<List<Object>, ProxyShape> shapes = new HashMap<>();
        Map<ResolvedSensor, Entry> next = new LinkedHashMap<>();
        List<Entry> untraced = new ArrayList<>();
        for (SensorView view : views) {
            ProxyShape shape = shapes.computeIfAbsent(
                    targetKeyOf(view),
                    first -> ProxyShape.of(
                            view, TargetProxy.defaultFor(view, selected).orElse(TargetProxy.PERSON)));
            AreaReach reach = AreaReach.of(view, shape);
            Entry old = entries.get(view.resolvedSensor());
            boolean inCrowd = views.size() > CROWD_THRESHOLD
                    && !selected.contains(view.resolvedSensor().observer());
            Quality wanted = inCrowd ? Quality.SETTLED : Quality.EXACT;
            if (old != null && isStillValid(old.reach(), reach, changed)) {
                next.put(view.resolvedSensor(), new Entry(reach, old.quality(), wanted, old.trace()));
            } else {
                Entry blank = new Entry(reach, inCrowd ? Quality.ROUGH : Quality.DRAFT, wanted, AreaTrace.NONE);
                next.put(view.resolvedSensor(), blank);
                if (tracesCrowd || !inCrowd) {
                    untraced.add(blank);
                }
            }
        }
        new ParallelLoop<>(Object::new)
                .map(
                        untraced,
                        Progress.NONE,
                        (unused, blank) ->
                                new Entry(blank.reach(), blank.quality(), blank.targetQuality(), draft(blank, changed)))
                .forEach(entry -> next.put(entry.reach().view().resolvedSensor(), entry));
        entries = next;
    }

    /** Traces a coarse area. It starts from the sensor's last one, if it is known which part of that has changed. */
    private AreaTrace draft(Entry blank, Optional<List<Body>> changed) {
        ResolvedSensor sensor = blank.reach().view().resolvedSensor();
        return entries.entrySet().stream()
                .filter(old -> old.getKey().observer() == sensor.observer()
                        && old.getKey().sensor().id().equals(sensor.sensor().id())
                        && old.getValue().quality() == blank.quality())
                .map(Map.Entry::getValue)
                .findFirst()
                .flatMap(old -> changed.flatMap(bodies -> AreaChange.between(old.reach(), blank.reach(), bodies))
                        .map(change -> old.trace().after(change, blank.reach(), blank.quality())))
                .orElseGet(() -> AreaTrace.of(blank.reach(), blank.quality(), Progress.NONE));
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
                sensor.traits().usesPivots(),
                view.sensor().getIfSet(Sensor.EXCLUDED_COLLIDERS),
                // What a rule takes for the parts of a proxy depends on nearly all its settings.
                sensor.traits().usesPivots()
                        ? List.of(view.sensor(), sensor.traits().aimEntities())
                        : List.of(),
                ownsTargets ? sensor.owner() : -1);
    }

    /** Retraces one coarse area at its target quality, selected sensors first. Returns false if none was left. */
    public boolean refineOne(Progress progress) {
        Optional<Entry> coarse = entries.values().stream()
                .filter(entry -> entry.quality().compareTo(entry.targetQuality()) < 0)
                .findFirst();
        coarse.ifPresent(entry -> entries.put(
                entry.reach().view().resolvedSensor(),
                new Entry(
                        entry.reach(),
                        entry.targetQuality(),
                        entry.targetQuality(),
                        AreaTrace.of(entry.reach(), entry.targetQuality(), progress))));
        return coarse.isPresent();
    }

    /** Returns the area for one of the scans of the latest frame. */
    public GroundArea of(Frame.SensorScan scan) {
        Entry entry = entries.get(scan.view().resolvedSensor());
        return entry == null ? GroundArea.NONE : entry.trace().area();
    }

    /** Whether a cached area is still valid. If the changed bodies are unknown, it compares all bodies in reach. */
    private static boolean isStillValid(AreaReach old, AreaReach now, Optional<List<Body>> changed) {
        if (!old.view().hasSameSensorAndPose(now.view()) || !old.signature().equals(now.signature())) {
            return false;
        }
        Aabb reach = now.dependencyBounds();
        return changed.map(bodies -> bodies.stream()
                        .noneMatch(body -> reach.accepts(body.bounds()) && now.isNear(body) && now.dependsOn(body)))
                .orElseGet(() -> relevantBodies(old, reach).equals(relevantBodies(now, reach)));
    }

    private static List<BodyRoles> relevantBodies(AreaReach area, Aabb reach) {
        SensorView view = area.view();
        return view.world().bodiesIn(reach, Bvh.ALL_LAYERS).stream()
                .filter(area::dependsOn)
                .map(body -> new BodyRoles(
                        body, view.world().level().isScenery(body), view.owns(body.entity()), view.isTarget(body)))
                .toList();
    }
}
