package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisException;
import dev.sightline.analysis.bulk.AudibilityQuery;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.bulk.WorkLimit;
import dev.sightline.nav.Destination;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;

/**
 * The inputs of a sneak search: can this agent reach the destination unseen and unheard within {@code ticks}?
 *
 * @param mayCrouch whether the agent waits crouched, and moves crouched, at its crouch speed, where it needs to
 */
public record SneakQuery(TargetProxy proxy, Destination destination, int ticks, boolean mayCrouch, Safety safety) {
    /** Asks for the earliest route on which the agent is never seen. */
    public SneakQuery(TargetProxy proxy, Destination destination, int ticks, boolean mayCrouch) {
        this(proxy, destination, ticks, mayCrouch, Safety.EARLIEST);
    }

    SneakQuery with(Safety other) {
        return new SneakQuery(proxy, destination, ticks, mayCrouch, other);
    }

    /** The margin that is asked for, rounded up to whole ticks. */
    int marginTicks() {
        return (int) Math.ceil(safety.margin() * tickRate() - 1e-4);
    }

    /** A route with this margin is never watched at all, as each place on it is safe throughout the allowed ticks. */
    int maxMarginTicks() {
        return Math.max(ticks, marginTicks());
    }

    /** The last tick to which a search may have to play the patrols. */
    long horizon() {
        return (long) ticks + (safety.measuresMargin() ? maxMarginTicks() : 0);
    }

    double tickRate() {
        return level().scene().get(Scene.TICK_RATE);
    }

    Level level() {
        return proxy.level();
    }

    String agentName() {
        return level().name(proxy.entity());
    }

    /** Whether the agent has footsteps, and somebody listens to them. */
    public boolean isAudible() {
        return !AudibilityQuery.listenersOf(proxy).isEmpty();
    }

    /** What the route must be, in words. */
    public String unnoticed() {
        if (safety.allowsGlimpses()) {
            return "unsuspected";
        }
        return isAudible() ? "unseen and unheard" : "unseen";
    }

    /** Whether a crouch may be quieter, or hidden by something that conceals only a crouch. */
    boolean rewardsCrouching() {
        return isAudible()
                || level().activeWith(Entity.CONCEALS)
                        .anyMatch(place -> level().entity(place).get(Entity.CONCEALS) == Entity.Conceals.CROUCHING);
    }

    /** Returns the agent's speed, standing or crouched. */
    double metresPerTick(boolean crouched) {
        return proxy.agent().get(Agent.SPEED) * (crouched ? proxy.agent().get(Agent.CROUCH_SPEED) : 1) / tickRate();
    }

    /** Returns the values of {@code crouched} to try on each edge, standing first. */
    List<Boolean> gaits() {
        return mayCrouch && metresPerTick(true) > 0 ? List.of(false, true) : List.of(false);
    }

    /** Returns the reason why an entity cannot sneak anywhere, or nothing if it can. */
    public static Optional<String> whyCannotSneak(Level level, int agent) {
        if (level.entity(agent)
                .getIfSet(Entity.AGENT)
                .filter(own -> own.get(Agent.SPEED) > 0)
                .isEmpty()) {
            return Optional.of(level.name(agent) + " cannot walk. Give it an agent with a speed above 0.");
        }
        return level.entity(agent).isTimed()
                ? Optional.of(level.name(agent) + " appears or vanishes, and a sneak needs it there from tick 0 on.")
                : Optional.empty();
    }

    void validate() {
        whyCannotSneak(level(), proxy.entity()).ifPresent(why -> {
            throw new AnalysisException(why);
        });
        WorkLimit.checkSimulation(level(), ticks, 1, "Reduce the ticks.");
        if (safety.measuresMargin() || safety.allowsGlimpses()) {
            HazardTimeline.checkMemory(level(), horizon());
        }
    }
}
