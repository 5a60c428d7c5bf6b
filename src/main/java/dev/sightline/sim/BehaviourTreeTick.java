package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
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
 */
final class BehaviourTreeTick {
    private final Brain brain;
    private final BrainState before;
    private final TickContext tickContext;
    private final BehaviourContext context;
    private final NodeState[] nodes;
    private List<AwarenessMeter> meters;
    private Intent intent = Intent.IDLE;
    private String activity = "";
    private Optional<AlertLevel> alertLevel = Optional.empty();
    private Optional<Vec3> returnPoint;

    BehaviourTreeTick(Brain brain, BrainState before, TickContext tickContext, BehaviourContext context) {
        this.brain = brain;
        this.before = before;
        this.tickContext = tickContext;
        this.context = context;
        nodes = new NodeState[brain.tree().size()];
        Arrays.fill(nodes, NodeState.IDLE);
        meters = before.meters();
        returnPoint = before.returnPoint();
    }

    BrainState evaluate() {
        Status status = tickNode(0, "");
        // A tree that has just finished starts again on the next tick, which is no change of behaviour.
        String newActivity = status == Status.RUNNING
                ? activity
                : status == Status.SUCCEEDED && !before.activity().isEmpty() ? before.activity() : "Idle";
        if (!newActivity.equals(before.activity())) {
            tickContext
                    .events()
                    .accept(new SimulationEvent.ActivityChanged(tickContext.tick(), brain.id(), newActivity));
        }
        return new BrainState(meters, List.of(nodes), intent, newActivity, alertLevel, returnPoint);
    }

    private NodeState previousState(int index) {
        return before.nodes().isEmpty() ? NodeState.IDLE : before.nodes().get(index);
    }

    private Status tickNode(int index, String inheritedName) {
        BehaviourNode node = brain.tree().get(index);
        String name = node.getIfSet(BehaviourNode.NAME).orElse(inheritedName);
        boolean wasRunning = previousState(index).status() == Status.RUNNING;
        NodeState runningState =
                wasRunning ? previousState(index) : new NodeState(Status.RUNNING, tickContext.tick(), context.feet());
        Status status = switch (node.get(BehaviourNode.TYPE)) {
            case SEQUENCE -> tickChildren(index, name, Status.SUCCEEDED, wasRunning);
            case SELECTOR -> tickChildren(index, name, Status.FAILED, false);
            case SEES -> statusOf(meters.stream().anyMatch(AwarenessMeter::inSight));
            case AWARENESS ->
                statusOf(AwarenessMeter.reaches(
                        before.awareness(),
                        node.getIfSet(BehaviourNode.AT_LEAST)
                                .orElseGet(() -> threshold(node.get(BehaviourNode.LEVEL)))));
            case IN_REACH ->
                statusOf(targetEntity(node).filter(context::isInReach).isPresent());
            case SET_COLOUR -> setAlertLevel(node.get(BehaviourNode.LEVEL));
            case FORGET -> forget();
            case FOLLOW_ROUTE -> followRoute();
            case WAIT -> runForDuration(node, runningState, Intent.standing(index, Optional.empty()));
            case LOOK_AT ->
                lookTarget(node)
                        .map(point -> runForDuration(node, runningState, Intent.standing(index, Optional.of(point))))
                        .orElse(Status.FAILED);
            case GO_TO_LAST_KNOWN ->
                lastKnown()
                        .map(point -> moveTo(index, -1, Optional.of(context.nearestStandable(point)), wasRunning))
                        .orElse(Status.FAILED);
            case CHASE -> lastKnown().map(point -> chase(index, point)).orElse(Status.FAILED);
            case GO_TO ->
                targetEntity(node)
                        .map(entity -> moveTo(index, entity, Optional.empty(), wasRunning))
                        .orElse(Status.FAILED);
            case GO_BACK -> goBack(index, wasRunning);
            case WANDER ->
                runForDuration(
                        node,
                        runningState,
                        moveIntent(
                                index,
                                -1,
                                Optional.of(
                                        wasRunning && context.moveStatus() == AgentState.MoveStatus.UNDER_WAY
                                                ? before.intent().point().orElse(runningState.startPosition())
                                                : context.randomPoint(
                                                        runningState.startPosition(),
                                                        node.get(BehaviourNode.RADIUS)))));
        };
        if (status == Status.RUNNING && node.children().isEmpty()) {
            activity = name.isEmpty() ? node.typeLabel() : name;
        }
        nodes[index] = status == Status.RUNNING ? runningState : new NodeState(status, 0, Vec3.ZERO);
        return status;
    }

    /** Ticks the children in order, for as long as they return {@code continueOn}. */
    private Status tickChildren(int index, String name, Status continueOn, boolean keepsProgress) {
        Optional<AlertLevel> alertLevelBefore = alertLevel;
        int end = index + brain.subtreeSizes().get(index);
        for (int child = index + 1; child < end; child += brain.subtreeSizes().get(child)) {
            if (keepsProgress
                    && previousState(child).status() == Status.SUCCEEDED
                    && !brain.tree().get(child).get(BehaviourNode.TYPE).isInstant()) {
                nodes[child] = previousState(child);
                continue;
            }
            Status status = tickNode(child, name);
            if (status != continueOn) {
                alertLevel = status == Status.FAILED ? alertLevelBefore : alertLevel;
                return status;
            }
        }
        return continueOn;
    }

    private static Status statusOf(boolean condition) {
        return condition ? Status.SUCCEEDED : Status.FAILED;
    }

    private double threshold(AlertLevel level) {
        return level == AlertLevel.CALM
                ? 0
                : brain.awareness().get(level == AlertLevel.ALERT ? Awareness.ALERT_AT : Awareness.SUSPICIOUS_AT);
    }

    private Optional<Integer> targetEntity(BehaviourNode node) {
        return node.has(BehaviourNode.ENTITY)
                ? Optional.of(tickContext.level().indexOf(node.get(BehaviourNode.ENTITY)))
                        .filter(entity -> entity >= 0)
                : before.highestMeter().map(AwarenessMeter::target);
    }

    private Optional<Vec3> lastKnown() {
        return before.withMeters(meters.stream()
                        .filter(meter -> meter.lastKnown().isPresent())
                        .toList())
                .highestMeter()
                .flatMap(AwarenessMeter::lastKnown);
    }

    private Optional<Vec3> lookTarget(BehaviourNode node) {
        boolean knowsWhere = node.has(BehaviourNode.ENTITY)
                || before.highestMeter().filter(AwarenessMeter::inSight).isPresent();
        return knowsWhere ? targetEntity(node).map(context::positionOf) : lastKnown();
    }

    private Status setAlertLevel(AlertLevel level) {
        alertLevel = Optional.of(level);
        return Status.SUCCEEDED;
    }

    private Status forget() {
        meters = meters.stream().map(AwarenessMeter::forgotten).toList();
        return Status.SUCCEEDED;
    }

    private Status followRoute() {
        intent = Intent.ROUTE;
        returnPoint = Optional.empty();
        return Status.RUNNING;
    }

    private Status runForDuration(BehaviourNode node, NodeState runningState, Intent requested) {
        return tickContext.tick() - runningState.startTick()
                        >= node.get(BehaviourNode.SECONDS) * tickContext.tickRate() - 1e-9
                ? Status.SUCCEEDED
                : request(requested);
    }

    private Intent moveIntent(int index, int entity, Optional<Vec3> point) {
        return new Intent(
                Intent.Kind.GO, index, entity, point, brain.tree().get(index).get(BehaviourNode.PACE));
    }

    private Status request(Intent requested) {
        intent = requested;
        returnPoint =
                requested.kind() == Intent.Kind.GO ? returnPoint.or(() -> Optional.of(context.feet())) : returnPoint;
        return Status.RUNNING;
    }

    /** Asks for a move to an entity or a point. It fails if the agent cannot walk, or its path ends short. */
    private Status moveTo(int index, int entity, Optional<Vec3> point, boolean wasRunning) {
        if (!context.canWalk() || (wasRunning && context.moveStatus() == AgentState.MoveStatus.STUCK)) {
            return Status.FAILED;
        }
        return wasRunning && context.moveStatus() == AgentState.MoveStatus.ARRIVED
                ? Status.SUCCEEDED
                : request(moveIntent(index, entity, point));
    }

    /** Runs to the target's last known position, never to its true one, and stops within reach. */
    private Status chase(int index, Vec3 point) {
        boolean caughtUp = before.highestMeter()
                .filter(meter -> meter.inSight() && context.isInReach(meter.target()))
                .isPresent();
        return request(
                caughtUp || !context.canWalk()
                        ? Intent.standing(index, Optional.of(point))
                        : moveIntent(index, -1, Optional.of(context.nearestStandable(point))));
    }

    private Status goBack(int index, boolean wasRunning) {
        Status status = returnPoint.isEmpty() ? Status.FAILED : moveTo(index, -1, returnPoint, wasRunning);
        returnPoint = status == Status.RUNNING ? returnPoint : Optional.empty();
        return status;
    }
}
