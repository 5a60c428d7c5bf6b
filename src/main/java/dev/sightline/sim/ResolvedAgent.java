package dev.sightline.sim;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.sim.AgentState.MoveStatus;
import dev.sightline.world.Level;
import java.util.Optional;

/**
 * The constant data of an agent. What changes from tick to tick is in {@link AgentState}, and {@link AgentMover} moves
 * it.
 *
 * @param localBounds the bounds of its colliders as authored, relative to its position
 * @param hasMovingParent whether it is the descendant of another agent
 */
record ResolvedAgent(
        int entity,
        String id,
        Agent settings,
        NavAgent navAgent,
        Pose authored,
        double authoredYaw,
        Aabb localBounds,
        boolean hasTree,
        boolean hasMovingParent) {

    static ResolvedAgent of(Level level, int entity) {
        Pose pose = level.pose(entity);
        int parent = level.hierarchy().parentOf(entity);
        return new ResolvedAgent(
                entity,
                level.id(entity),
                level.entity(entity).get(Entity.AGENT),
                NavAgent.of(level, entity),
                pose,
                pose.rotation().euler().y(),
                level.localBounds(entity),
                level.entity(entity).has(Entity.BEHAVIOUR),
                parent >= 0 && level.isAgentDriven(parent));
    }

    double speed() {
        return settings.get(Agent.SPEED);
    }

    boolean canWalk() {
        return speed() > 0;
    }

    /** The recorded input that applies on a tick. */
    Optional<RecordedInput> inputOn(int tick) {
        return TimeBinarySearch.latest(settings.get(Agent.RECORDING), each -> each.get(RecordedInput.TICK), tick);
    }

    /** What its keys multiply its speed by, apart from crouching. */
    double speedFactorOf(RecordedInput input) {
        return input.get(RecordedInput.RUN) && !input.get(RecordedInput.CROUCH) ? settings.get(Agent.RUN_SPEED) : 1;
    }

    /** What its speed is multiplied by on a tick. */
    double paceOn(int tick, Intent intent, boolean crouching) {
        return inputOn(tick).map(this::speedFactorOf).orElse(intent.speedFactor())
                * (crouching ? settings.get(Agent.CROUCH_SPEED) : 1);
    }

    /** False if a log or a recording moves it. */
    boolean obeysTree() {
        return !isLogged() && settings.get(Agent.RECORDING).isEmpty();
    }

    /** The height of its position above what it stands on, which on a flat grid need not be the grid's floor. */
    double undersideOffset() {
        return settings.getIfSet(Agent.BASE_OFFSET).orElse(-localBounds.minY());
    }

    Vec3 undersideAt(Vec3 position) {
        return position.plus(0, -undersideOffset(), 0);
    }

    boolean isLogged() {
        return !settings.get(Agent.LOG).isEmpty();
    }

    boolean hasRoute() {
        return settings.getIfSet(Agent.ROUTE)
                .filter(route -> !route.waypoints().isEmpty())
                .isPresent();
    }

    AgentState initialState() {
        return new AgentState(
                authored.position(),
                authoredYaw,
                false,
                0,
                hasRoute() ? AgentState.Phase.WALKING : AgentState.Phase.DONE,
                0,
                Optional.empty(),
                MoveStatus.NONE,
                -1,
                hasMovingParent && !isLogged());
    }

    /**
     * The agent's world pose. Empty while it stands as authored.
     *
     * @param carried the pose that its parent gives it, which is its authored one unless it is riding
     */
    Optional<Pose> pose(AgentState state, double seconds, Pose carried) {
        if (isLogged()) {
            return Optional.of(GameLogPlayback.poseAt(settings.get(Agent.LOG), seconds, authored));
        }
        if (seconds == 0
                || ((state.riding() || !(hasRoute() || hasMovingParent))
                        && state.position().equals(authored.position())
                        && state.yaw() == authoredYaw
                        && !state.crouching())) {
            return Optional.empty();
        }
        Vec3 position = state.riding() ? carried.position() : state.position();
        Pose pose = carried.movedAndYawed(position, state.yaw() - authoredYaw);
        return Optional.of(
                state.crouching()
                        ? pose.scaledInHeight(position.y() + localBounds.minY(), settings.get(Agent.CROUCH_HEIGHT))
                        : pose);
    }
}
