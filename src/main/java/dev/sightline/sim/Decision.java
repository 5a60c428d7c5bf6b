package dev.sightline.sim;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Behaviour;
import dev.sightline.scene.Behaviour.Colour;
import dev.sightline.sim.Mind.NodeState;
import dev.sightline.sim.Mind.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * One tick of a reactive behaviour tree, evaluated depth first from the root. A selector tries its children from the
 * first on every tick, so a higher branch interrupts a lower one. A running sequence tests its conditions again, but
 * does not repeat actions that succeeded.
 */
final class Decision {
    private final Thinker thinker;
    private final Mind before;
    private final TickContext now;
    private final Surroundings around;
    private final NodeState[] nodes;
    private List<Meter> meters;
    private Intent intent = Intent.IDLE;
    private String activity = "";
    private Optional<Colour> colour = Optional.empty();
    private Optional<Vec3> post;

    Decision(Thinker thinker, Mind before, TickContext now, Surroundings around) {
        this.thinker = thinker;
        this.before = before;
        this.now = now;
        this.around = around;
        nodes = new NodeState[thinker.tree().size()];
        Arrays.fill(nodes, NodeState.IDLE);
        meters = before.meters();
        post = before.post();
    }

    Mind decide() {
        Status status = run(0, "");
        // A tree that has just finished starts again on the next tick, which is no change of behaviour.
        String doing = status == Status.RUNNING
                ? activity
                : status == Status.SUCCEEDED && !before.activity().isEmpty() ? before.activity() : "Idle";
        if (!doing.equals(before.activity())) {
            now.events().accept(new Event.Behaves(now.tick(), thinker.id(), doing));
        }
        return new Mind(meters, List.of(nodes), intent, doing, colour, post);
    }

    private NodeState earlier(int index) {
        return before.nodes().isEmpty() ? NodeState.IDLE : before.nodes().get(index);
    }

    private Status run(int index, String inheritedName) {
        Behaviour node = thinker.tree().get(index);
        String name = node.written(Behaviour.NAME).orElse(inheritedName);
        boolean goesOn = earlier(index).status() == Status.RUNNING;
        NodeState begun = goesOn ? earlier(index) : new NodeState(Status.RUNNING, now.tick(), around.feet());
        Status status = switch (node.get(Behaviour.TYPE)) {
            case SEQUENCE -> runChildren(index, name, Status.SUCCEEDED, goesOn);
            case SELECTOR -> runChildren(index, name, Status.FAILED, false);
            case SEES -> holds(meters.stream().anyMatch(Meter::inSight));
            case AWARENESS ->
                holds(Meter.reaches(
                        before.awareness(),
                        node.written(Behaviour.AT_LEAST).orElseGet(() -> threshold(node.get(Behaviour.LEVEL)))));
            case IN_REACH -> holds(subject(node).filter(around::isInReach).isPresent());
            case SET_COLOUR -> setColour(node.get(Behaviour.LEVEL));
            case FORGET -> forget();
            case FOLLOW_ROUTE -> followRoute();
            case WAIT -> during(node, begun, Intent.standing(index, Optional.empty()));
            case LOOK_AT ->
                lookTarget(node)
                        .map(point -> during(node, begun, Intent.standing(index, Optional.of(point))))
                        .orElse(Status.FAILED);
            case GO_TO_LAST_KNOWN ->
                lastKnown()
                        .map(point -> go(index, -1, Optional.of(around.standable(point)), goesOn))
                        .orElse(Status.FAILED);
            case CHASE -> lastKnown().map(point -> chase(index, point)).orElse(Status.FAILED);
            case GO_TO ->
                subject(node)
                        .map(entity -> go(index, entity, Optional.empty(), goesOn))
                        .orElse(Status.FAILED);
            case GO_BACK -> goBack(index, goesOn);
            case WANDER ->
                during(
                        node,
                        begun,
                        errand(
                                index,
                                -1,
                                Optional.of(
                                        goesOn && around.errand() == AgentState.Errand.UNDER_WAY
                                                ? before.intent().point().orElse(begun.anchor())
                                                : around.randomPlace(begun.anchor(), node.get(Behaviour.RADIUS)))));
        };
        if (status == Status.RUNNING && node.children().isEmpty()) {
            activity = name.isEmpty() ? node.kind() : name;
        }
        nodes[index] = status == Status.RUNNING ? begun : new NodeState(status, 0, Vec3.ZERO);
        return status;
    }

    /** Ticks the children in order, for as long as they return {@code continueOn}. */
    private Status runChildren(int index, String name, Status onward, boolean keepsProgress) {
        Optional<Colour> colourBefore = colour;
        int end = index + thinker.subtreeSizes().get(index);
        for (int child = index + 1; child < end; child += thinker.subtreeSizes().get(child)) {
            if (keepsProgress
                    && earlier(child).status() == Status.SUCCEEDED
                    && !thinker.tree().get(child).get(Behaviour.TYPE).isInstant()) {
                nodes[child] = earlier(child);
                continue;
            }
            Status status = run(child, name);
            if (status != onward) {
                colour = status == Status.FAILED ? colourBefore : colour;
                return status;
            }
        }
        return onward;
    }

    private static Status holds(boolean condition) {
        return condition ? Status.SUCCEEDED : Status.FAILED;
    }

    private double threshold(Colour level) {
        return level == Colour.CALM
                ? 0
                : thinker.awareness().get(level == Colour.ALERT ? Awareness.ALERT_AT : Awareness.SUSPICIOUS_AT);
    }

    private Optional<Integer> subject(Behaviour node) {
        return node.has(Behaviour.ENTITY)
                ? Optional.of(now.level().indexOf(node.get(Behaviour.ENTITY))).filter(entity -> entity >= 0)
                : before.focus().map(Meter::target);
    }

    private Optional<Vec3> lastKnown() {
        return before.aware(meters.stream()
                        .filter(meter -> meter.lastKnown().isPresent())
                        .toList())
                .focus()
                .flatMap(Meter::lastKnown);
    }

    private Optional<Vec3> lookTarget(Behaviour node) {
        boolean knowsWhere = node.has(Behaviour.ENTITY)
                || before.focus().filter(Meter::inSight).isPresent();
        return knowsWhere ? subject(node).map(around::positionOf) : lastKnown();
    }

    private Status setColour(Colour level) {
        colour = Optional.of(level);
        return Status.SUCCEEDED;
    }

    private Status forget() {
        meters = meters.stream().map(Meter::forgotten).toList();
        return Status.SUCCEEDED;
    }

    private Status followRoute() {
        intent = Intent.ROUTE;
        post = Optional.empty();
        return Status.RUNNING;
    }

    private Status during(Behaviour node, NodeState begun, Intent wanted) {
        return now.tick() - begun.since() >= node.get(Behaviour.SECONDS) * now.tickRate() - 1e-9
                ? Status.SUCCEEDED
                : want(wanted);
    }

    private Intent errand(int index, int entity, Optional<Vec3> point) {
        return new Intent(
                Intent.Kind.GO, index, entity, point, thinker.tree().get(index).get(Behaviour.PACE));
    }

    private Status want(Intent wanted) {
        intent = wanted;
        post = wanted.kind() == Intent.Kind.GO ? post.or(() -> Optional.of(around.feet())) : post;
        return Status.RUNNING;
    }

    /** Asks for a move to an entity or a point. It fails if the agent cannot walk, or its path ends short. */
    private Status go(int index, int entity, Optional<Vec3> point, boolean goesOn) {
        if (!around.canWalk() || (goesOn && around.errand() == AgentState.Errand.STUCK)) {
            return Status.FAILED;
        }
        return goesOn && around.errand() == AgentState.Errand.ARRIVED
                ? Status.SUCCEEDED
                : want(errand(index, entity, point));
    }

    /** Runs to the target's last known position, never to its true one, and stops within reach. */
    private Status chase(int index, Vec3 point) {
        boolean caughtUp = before.focus()
                .filter(meter -> meter.inSight() && around.isInReach(meter.target()))
                .isPresent();
        return want(
                caughtUp || !around.canWalk()
                        ? Intent.standing(index, Optional.of(point))
                        : errand(index, -1, Optional.of(around.standable(point))));
    }

    private Status goBack(int index, boolean goesOn) {
        Status status = post.isEmpty() ? Status.FAILED : go(index, -1, post, goesOn);
        post = status == Status.RUNNING ? post : Optional.empty();
        return status;
    }
}
