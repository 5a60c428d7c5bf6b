package dev.sightline.sim;

import dev.sightline.nav.Navigation;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.Viewpoint;
import dev.sightline.vision.Watcher;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Advances a level from one tick to the next, deterministically. It holds scratch space. Not thread-safe. */
public final class Simulation {
    private final Level level;
    private final Optional<Navigation> navigation;
    private final List<Integer> agents;
    private final List<Walker> walkers;
    private final List<Integer> minded;
    private final List<Thinker> thinkers;
    private final Senses senses;
    private final Placer placer;

    /** For each agent, the index of its brain in {@link State#minds()}, or a negative number. */
    private final int[] mindOfAgent;

    private final List<Walker> logged;
    private long ticksPlayed;

    public Simulation(Level level) {
        this(level, Navigation.of(level));
    }

    public Simulation(Level level, Optional<Navigation> navigation) {
        this.level = level;
        this.navigation = navigation;
        agents = level.actors()
                .filter(entity -> level.entity(entity).has(Entity.AGENT))
                .boxed()
                .toList();
        walkers = agents.stream()
                .map(entity -> Walker.of(level, entity, navigation))
                .toList();
        minded = level.actors()
                .filter(entity -> level.entity(entity).hasMind())
                .boxed()
                .toList();
        senses = new Senses(level, minded);
        Map<Integer, List<Integer>> feeds = IntStream.range(0, senses.watchers.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> senses.watchers.get(i).mindIn(level)));
        thinkers = minded.stream()
                .map(entity -> Thinker.of(level, entity, feeds.getOrDefault(entity, List.of())))
                .toList();
        placer = new Placer(level, walkers);
        mindOfAgent = agents.stream()
                .mapToInt(entity -> Collections.binarySearch(minded, entity))
                .toArray();
        logged =
                walkers.stream().filter(walker -> walker.agent().has(Agent.LOG)).toList();
    }

    public Level level() {
        return level;
    }

    public Optional<Navigation> navigation() {
        return navigation;
    }

    /** The active entities that have an agent, in file order. */
    public List<Integer> agents() {
        return agents;
    }

    /** The active entities that have awareness or a behaviour, in file order. */
    public List<Integer> thinkers() {
        return minded;
    }

    public List<Watcher> watchers() {
        return senses.watchers;
    }

    public Schedule schedule(int watcher) {
        return senses.schedules.get(watcher);
    }

    public long ticksPlayed() {
        return ticksPlayed;
    }

    public long raysCast() {
        return senses.raysCast();
    }

    /** Returns tick 0: the scene as authored, after the scans that are due then and the first behaviour tree ticks. */
    public State start(Consumer<Event> events) {
        State authored = new State(
                0,
                walkers.stream().map(Walker::start).toList(),
                Collections.nCopies(watchers().size(), List.of()),
                Collections.nCopies(thinkers.size(), Mind.BLANK));
        return perceive(authored, new TickContext(0, level, navigation, world(authored), events));
    }

    /** Plays one tick: agents move, then the sensors that are due scan, then the behaviour trees run. */
    public State step(State before, Consumer<Event> events) {
        ticksPlayed++;
        TickContext now = new TickContext(before.tick() + 1, level, navigation, world(before), events);
        List<AgentState> moved = new ArrayList<>(before.agents());
        for (int i = 0; i < walkers.size(); i++) {
            int mind = mindOfAgent[i];
            if (now.before().isPresent(agents.get(i))) {
                moved.set(
                        i,
                        walkers.get(i)
                                .move(
                                        moved.get(i),
                                        mind < 0
                                                ? Intent.ROUTE
                                                : before.minds().get(mind).intent(),
                                        now));
            }
        }
        return perceive(new State(now.tick(), List.copyOf(moved), before.seen(), before.minds()), now);
    }

    private State perceive(State state, TickContext now) {
        World world = world(state);
        List<List<Glimpse>> seen = senses.look(state, world, now.events());
        logged.forEach(walker -> GameLog.compare(walker, target -> sees(walker.entity(), target, seen), now));
        List<Mind> minds = new ArrayList<>(state.minds());
        for (int i = 0; i < thinkers.size(); i++) {
            Thinker thinker = thinkers.get(i);
            Mind mind = thinker.notice(minds.get(i), seen, now);
            if (!thinker.tree().isEmpty() && world.isPresent(thinker.entity())) {
                Optional<Integer> agent = Optional.of(Collections.binarySearch(agents, thinker.entity()))
                        .filter(index -> index >= 0);
                AgentState.Errand errand =
                        agent.map(index -> state.agents().get(index).errand()).orElse(AgentState.Errand.NONE);
                mind = new Decision(
                                thinker,
                                mind,
                                now,
                                new Surroundings(thinker.entity(), agent.map(walkers::get), errand, world, now))
                        .decide();
            }
            // An unchanged brain state stays the same object, so that checkpoints share it.
            minds.set(i, mind.equals(minds.get(i)) ? minds.get(i) : mind);
        }
        return new State(state.tick(), state.agents(), seen, List.copyOf(minds));
    }

    private boolean sees(int entity, String target, List<List<Glimpse>> seen) {
        return IntStream.range(0, seen.size())
                .filter(i -> level.hierarchy().isWithin(watchers().get(i).observer(), entity))
                .anyMatch(i -> seen.get(i).stream()
                        .anyMatch(glimpse -> level.id(glimpse.target()).equals(target)));
    }

    /** Plays from the start to a tick. */
    public State playTo(int tick, Consumer<Event> events) {
        State state = start(events);
        while (state.tick() < tick) {
            state = step(state, events);
        }
        return state;
    }

    /** The level with every agent posed as in a state. */
    public World world(State state) {
        return placer.worldOf(state);
    }

    /** Where a sensor points in a state. */
    public Viewpoint view(int watcher, State state) {
        return senses.view(watcher, state, world(state));
    }

    /** A sensor's view out to its lose-sight distance, if it has one and saw a target on its last scan. */
    public Optional<Viewpoint> holdingView(int watcher, State state) {
        return senses.holdingView(watcher, state, world(state));
    }

    /** What a sensor would find if it scanned in a state. {@code explainer} picks the targets and explains them. */
    public List<Verdict> explain(int watcher, State state, Function<Viewpoint, List<Verdict>> judge) {
        SortedMap<Integer, Verdict> verdicts = new TreeMap<>();
        judge.apply(view(watcher, state)).forEach(verdict -> verdicts.put(verdict.target(), verdict));
        holdingView(watcher, state).map(judge).orElse(List.of()).stream()
                .filter(verdict -> state.seenBy(watcher).contains(verdict.target()))
                .forEach(verdict -> verdicts.put(verdict.target(), verdict));
        return List.copyOf(verdicts.values());
    }
}
