package dev.sightline.analysis;

import dev.sightline.analysis.GroundArea.Quality;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.AgentState;
import dev.sightline.vision.Target;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Caches each sensor's ground area until something that affects it changes. {@link #update} traces stale areas
 * coarsely, and {@link #refineOne} then improves them one at a time. Not thread-safe.
 */
public final class GroundAreas {
    /** Beyond this many sensors only the selected ones get an area; more could be neither traced nor read. */
    private static final int MOST_SENSORS = 100;

    private static final int CROWD = 10;
    private static final int MOST_CHANGES = 2000;

    /**
     * A proxy and a signature of its shape: its sight points and bounds, in millimetres from its feet. The signature
     * stays the same while the target only walks, so the cached area stays valid.
     */
    private record Model(StandIn standIn, List<Long> shape) {
        static Model of(StandIn standIn) {
            Target target = standIn.standing();
            Stream<Vec3> marks = Stream.concat(
                    target.sightPoints().stream(),
                    target.bodies().stream()
                            .flatMap(body ->
                                    Stream.of(body.bounds().min(), body.bounds().max())));
            return new Model(
                    standIn,
                    marks.map(mark -> mark.minus(standIn.feet()).times(1000))
                            .flatMap(
                                    mark -> Stream.of(Math.round(mark.x()), Math.round(mark.y()), Math.round(mark.z())))
                            .toList());
        }
    }

    private record Entry(Viewpoint view, Model model, Quality quality, Quality wanted, GroundArea area) {}

    /** The cached areas, ordered with those of selected sensors first. */
    private Map<Watcher, Entry> entries = Map.of();

    /** Gives every sensor an area at once: the cached one if that is still valid, or else a coarse one. */
    public void update(Frame frame, Set<Integer> selected) {
        List<Viewpoint> views = frame.looks().stream()
                .filter(look -> frame.looks().size() <= MOST_SENSORS || selected.contains(look.observer()))
                .sorted(Comparator.comparing(look -> !selected.contains(look.observer())))
                .limit(MOST_SENSORS)
                .map(Frame.Look::view)
                .toList();
        Optional<List<Body>> changed = entries.values().stream()
                .findAny()
                .flatMap(old -> frame.world().changesSince(old.view().world(), MOST_CHANGES));
        Map<List<Object>, Model> models = new HashMap<>();
        Map<Watcher, Entry> next = new LinkedHashMap<>();
        List<Entry> untraced = new ArrayList<>();
        for (Viewpoint view : views) {
            Model model = models.computeIfAbsent(
                    tasteOf(view),
                    first -> Model.of(StandIn.of(
                            view,
                            selected,
                            entity -> frame.stateOf(entity)
                                    .filter(AgentState::crouching)
                                    .isPresent())));
            Entry old = entries.get(view.watcher());
            boolean inCrowd =
                    views.size() > CROWD && !selected.contains(view.watcher().observer());
            Quality wanted = inCrowd ? Quality.SETTLED : Quality.EXACT;
            if (old != null && stillHolds(old, view, model, changed)) {
                next.put(view.watcher(), new Entry(view, model, old.quality(), wanted, old.area()));
            } else {
                Entry blank = new Entry(view, model, inCrowd ? Quality.ROUGH : Quality.DRAFT, wanted, GroundArea.NONE);
                next.put(view.watcher(), blank);
                untraced.add(blank);
            }
        }
        untraced.parallelStream()
                .map(blank -> traced(blank, blank.quality(), () -> false))
                .toList()
                .forEach(entry -> next.put(entry.view().watcher(), entry));
        entries = next;
    }

    /** Returns a key that is equal for sensors that have the same targets, and so can share a proxy. */
    private static List<Object> tasteOf(Viewpoint view) {
        Watcher watcher = view.watcher();
        boolean ownsTargets = watcher.listed()
                .map(listed -> listed.stream()
                        .anyMatch(entity -> view.owns(entity)
                                || view.world().level().hierarchy().isWithin(watcher.owner(), entity)))
                .orElseGet(() -> view.world().familyBodies(watcher.owner()).stream()
                        .anyMatch(body -> (body.layer() & watcher.targetMask()) != 0));
        return List.of(
                watcher.targetMask(),
                watcher.listed(),
                view.sensor().get(Sensor.TRIGGERS),
                ownsTargets ? watcher.owner() : -1);
    }

    private static Entry traced(Entry entry, Quality quality, BooleanSupplier cancelled) {
        return new Entry(
                entry.view(),
                entry.model(),
                quality,
                entry.wanted(),
                GroundArea.trace(entry.view(), entry.model().standIn(), quality, cancelled));
    }

    /** Retraces one coarse area at its target quality, selected sensors first. Returns false if none was left. */
    public boolean refineOne(BooleanSupplier cancelled) {
        Optional<Entry> rough = entries.values().stream()
                .filter(entry -> entry.quality().compareTo(entry.wanted()) < 0)
                .findFirst();
        rough.ifPresent(entry -> entries.put(entry.view().watcher(), traced(entry, entry.wanted(), cancelled)));
        return rough.isPresent();
    }

    /** Returns the area for one of the scans of the latest frame. */
    public GroundArea of(Frame.Look look) {
        Entry entry = entries.get(look.view().watcher());
        return entry == null ? GroundArea.NONE : entry.area();
    }

    /** Whether a cached area is still valid. If the changed bodies are unknown, it compares all bodies in reach. */
    private static boolean stillHolds(Entry old, Viewpoint view, Model model, Optional<List<Body>> changed) {
        StandIn standIn = model.standIn();
        if (!old.view().standsLike(view)
                || !old.model().shape().equals(model.shape())
                || old.model().standIn().standing().entity()
                        != standIn.standing().entity()) {
            return false;
        }
        Aabb reach = ExposureField.reachOf(view, standIn);
        return changed.map(bodies -> bodies.stream()
                        .noneMatch(body -> reach.accepts(body.bounds())
                                && ExposureField.isNear(body, view, standIn)
                                && shapes(body, view, standIn)))
                .orElseGet(() -> shaping(old.view(), standIn, reach).equals(shaping(view, standIn, reach)));
    }

    private static List<Body> shaping(Viewpoint view, StandIn standIn, Aabb reach) {
        return view.world().bodiesIn(reach, BoundsTree.ALL_LAYERS).stream()
                .filter(body -> shapes(body, view, standIn))
                .toList();
    }

    /** Whether a body in reach has any bearing on the area. */
    private static boolean shapes(Body body, Viewpoint view, StandIn standIn) {
        boolean othersMatter = view.watcher().method() == Sensor.Method.CLOSEST_POINT
                || view.sensor().get(Sensor.MAX_CANDIDATES) > 0;
        return !view.carries(standIn.standing(), body)
                && (!view.world().level().isWalking(body.entity())
                        || view.isOpaque(body)
                        || (othersMatter && view.seeks(body)));
    }
}
