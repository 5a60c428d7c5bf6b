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
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a level's sensors: when each scans, where it points on a tick, and what it then sees. Not thread-safe. */
final class Senses {
    private final Level level;
    private final Lookers lookers = new Lookers();
    final List<Watcher> watchers;
    final List<Schedule> schedules;
    private final List<Optional<Watcher>> holding;
    /** For each sensor, the index of its brain in {@link State#minds()}, or -1. */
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
        return lookers.raysCast();
    }

    /** A sensor stops sweeping while its brain is focused on something. */
    private double sweep(int index, State state) {
        boolean staring = minds[index] >= 0 && state.minds().get(minds[index]).isAttending();
        return staring
                ? 0
                : watchers.get(index).sweepAt(state.tick() / level.scene().get(Scene.TICK_RATE));
    }

    Viewpoint view(int index, State state, World world) {
        return watchers.get(index).in(world, sweep(index, state));
    }

    /** The view out to the lose-sight distance, if the sensor has one and saw a target on its last scan. */
    Optional<Viewpoint> holdingView(int index, State state, World world) {
        return holding.get(index)
                .filter(far -> !state.seen().get(index).isEmpty())
                .map(far -> far.in(world, sweep(index, state)));
    }

    /** Runs the scans that are due, and returns every sensor's latest stimuli. */
    List<List<Glimpse>> look(State state, World world, Consumer<Event> events) {
        List<List<Glimpse>> seen = new ArrayList<>(state.seen());
        int[] due = IntStream.range(0, watchers.size())
                .filter(i -> world.isPresent(watchers.get(i).observer())
                        ? schedules.get(i).isDue(state.tick())
                        : !seen.get(i).isEmpty())
                .toArray();
        lookers.forEach(
                due.length,
                (scanner, i) -> seen.set(
                        due[i],
                        world.isPresent(watchers.get(due[i]).observer())
                                ? glimpses(scanner, due[i], state, world)
                                : List.of()));
        boolean changed = false;
        for (int i : due) {
            if (seen.get(i).equals(state.seen().get(i))) {
                // Reuses the unchanged list, so that checkpoints share it.
                seen.set(i, state.seen().get(i));
            } else {
                report(state.tick(), watchers.get(i), state.seen().get(i), seen.get(i), events);
                changed = true;
            }
        }
        return changed ? List.copyOf(seen) : state.seen();
    }

    private List<Glimpse> glimpses(Scanner scanner, int index, State state, World world) {
        Viewpoint view = view(index, state, world);
        List<Glimpse> near = scan(scanner, view, view, index);
        return holdingView(index, state, world)
                .map(far -> {
                    SortedMap<Integer, Glimpse> all = new TreeMap<>();
                    List<Integer> held = state.seenBy(index);
                    near.stream()
                            .filter(glimpse -> !held.contains(glimpse.target()))
                            .forEach(glimpse -> all.put(glimpse.target(), glimpse));
                    scan(scanner, far, view, index).stream()
                            .filter(glimpse -> held.contains(glimpse.target()))
                            .forEach(glimpse -> all.put(glimpse.target(), glimpse));
                    return List.copyOf(all.values());
                })
                .orElse(near);
    }

    /** Rates fall off over the sensor's own distance, whichever view found the target. */
    private List<Glimpse> scan(Scanner scanner, Viewpoint view, Viewpoint own, int index) {
        boolean measured = minds[index] >= 0;
        Glimpse[] glimpses = new Glimpse[scanner.scan(view, measured)];
        for (int i = 0; i < glimpses.length; i++) {
            glimpses[i] = measured ? Glimpse.of(own, scanner.shareAt(i)) : new Glimpse(scanner.seenAt(i), 0, Vec3.ZERO);
        }
        return List.of(glimpses);
    }

    /** Both lists are in file order, and so are the events. */
    private void report(int tick, Watcher watcher, List<Glimpse> before, List<Glimpse> now, Consumer<Event> events) {
        for (int old = 0, next = 0; old < before.size() || next < now.size(); ) {
            int was = old < before.size() ? before.get(old).target() : Integer.MAX_VALUE;
            int is = next < now.size() ? now.get(next).target() : Integer.MAX_VALUE;
            if (was != is) {
                events.accept(new Event.Sight(
                        tick,
                        is < was,
                        level.id(watcher.observer()),
                        watcher.sensor().id(),
                        level.id(Math.min(was, is))));
            }
            old += was <= is ? 1 : 0;
            next += is <= was ? 1 : 0;
        }
    }
}
