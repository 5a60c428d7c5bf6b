package dev.sightline.sim;

import dev.sightline.geometry.Pose;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.vision.Scanner;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The rules that take a level from one tick to the next. It holds scratch space, so one thread owns it. */
public final class Simulation {
    private final Level level;
    private final List<Integer> agents;
    private final double[] authoredYaws;
    private final List<Watcher> watchers;
    private final List<Schedule> schedules;
    private final Scanner scanner = new Scanner();
    private long ticksPlayed;

    public Simulation(Level level) {
        this.level = level;
        agents = level.activeEntities()
                .filter(entity -> level.entity(entity).has(Entity.AGENT))
                .boxed()
                .toList();
        authoredYaws = agents.stream()
                .mapToDouble(entity -> level.pose(entity).rotation().euler().y())
                .toArray();
        watchers = Watcher.allIn(level);
        schedules = watchers.stream()
                .map(watcher -> Schedule.of(level.scene(), level.id(watcher.observer()), watcher.sensor()))
                .toList();
    }

    public Level level() {
        return level;
    }

    /** The active entities that have an agent, in file order. */
    public List<Integer> agents() {
        return agents;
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
        List<AgentState> states = IntStream.range(0, agents.size())
                .mapToObj(i -> new AgentState(
                        level.pose(agents.get(i)).position(),
                        authoredYaws[i],
                        0,
                        walks(i) ? AgentState.Phase.WALKING : AgentState.Phase.DONE,
                        0))
                .toList();
        return look(new State(0, states, Collections.nCopies(watchers.size(), List.of())), events);
    }

    /** Agents move, then the sensors that are due look. */
    public State step(State before, Consumer<Event> events) {
        ticksPlayed++;
        int tick = before.tick() + 1;
        double seconds = 1 / level.scene().get(Scene.TICK_RATE);
        List<AgentState> moved = new ArrayList<>(before.agents());
        for (int i = 0; i < agents.size(); i++) {
            Entity entity = level.entity(agents.get(i));
            if (moved.get(i).phase() != AgentState.Phase.DONE) {
                moved.set(
                        i,
                        new RouteWalk(
                                        entity.get(Entity.AGENT),
                                        moved.get(i),
                                        waypoint -> events.accept(new Event.Arrived(tick, entity.id(), waypoint)))
                                .advance(seconds));
            }
        }
        return look(new State(tick, List.copyOf(moved), before.seen()), events);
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
        Map<Integer, Pose> poses = new HashMap<>();
        for (int i = 0; i < agents.size() && state.tick() > 0; i++) {
            if (walks(i)) {
                AgentState agent = state.agents().get(i);
                poses.put(
                        agents.get(i),
                        level.pose(agents.get(i)).carried(agent.position(), agent.yaw() - authoredYaws[i]));
            }
        }
        return new World(level, poses);
    }

    private boolean walks(int agent) {
        return level.entity(agents.get(agent))
                .route()
                .filter(route -> !route.waypoints().isEmpty())
                .isPresent();
    }

    private State look(State state, Consumer<Event> events) {
        if (schedules.stream().noneMatch(schedule -> schedule.isDue(state.tick()))) {
            return state;
        }
        World world = world(state);
        List<List<Integer>> seen = new ArrayList<>(state.seen());
        for (int i = 0; i < watchers.size(); i++) {
            if (schedules.get(i).isDue(state.tick())) {
                List<Integer> now = scanner.seen(watchers.get(i).in(world));
                if (!now.equals(seen.get(i))) {
                    report(state.tick(), watchers.get(i), seen.get(i), now, events);
                    seen.set(i, now);
                }
            }
        }
        return new State(state.tick(), state.agents(), List.copyOf(seen));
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
