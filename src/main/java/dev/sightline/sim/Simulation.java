package dev.sightline.sim;

import dev.sightline.geometry.Pose;
import dev.sightline.nav.Navigation;
import dev.sightline.scene.Entity;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules that take a level from one tick to the next. It holds scratch space, so one thread owns it. */
public final class Simulation {
    private final Level level;
    private final Optional<Navigation> navigation;
    private final List<Walker> walkers;
    private final List<Watcher> watchers;
    private final List<Schedule> schedules;
    private final Scanner scanner = new Scanner();
    private long ticksPlayed;
    /** The latest world asked for. Looking on one tick and walking on the next use the same one. */
    private @Nullable Placed placed;

    private record Placed(int tick, List<AgentState> agents, World world) {}

    public Simulation(Level level) {
        this(level, Navigation.of(level));
    }

    public Simulation(Level level, Optional<Navigation> navigation) {
        this.level = level;
        this.navigation = navigation;
        walkers = level.activeEntities()
                .filter(entity -> level.entity(entity).has(Entity.AGENT))
                .mapToObj(entity -> Walker.of(level, entity, navigation))
                .toList();
        watchers = Watcher.allIn(level);
        schedules = watchers.stream()
                .map(watcher -> Schedule.of(level.scene(), level.id(watcher.observer()), watcher.sensor()))
                .toList();
    }

    public Level level() {
        return level;
    }

    public Optional<Navigation> navigation() {
        return navigation;
    }

    /** The active entities that have an agent, in file order. */
    public List<Integer> agents() {
        return walkers.stream().map(Walker::entity).toList();
    }

    public List<Watcher> watchers() {
        return watchers;
    }

    public Schedule schedule(int watcher) {
        return schedules.get(watcher);
    }

    public long ticksPlayed() {
        return ticksPlayed;
    }

    public long raysCast() {
        return scanner.raysCast();
    }

    /** Tick 0: the scene as authored, and the looks that are due then. */
    public State start(Consumer<Event> events) {
        List<AgentState> states = walkers.stream()
                .map(walker -> new AgentState(
                        level.pose(walker.entity()).position(),
                        walker.authoredYaw(),
                        0,
                        walker.hasRoute() ? AgentState.Phase.WALKING : AgentState.Phase.DONE,
                        0,
                        Optional.empty()))
                .toList();
        return look(new State(0, states, Collections.nCopies(watchers.size(), List.of())), events);
    }

    /** Agents move, then the sensors that are due look. */
    public State step(State before, Consumer<Event> events) {
        ticksPlayed++;
        TickContext now = new TickContext(before.tick() + 1, level, navigation, world(before), events);
        List<AgentState> moved = new ArrayList<>(before.agents());
        for (int i = 0; i < walkers.size(); i++) {
            if (moved.get(i).phase() != AgentState.Phase.DONE
                    && now.before().isPresent(walkers.get(i).entity())) {
                moved.set(i, new RouteWalk(walkers.get(i), moved.get(i), now).advance());
            }
        }
        return look(new State(now.tick(), List.copyOf(moved), before.seen()), events);
    }

    /** Plays from the start to a tick. */
    public State playTo(int tick, Consumer<Event> events) {
        State state = start(events);
        while (state.tick() < tick) {
            state = step(state, events);
        }
        return state;
    }

    /** The level with everyone where a state has them. An agent without a route goes wherever its parent carries it. */
    public World world(State state) {
        if (placed == null || placed.tick() != state.tick() || !placed.agents().equals(state.agents())) {
            Map<Integer, Pose> poses = new HashMap<>();
            for (int i = 0; i < walkers.size() && state.tick() > 0; i++) {
                Walker walker = walkers.get(i);
                AgentState agent = state.agents().get(i);
                if (walker.hasRoute()) {
                    poses.put(
                            walker.entity(),
                            level.pose(walker.entity()).carried(agent.position(), agent.yaw() - walker.authoredYaw()));
                }
            }
            placed = new Placed(state.tick(), state.agents(), new World(level, state.tick(), poses));
        }
        return placed.world();
    }

    private State look(State state, Consumer<Event> events) {
        World world = world(state);
        List<List<Integer>> seen = new ArrayList<>(state.seen());
        for (int i = 0; i < watchers.size(); i++) {
            Watcher watcher = watchers.get(i);
            List<Integer> now = !world.isPresent(watcher.observer())
                    ? List.of()
                    : schedules.get(i).isDue(state.tick()) ? scanner.seen(watcher.in(world)) : seen.get(i);
            if (!now.equals(seen.get(i))) {
                report(state.tick(), watcher, seen.get(i), now, events);
                seen.set(i, now);
            }
        }
        return new State(state.tick(), state.agents(), seen.equals(state.seen()) ? state.seen() : List.copyOf(seen));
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
