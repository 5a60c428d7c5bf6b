package dev.sightline.sim;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.sim.BrainState.NodeState;
import dev.sightline.sim.BrainState.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One tick of a reactive behaviour tree, evaluated depth first from the root. A selector tries its children from the
 * first on every tick, so a higher branch interrupts a lower one. A running sequence tests its conditions again, but
 * does not repeat actions that succeeded.
 *
 * <p>Conditions have hysteresis, so that a target on the edge of one does not flip the tree. A sequence trusts its
 * conditions for a moment after it starts, and rests for a moment after it fails. While it runs, {@code sees} overlooks
 * a short loss of sight, and {@code inReach} has a margin.
 */
final class BehaviourTreeTick {
    /** How long a branch runs at least, and how long a loss of sight is overlooked. */
    static final double HOLD_SECONDS = 0.5;

    /** The metres by which a target that is within reach must leave it. */
    static final double REACH_MARGIN = 0.5;

    /** How long a sequence that failed as it ran waits before it starts again. */
    private static final double REST_SECONDS = 0.25;

    private final Brain brain;
    private final BrainState before;
    private final TickContext tickContext;
    private final BehaviourActions actions;
    private final BehaviourConditions conditions;
    private final Consumer<AlarmDispatcher.Call> alarms;
    private final NodeState[] nodes;
    private String activity = "";
    private Optional<AlertLevel> alertLevel = Optional.empty();

    BehaviourTreeTick(
            Brain brain,
            BrainState before,
            TickContext tickContext,
            BehaviourContext context,
            Consumer<AlarmDispatcher.Call> alarms) {
        this.brain = brain;
        this.before = before;
        this.tickContext = tickContext;
        this.alarms = alarms;
        actions = new BehaviourActions(brain, before, context);
        conditions = new BehaviourConditions(before, actions, context);
        nodes = new NodeState[brain.tree().size()];
        Arrays.fill(nodes, NodeState.IDLE);
    }

    BrainState evaluate() {
        Status status = tickNode(0, "", false);
        keepCooldowns();
        // A tree that has just finished starts again on the next tick, which is no change of behaviour.
        boolean restarts = status == Status.SUCCEEDED && !before.activity().isEmpty();
        String newActivity = status == Status.RUNNING ? activity : restarts ? before.activity() : "Idle";
        if (!newActivity.equals(before.activity())) {
            tickContext
                    .events()
                    .accept(new SimulationEvent.ActivityChanged(tickContext.tick(), brain.id(), newActivity));
        }
        boolean keepsLooking = restarts
                && before.intent().kind() == Intent.Kind.STAND
                && previousState(0).isRunning();
        return new BrainState(
                actions.meters,
                List.of(nodes),
                keepsLooking ? before.intent() : actions.intent,
                newActivity,
                alertLevel,
                actions.returnPoint,
                actions.givenUpAt,
                before.eyeTurns());
    }

    private NodeState previousState(int index) {
        return before.nodes().isEmpty() ? NodeState.IDLE : before.nodes().get(index);
    }

    /** {@code inRunningBranch} says whether the nearest sequence above the node was running. */
    private Status tickNode(int index, String inheritedName, boolean inRunningBranch) {
        BehaviourNode node = brain.tree().get(index);
        String name = node.getIfSet(BehaviourNode.NAME).orElse(inheritedName);
        NodeState previous = previousState(index);
        boolean wasTrue = inRunningBranch && previous.status() == Status.SUCCEEDED;
        nodes[index] = switch (node.get(BehaviourNode.TYPE)) {
            case SEQUENCE -> sequence(index, name, previous);
            case SELECTOR -> selector(index, name, inRunningBranch);
            case INVERTER -> inverter(index, name, inRunningBranch);
            case COOLDOWN -> cooldown(index, name, previous, inRunningBranch);
            // A subtree is left only if the shared tree that it names is missing.
            case SUBTREE -> condition(false);
            case SEES -> condition(conditions.sees(wasTrue));
            case HEARS -> condition(conditions.hears(node));
            case AWARENESS -> condition(before.isAwareEnoughFor(node, brain.awareness()));
            case IN_REACH -> condition(conditions.isInReach(node, wasTrue));
            case IN_ZONE -> condition(conditions.isInZone(node));
            case RAISE_ALARM -> condition(raiseAlarm(node) || wasTrue);
            case SET_COLOUR -> {
                alertLevel = Optional.of(node.get(BehaviourNode.LEVEL));
                yield condition(true);
            }
            case FORGET -> actions.forget();
            case FOLLOW_ROUTE -> actions.followRoute(previous);
            case WAIT -> actions.waitStill(index, previous);
            case LOOK_AT -> actions.lookAt(index, previous);
            case GO_TO_LAST_KNOWN -> actions.goToLastKnown(index, previous);
            case CHASE -> actions.chase(index, previous);
            case GO_TO -> actions.goTo(index, previous);
            case GO_BACK -> actions.goBack(index, previous);
            case WANDER -> actions.wander(index, previous);
        };
        if (nodes[index].isRunning() && node.children().isEmpty()) {
            activity = name.isEmpty() ? node.typeLabel() : name;
        }
        return nodes[index].status();
    }

    private NodeState selector(int index, String name, boolean inRunningBranch) {
        for (int child = index + 1; child < endOf(index); child = endOf(child)) {
            Status status = tickNode(child, name, inRunningBranch);
            if (status != Status.FAILED) {
                return NodeState.of(status);
            }
        }
        return NodeState.of(Status.FAILED);
    }

    private NodeState sequence(int index, String name, NodeState previous) {
        double age = tickContext.secondsSince(previous.startTick());
        if (previous.failedWhileRunning() && age < REST_SECONDS) {
            for (int child = index + 1; child < endOf(index); child++) {
                nodes[child] = previousState(child).failedWhileRunning() ? previousState(child) : NodeState.IDLE;
            }
            return previous;
        }
        Optional<AlertLevel> alertLevelBefore = alertLevel;
        for (int child = index + 1; child < endOf(index); child = endOf(child)) {
            BehaviourNode node = brain.tree().get(child);
            boolean isTestedAgain = node.is(BehaviourNode.Type.SET_COLOUR, BehaviourNode.Type.RAISE_ALARM)
                    || (age >= HOLD_SECONDS && isRetestedCondition(node));
            if (previous.isRunning() && previousState(child).status() == Status.SUCCEEDED && !isTestedAgain) {
                nodes[child] = previousState(child);
                continue;
            }
            Status status = tickNode(child, name, previous.isRunning());
            if (status == Status.RUNNING) {
                return previous.isRunning() ? previous : new NodeState(status, tickContext.tick(), Optional.empty());
            }
            if (status == Status.FAILED) {
                alertLevel = alertLevelBefore;
                return new NodeState(status, previous.isRunning() ? tickContext.tick() : -1, Optional.empty());
            }
        }
        return NodeState.of(Status.SUCCEEDED);
    }

    /**
     * A noise is over at once, so a branch that {@code hears} has started runs to its end. An inverter is tested again
     * if it holds nothing but conditions.
     */
    private static boolean isRetestedCondition(BehaviourNode node) {
        return node.is(BehaviourNode.Type.INVERTER)
                ? node.flattened()
                        .allMatch(each -> each.get(BehaviourNode.TYPE).isCondition()
                                || each.is(
                                        BehaviourNode.Type.INVERTER,
                                        BehaviourNode.Type.SELECTOR,
                                        BehaviourNode.Type.SEQUENCE))
                : node.get(BehaviourNode.TYPE).isCondition() && !node.is(BehaviourNode.Type.HEARS);
    }

    private NodeState inverter(int index, String name, boolean inRunningBranch) {
        Status status = hasChild(index) ? tickNode(index + 1, name, inRunningBranch) : Status.SUCCEEDED;
        return status == Status.RUNNING ? NodeState.of(status) : condition(status == Status.FAILED);
    }

    /** The wait begins when the child stops running, however it stops, or when it succeeds at once. */
    private NodeState cooldown(int index, String name, NodeState previous, boolean inRunningBranch) {
        Status status = hasChild(index) && (previous.isRunning() || !isCoolingDown(index))
                ? tickNode(index + 1, name, inRunningBranch)
                : Status.FAILED;
        return status == Status.FAILED
                ? NodeState.of(status)
                : new NodeState(status, tickContext.tick(), Optional.empty());
    }

    private boolean isCoolingDown(int index) {
        int lastRun = previousState(index).startTick();
        return lastRun >= 0
                && tickContext.secondsSince(lastRun)
                        < brain.tree().get(index).get(BehaviourNode.SECONDS) - AwarenessMeter.TOLERANCE;
    }

    /** A cooldown goes on while the tree is busy elsewhere, whereas other nodes that are not run forget everything. */
    private void keepCooldowns() {
        for (int index : brain.cooldowns()) {
            if (nodes[index].startTick() < 0 && isCoolingDown(index)) {
                nodes[index] = new NodeState(
                        nodes[index].status(), previousState(index).startTick(), Optional.empty());
            }
        }
    }

    /** Returns false if it knows of no target to report. */
    private boolean raiseAlarm(BehaviourNode node) {
        Optional<AwarenessMeter> meter = before.highestMeter();
        meter.ifPresent(own -> alarms.accept(new AlarmDispatcher.Call(
                brain.entity(), node.get(BehaviourNode.RADIUS), new AlarmStimulus(own.target(), own.contact()))));
        return meter.isPresent();
    }

    private boolean hasChild(int index) {
        return endOf(index) > index + 1;
    }

    /** The index after the last node of a subtree. */
    private int endOf(int index) {
        return index + brain.subtreeSizes().get(index);
    }

    private static NodeState condition(boolean holds) {
        return NodeState.of(holds ? Status.SUCCEEDED : Status.FAILED);
    }
}
