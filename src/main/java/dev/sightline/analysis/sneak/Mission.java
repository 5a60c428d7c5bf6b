package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisRefusal;
import dev.sightline.analysis.bulk.Budget;
import dev.sightline.analysis.bulk.Figure;
import dev.sightline.nav.Destination;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * The inputs of a sneak search: can this agent reach the destination unseen within {@code ticks}?
 *
 * @param mayCrouch whether the agent waits crouched, and moves crouched, at its crouch speed, where it needs to
 */
public record Mission(Figure figure, Destination destination, int ticks, boolean mayCrouch) {
    double tickRate() {
        return level().scene().get(Scene.TICK_RATE);
    }

    Level level() {
        return figure.level();
    }

    String name() {
        return level().name(figure.entity());
    }

    /** Returns the agent's speed, standing or crouched. */
    double pace(boolean crouched) {
        return figure.agent().get(Agent.SPEED) * (crouched ? figure.agent().get(Agent.CROUCH_SPEED) : 1) / tickRate();
    }

    /** Returns the values of {@code crouched} to try on each edge, standing first. */
    List<Boolean> gaits() {
        return mayCrouch && pace(true) > 0 ? List.of(false, true) : List.of(false);
    }

    /** Returns the reason why an entity cannot sneak anywhere, or nothing if it can. */
    public static Optional<String> obstacleFor(Level level, int agent) {
        if (level.entity(agent)
                .written(Entity.AGENT)
                .filter(own -> own.get(Agent.SPEED) > 0)
                .isEmpty()) {
            return Optional.of(level.name(agent) + " cannot walk. Give it an agent with a speed above 0.");
        }
        return level.entity(agent).isTimed()
                ? Optional.of(level.name(agent) + " appears or vanishes, and a sneak needs it there from tick 0 on.")
                : Optional.empty();
    }

    void requirePossible() {
        obstacleFor(level(), figure.entity()).ifPresent(why -> {
            throw new AnalysisRefusal(why);
        });
        Budget.requirePlayable(level(), ticks, 1, "Reduce the ticks.");
    }
}
