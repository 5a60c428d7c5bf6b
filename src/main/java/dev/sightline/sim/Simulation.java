package dev.sightline.sim;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingScanner;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.PackedLog;
import dev.sightline.scene.Scene;
import dev.sightline.vision.EyeTurn;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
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
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Advances a level from one tick to the next, deterministically. It holds scratch space. Not thread-safe. */
public final class Simulation {
    private final Level level;
    private final Optional<GridTimeline> gridTimeline;
    private final List<Integer> agents;
    private final List<ResolvedAgent> resolvedAgents;
    private final List<Integer> brainEntities;
    private final List<Brain> brains;
    private final Perception perception;
    private final HearingSense hearing;
    private final AlarmDispatcher alarms;
    private final ExposureEvents exposureEvents;
    private final WorldPoser poser;

    /** For each agent, the index of its brain in {@link SimulationState#brainStates()}, or a negative number. */
    private final int[] brainIndexOfAgent;

    /** The agents whose logs may hold verdicts. */
    private final List<ResolvedAgent> loggedAgents;

    private long ticksPlayed;

    public Simulation(Level level) {
        this(level, GridTimeline.of(level));
    }

    public Simulation(Level level, Optional<GridTimeline> gridTimeline) {
        this(level, gridTimeline, new World(level));
    }

    /** The simulation of an edited level, which shares the grids and the index of dynamic bodies where they still hold. */
    public Simulation after(Level edited) {
        return new Simulation(
                edited, GridTimeline.of(edited, gridTimeline), authoredWorld().inLevel(edited));
    }

    private Simulation(Level level, Optional<GridTimeline> gridTimeline, World authored) {
        this.level = level;
        this.gridTimeline = gridTimeline;
        agents = level.actors()
                .filter(entity -> level.entity(entity).has(Entity.AGENT))
                .boxed()
                .toList();
        resolvedAgents =
                agents.stream().map(entity -> ResolvedAgent.of(level, entity)).toList();
        brainEntities = level.actors()
                .filter(entity -> level.entity(entity).hasBrain())
                .boxed()
                .toList();
        perception = new Perception(level, brainEntities);
        Map<Integer, List<Integer>> sensorsByBrain = IntStream.range(0, perception.sensors.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> perception.sensors.get(i).brainEntityIn(level)));
        brains = brainEntities.stream()
                .map(entity ->
                        Brain.of(level, entity, sensorsByBrain.getOrDefault(entity, List.of()), perception.sensors))
                .toList();
        hearing = new HearingSense(level, gridTimeline, resolvedAgents, brainEntities);
        alarms = new AlarmDispatcher(brainEntities, brains);
        exposureEvents = new ExposureEvents(level);
        poser = new WorldPoser(authored, resolvedAgents);
        brainIndexOfAgent = agents.stream()
                .mapToInt(entity -> Collections.binarySearch(brainEntities, entity))
                .toArray();
        loggedAgents = resolvedAgents.stream()
                .filter(agent -> agent.isLogged() && !(agent.settings().get(Agent.LOG) instanceof PackedLog))
                .toList();
    }

    /** Makes the stimuli of later scans carry their {@link GainFactors}. It changes no event and no hash. */
    public Simulation keepGainFactors() {
        perception.keepsGainFactors = true;
        return this;
    }

    /**
     * Makes each sensor of a recording use its present settings on every tick. An analysis judges those, and not what the
     * game had before the designer tuned it.
     */
    public Simulation ignoreEarlierSettings() {
        perception.ignoresEarlierSettings = true;
        return this;
    }

    public Level level() {
        return level;
    }

    public Optional<GridTimeline> gridTimeline() {
        return gridTimeline;
    }

    /** The active entities that have an agent, in file order. */
    public List<Integer> agents() {
        return agents;
    }

    /** The active entities that have awareness or a behaviour, in file order. */
    public List<Integer> brainEntities() {
        return brainEntities;
    }

    public List<ResolvedSensor> sensors() {
        return perception.sensors;
    }

    /** The active entities that have hearing, in file order. */
    public List<Listener> listeners() {
        return hearing.listeners;
    }

    public ScanSchedule schedule(int sensorIndex) {
        return perception.schedules.get(sensorIndex);
    }

    public long ticksPlayed() {
        return ticksPlayed;
    }

    public long raysCast() {
        return perception.raysCast();
    }

    /** Returns tick 0: the scene as authored, after the scans that are due then and the first behaviour tree ticks. */
    public SimulationState start(Consumer<SimulationEvent> events) {
        SimulationState authored = new SimulationState(
                0,
                initialAgentStates(),
                Collections.nCopies(sensors().size(), List.of()),
                Collections.nCopies(brains.size(), BrainState.INITIAL),
                SoundState.SILENT,
                List.of());
        return senseAndThink(
                authored, new Separation(), new TickContext(0, level, gridTimeline, world(authored), events));
    }

    /**
     * Plays one tick: agents move, the sensors that are due scan, listeners hear, the behaviour trees run, and alarms
     * are delivered.
     */
    public SimulationState step(SimulationState before, Consumer<SimulationEvent> events) {
        ticksPlayed++;
        TickContext tickContext = new TickContext(before.tick() + 1, level, gridTimeline, world(before), events);
        List<BrainState> brainStates = new ArrayList<>(before.brainStates());
        for (int i = 0; i < brains.size(); i++) {
            BrainState brain = brainStates.get(i);
            Optional<Vec3> focus = brains.get(i).eyeFocus(brain, level);
            brainStates.set(
                    i,
                    brain.withEyeTurns(brains.get(i)
                            .eyes()
                            .turnsAt(tickContext.tick(), brain.eyeTurns(), focus, tickContext.previousWorld())));
        }
        SimulationState swept = new SimulationState(
                tickContext.tick(),
                before.agents(),
                before.stimuli(),
                brainStates,
                before.sounds(),
                before.comparisons());
        List<AgentState> moved = new ArrayList<>(before.agents());
        Separation separation = new Separation();
        for (int i = 0; i < resolvedAgents.size(); i++) {
            if (tickContext.previousWorld().isPresent(agents.get(i))) {
                ResolvedAgent agent = resolvedAgents.get(i);
                int brainIndex = brainIndexOfAgent[i];
                BrainState brain = brainIndex < 0 ? BrainState.INITIAL : brainStates.get(brainIndex);
                Gaze gaze = brain.intent().focus().isEmpty()
                        ? Gaze.AHEAD
                        : gazeOf(brains.get(brainIndex), swept, tickContext.previousWorld());
                moved.set(i, new AgentMover(agent, tickContext).move(moved.get(i), brain.intent(), gaze));
                separation.add(i, agent, moved.get(i), brain);
            }
        }
        separation.apply(moved, tickContext);
        return senseAndThink(
                new SimulationState(
                        tickContext.tick(),
                        List.copyOf(moved),
                        before.stimuli(),
                        brainStates,
                        before.sounds(),
                        before.comparisons()),
                separation,
                tickContext);
    }

    private Gaze gazeOf(Brain brain, SimulationState state, World world) {
        Pose pose = world.pose(brain.entity());
        return brain.eye() < 0
                ? Gaze.AHEAD
                : Gaze.of(
                        perception.view(brain.eye(), state, world),
                        pose.position(),
                        pose.rotation().euler().y());
    }

    private SimulationState senseAndThink(SimulationState state, Separation separation, TickContext tickContext) {
        World world = world(state);
        DoorEvents.report(tickContext.tick(), tickContext.previousWorld(), world, tickContext.events());
        exposureEvents.report(tickContext.tick(), tickContext.previousWorld(), world, tickContext.events());
        List<List<SightStimulus>> seen = perception.update(state, world, tickContext.events());
        List<List<VerdictComparison>> comparisons = perception.compare(state, seen, world, tickContext);
        loggedAgents.forEach(agent ->
                GameLogPlayback.reportMismatches(agent, target -> sees(agent.entity(), target, seen), tickContext));
        SoundState sounds = hearing.update(state, agent -> intendedPace(agent, state), world, tickContext);
        List<AlarmDispatcher.Call> calls = new ArrayList<>();
        List<BrainState> brainStates = new ArrayList<>(state.brainStates());
        for (int i = 0; i < brains.size(); i++) {
            Brain brain = brains.get(i);
            BrainState brainState =
                    brain.updateAwareness(brainStates.get(i), seen, hearing.stimuliFor(i, sounds), tickContext);
            if (!brain.tree().isEmpty() && world.isPresent(brain.entity())) {
                int agent = Collections.binarySearch(agents, brain.entity());
                BehaviourContext context = new BehaviourContext(
                        brain.entity(),
                        agent < 0 ? Optional.empty() : Optional.of(resolvedAgents.get(agent)),
                        agent < 0
                                ? Optional.empty()
                                : Optional.of(state.agents().get(agent)),
                        point -> agent >= 0
                                && separation.isQueueing(
                                        resolvedAgents.get(agent),
                                        state.agents().get(agent).position(),
                                        point,
                                        state.agents()),
                        world,
                        tickContext);
                brainState = new BehaviourTreeTick(brain, brainState, tickContext, context, calls::add).evaluate();
            }
            // An unchanged brain state stays the same object, so that checkpoints share it.
            brainStates.set(i, brainState.equals(brainStates.get(i)) ? brainStates.get(i) : brainState);
        }
        List<Alarm> recentAlarms = alarms.deliver(calls, sounds.recentAlarms(), brainStates, world, tickContext);
        return new SimulationState(
                state.tick(),
                state.agents(),
                seen,
                List.copyOf(brainStates),
                sounds.withAlarms(recentAlarms),
                comparisons);
    }

    private double intendedPace(int agentIndex, SimulationState moved) {
        int brainIndex = brainIndexOfAgent[agentIndex];
        return resolvedAgents
                .get(agentIndex)
                .paceOn(
                        moved.tick(),
                        brainIndex < 0
                                ? Intent.ROUTE
                                : moved.brainStates().get(brainIndex).intent(),
                        moved.agents().get(agentIndex).crouching());
    }

    private boolean sees(int entity, String target, List<List<SightStimulus>> seen) {
        return IntStream.range(0, seen.size())
                .filter(i -> level.hierarchy().isInSubtree(sensors().get(i).observer(), entity))
                .anyMatch(i -> seen.get(i).stream()
                        .anyMatch(stimulus -> level.id(stimulus.target()).equals(target)));
    }

    List<AgentState> initialAgentStates() {
        return resolvedAgents.stream().map(ResolvedAgent::initialState).toList();
    }

    /** Plays from the start to a tick. */
    public SimulationState playTo(int tick, Consumer<SimulationEvent> events) {
        SimulationState state = start(events);
        while (state.tick() < tick) {
            state = step(state, events);
        }
        return state;
    }

    /** The level before any agent has moved. */
    public World authoredWorld() {
        return poser.authored();
    }

    /** The level with every agent posed as in a state. */
    public World world(SimulationState state) {
        return poser.worldOf(state);
    }

    /** Where a sensor points in a state. */
    public SensorView view(int sensorIndex, SimulationState state) {
        return perception.view(sensorIndex, state, world(state));
    }

    /** How its sweep and its brain turn a sensor in a state. */
    public EyeTurn eyeTurn(int sensorIndex, SimulationState state) {
        return perception.eyeTurn(sensorIndex, state);
    }

    /** A sensor's view out to its lose-sight distance, if it has one and saw a target on its last scan. */
    public Optional<SensorView> loseSightView(int sensorIndex, SimulationState state) {
        return perception.loseSightView(sensorIndex, state, world(state));
    }

    /**
     * The awareness meters of a state, each with what it will do if nothing moves. They are in file order of their
     * keepers, and then of their targets.
     *
     * @param seesAnything whether a sensor, given by its index, may find a target if it scans in this state
     */
    public List<MeterForecast> forecasts(SimulationState state, IntPredicate seesAnything, VisionScanner scanner) {
        World world = world(state);
        List<MeterForecast> forecasts = new ArrayList<>();
        for (int i = 0; i < brains.size(); i++) {
            List<MeterForecast.Input> inputs = brains.get(i).sensorIndices().stream()
                    .filter(index -> world.isPresent(sensors().get(index).observer()))
                    .map(index -> new MeterForecast.Input(
                            sensors().get(index),
                            perception.scansFrom(index, state, world, seesAnything.test(index), scanner)))
                    .toList();
            forecasts.addAll(MeterForecast.allOf(
                    brains.get(i),
                    state.brainStates().get(i),
                    inputs,
                    state.tick(),
                    level.scene().get(Scene.TICK_RATE)));
        }
        return List.copyOf(forecasts);
    }

    /** Who would hear a noise in a state, and why. In a crowd, listeners that it is out of range of are left out. */
    public List<HearingVerdict> explain(Noise noise, SimulationState state) {
        return hearing.explain(noise, world(state), state.tick());
    }

    /** The scanner that the listeners use, which belongs to the simulation's thread. */
    public HearingScanner hearingScanner() {
        return hearing.scanner;
    }

    /** Whom an entity would reach if it raised an alarm in a state. */
    public Alarm previewAlarm(int caller, double radius, SimulationState state) {
        return alarms.preview(caller, radius, world(state), state.tick());
    }

    /** What a sensor would find if it scanned in a state. {@code explainer} picks the targets and explains them. */
    public List<Verdict> explain(
            int sensorIndex, SimulationState state, Function<SensorView, List<Verdict>> explainer) {
        SortedMap<Integer, Verdict> verdicts = new TreeMap<>();
        explainer.apply(view(sensorIndex, state)).forEach(verdict -> verdicts.put(verdict.target(), verdict));
        loseSightView(sensorIndex, state).map(explainer).orElse(List.of()).stream()
                .filter(verdict -> state.seenBy(sensorIndex).contains(verdict.target()))
                .forEach(verdict -> verdicts.put(verdict.target(), verdict));
        return List.copyOf(verdicts.values());
    }
}
