package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Scene;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** A level's sensors: when each looks, where it points on a tick, and what it then sees. One thread owns it. */
final class Senses {
    private final Level level;
    private final Scanner scanner = new Scanner();
    final List<Watcher> watchers;
    final List<Schedule> schedules;
    private final List<Optional<Watcher>> holding;
    /** For each sensor, the place of its mind among the state's, or -1. */
    private final int[] minds;

    Senses(Level level, List<Integer> thinkers) {
        this.level = level;
        watchers = Watcher.allIn(level);
        schedules = watchers.stream()
                .map(watcher -> Schedule.of(level.scene(), level.id(watcher.observer()), watcher.sensor()))
                .toList();
        holding = watchers.stream().map(Watcher::holding).toList();
        minds = watchers.stream()
                .mapToInt(watcher -> Math.max(-1, Collections.binarySearch(thinkers, watcher.mindIn(level))))
                .toArray();
    }

    long raysCast() {
        return scanner.raysCast();
    }

    /** A sensor stops sweeping while its mind attends to something. */
    private double sweep(int index, State state) {
        boolean staring = minds[index] >= 0 && state.minds().get(minds[index]).isAttending();
        return staring
                ? 0
                : watchers.get(index).sweepAt(state.tick() / level.scene().get(Scene.TICK_RATE));
    }

    Viewpoint view(int index, State state, World world) {
        return watchers.get(index).in(world, sweep(index, state));
    }

    /** The view out to the lose-sight distance, while the sensor has a target to hold. */
    Optional<Viewpoint> holdingView(int index, State state, World world) {
        return holding.get(index)
                .filter(far -> !state.seen().get(index).isEmpty())
                .map(far -> far.in(world, sweep(index, state)));
    }

    /** The standing results once the sensors that are due have looked. */
    List<List<Glimpse>> look(State state, World world, Consumer<Event> events) {
        List<List<Glimpse>> seen = new ArrayList<>(state.seen());
        boolean changed = false;
        for (int i = 0; i < watchers.size(); i++) {
            List<Glimpse> now = !world.isPresent(watchers.get(i).observer())
                    ? List.of()
                    : schedules.get(i).isDue(state.tick()) ? glimpses(i, state, world) : seen.get(i);
            if (!now.equals(seen.get(i))) {
                report(
                        state.tick(),
                        watchers.get(i),
                        state.seenBy(i),
                        now.stream().map(Glimpse::target).toList(),
                        events);
                seen.set(i, now);
                changed = true;
            }
        }
        return changed ? List.copyOf(seen) : state.seen();
    }

    private List<Glimpse> glimpses(int index, State state, World world) {
        Viewpoint view = view(index, state, world);
        List<Glimpse> near = scan(view, view, index);
        return holdingView(index, state, world)
                .map(far -> {
                    SortedMap<Integer, Glimpse> all = new TreeMap<>();
                    List<Integer> held = state.seenBy(index);
                    near.stream()
                            .filter(glimpse -> !held.contains(glimpse.target()))
                            .forEach(glimpse -> all.put(glimpse.target(), glimpse));
                    scan(far, view, index).stream()
                            .filter(glimpse -> held.contains(glimpse.target()))
                            .forEach(glimpse -> all.put(glimpse.target(), glimpse));
                    return List.copyOf(all.values());
                })
                .orElse(near);
    }

    /** Rates fall off over the sensor's own distance, whichever view found the target. */
    private List<Glimpse> scan(Viewpoint view, Viewpoint own, int index) {
        return minds[index] < 0
                ? scanner.seen(view).stream()
                        .map(target -> new Glimpse(target, 0, Vec3.ZERO))
                        .toList()
                : scanner.measure(view).stream()
                        .map(share -> Glimpse.of(own, share))
                        .toList();
    }

    private void report(int tick, Watcher watcher, List<Integer> before, List<Integer> now, Consumer<Event> events) {
        SortedSet<Integer> targets = new TreeSet<>(before);
        targets.addAll(now);
        for (int target : targets) {
            boolean seen = Collections.binarySearch(now, target) >= 0;
            if (seen != (Collections.binarySearch(before, target) >= 0)) {
                events.accept(new Event.Sight(
                        tick,
                        seen,
                        level.id(watcher.observer()),
                        watcher.sensor().id(),
                        level.id(target)));
            }
        }
    }
}
