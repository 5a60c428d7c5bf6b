package dev.sightline.sim;

import dev.sightline.scene.BehaviourNode;
import dev.sightline.scene.BehaviourNode.AlertLevel;
import dev.sightline.sim.BrainState.NodeState;
import dev.sightline.sim.BrainState.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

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
    private final BehaviourContext context;
    private final BehaviourActions actions;
    private final NodeState[] nodes;
    private String activity = "";
    private Optional<AlertLevel> alertLevel = Optional.empty();

    BehaviourTreeTick(Brain brain, BrainState before, TickContext tickContext, BehaviourContext context) {
        this.brain = brain;
        this.before = before;
        this.tickContext = tickContext;
        this.context = context;
        actions = new BehaviourActions(brain, before, context);
        nodes = new NodeState[brain.tree().size()];
        Arrays.fill(nodes, NodeState.IDLE);
    }

    BrainState evaluate() {
        Status status = tickNode(0, "", false);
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
            case SEES -> condition(actions.meters.stream().anyMatch(meter -> isSeen(meter, wasTrue)));
            case AWARENESS -> condition(before.isAwareEnoughFor(node, brain.awareness()));
            case IN_REACH -> condition(isInReach(node, wasTrue ? REACH_MARGIN : 0));
            case SET_COLOUR -> {
                alertLevel = Optional.of(node.get(BehaviourNode.LEVEL));
                yield condition(true);
            }
            case HEARS, IN_ZONE, INVERTER, COOLDOWN, RAISE_ALARM, SUBTREE -> condition(false);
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
            boolean isTestedAgain = node.is(BehaviourNode.Type.SET_COLOUR)
                    || (node.get(BehaviourNode.TYPE).isCondition() && age >= HOLD_SECONDS);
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

    /** The index after the last node of a subtree. */
    private int endOf(int index) {
        return index + brain.subtreeSizes().get(index);
    }

    private static NodeState condition(boolean holds) {
        return NodeState.of(holds ? Status.SUCCEEDED : Status.FAILED);
    }

    private boolean isSeen(AwarenessMeter meter, boolean wasTrue) {
        return meter.inSight() || (wasTrue && tickContext.secondsSince(meter.lastSeenTick()) <= HOLD_SECONDS);
    }

    /** A named entity is reached as a destination is, and a target is caught. */
    private boolean isInReach(BehaviourNode node, double extraReach) {
        return actions.targetEntity(node)
                .filter(entity -> node.has(BehaviourNode.ENTITY)
                        ? context.hasReached(entity, extraReach)
                        : context.canCatch(entity, extraReach))
                .isPresent();
    }
}
