package dev.sightline.analysis;

import dev.sightline.analysis.GroundArea.Quality;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.BoundsTree;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Sensor;
import dev.sightline.sim.AgentState;
import dev.sightline.vision.Target;
import dev.sightline.vision.Viewpoint;
import dev.sightline.world.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Keeps each sensor's ground area for as long as nothing that shapes it changes. One thread owns it. */
public final class GroundAreas {
    /** Beyond this many sensors only the selected ones get an area; more could be neither traced nor read. */
    private static final int MOST_SENSORS = 100;

    private static final int CROWD = 10;

    /** All that an area depends on. */
    private record Key(
            Sensor sensor,
            Vec3 eye,
            Basis frame,
            int blockMask,
            int standIn,
            List<Long> standInShape,
            List<Body> nearby) {}

    private record Entry(Frame.Look look, Key key, StandIn standIn, Quality quality, GroundArea area) {}

    private List<Entry> entries = List.of();

    /** Gives every sensor an area at once: the one it had if that still holds, or else a quick one. */
    public void update(Frame frame, Set<Integer> selected) {
        Map<Key, Entry> known = new HashMap<>();
        entries.forEach(entry -> known.put(entry.key(), entry));
        List<Frame.Look> looks = frame.looks().stream()
                .filter(look -> frame.looks().size() <= MOST_SENSORS || selected.contains(look.observer()))
                .sorted(Comparator.comparing(look -> !selected.contains(look.observer())))
                .limit(MOST_SENSORS)
                .toList();
        entries = new ArrayList<>(looks.parallelStream()
                .map(look -> {
                    StandIn standIn = StandIn.of(
                            look.view(),
                            selected,
                            entity -> frame.stateOf(entity)
                                    .filter(AgentState::crouching)
                                    .isPresent());
                    Key key = keyOf(look.view(), standIn);
                    Entry old = known.get(key);
                    if (old != null) {
                        return new Entry(look, key, standIn, old.quality(), old.area());
                    }
                    Quality quality =
                            looks.size() > CROWD && !selected.contains(look.observer()) ? Quality.ROUGH : Quality.DRAFT;
                    return new Entry(
                            look, key, standIn, quality, GroundArea.trace(look.view(), standIn, quality, () -> false));
                })
                .toList());
    }

    /** Traces one more area exactly, selected sensors first, and says whether there was one left to do. */
    public boolean refineOne(BooleanSupplier cancelled) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.quality() != Quality.EXACT) {
                GroundArea exact = GroundArea.trace(entry.look().view(), entry.standIn(), Quality.EXACT, cancelled);
                entries.set(i, new Entry(entry.look(), entry.key(), entry.standIn(), Quality.EXACT, exact));
                return true;
            }
        }
        return false;
    }

    /** The area of a look of the latest frame. */
    public GroundArea of(Frame.Look look) {
        return entries.stream()
                .filter(entry ->
                        entry.look().view().watcher().equals(look.view().watcher()))
                .map(Entry::area)
                .findFirst()
                .orElse(GroundArea.NONE);
    }

    private static Key keyOf(Viewpoint view, StandIn standIn) {
        boolean othersMatter = view.sensor().method() == Sensor.Method.CLOSEST_POINT
                || view.sensor().get(Sensor.MAX_CANDIDATES) > 0;
        List<Body> nearby = view.world().bodiesIn(ExposureField.reachOf(view, standIn), BoundsTree.ALL_LAYERS).stream()
                .filter(body -> !view.carries(standIn.standing(), body))
                .filter(body -> !view.world().level().isWalking(body.entity())
                        || view.isOpaque(body)
                        || (othersMatter && view.seeks(body)))
                .toList();
        Target target = standIn.standing();
        Stream<Vec3> marks = Stream.concat(
                target.sightPoints().stream(),
                target.bodies().stream()
                        .flatMap(body ->
                                Stream.of(body.bounds().min(), body.bounds().max())));
        // In millimetres from its feet, so that a target that only walks keeps its key.
        List<Long> shape = marks.map(mark -> mark.minus(standIn.feet()).times(1000))
                .flatMap(mark -> Stream.of(Math.round(mark.x()), Math.round(mark.y()), Math.round(mark.z())))
                .toList();
        return new Key(
                view.sensor(), view.eye(), view.frame(), view.watcher().blockMask(), target.entity(), shape, nearby);
    }
}
