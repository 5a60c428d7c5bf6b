package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.hearing.HearingScanner;
import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Listener;
import dev.sightline.hearing.Noise;
import dev.sightline.scene.Agent;
import dev.sightline.world.Level;
import dev.sightline.world.Placement;
import dev.sightline.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Tests whether a listener would hear a proxy take a step at a given position and stance, by the same
 * {@link HearingScanner} that gives every verdict. Each thread needs its own. They take turns with the one scanner that
 * may use the grid, and only for a noise that walls stop on the straight line.
 */
public final class AudibilityQuery {
    private final TargetProxy proxy;
    private final HearingScanner roundCorners;
    private final HearingScanner straight = new HearingScanner(Optional.empty());

    /** No step's middle is further than this from its position, in metres. */
    private final double maxOffset;

    private final double standingRadius;
    private final double crouchedRadius;

    public AudibilityQuery(TargetProxy proxy, HearingScanner roundCorners) {
        this.proxy = proxy;
        this.roundCorners = roundCorners;
        standingRadius = radiusOf(proxy, false);
        crouchedRadius = radiusOf(proxy, true);
        maxOffset = Stream.of(proxy.cylinder(false), proxy.cylinder(true))
                .mapToDouble(cylinder ->
                        2 * cylinder.radius() + Math.max(Math.abs(cylinder.minY()), Math.abs(cylinder.maxY())))
                .map(offset -> Double.isFinite(offset) ? offset : 0)
                .max()
                .orElseThrow();
    }

    /** How far its footsteps carry while it walks, or while it creeps at its crouch speed. */
    static double radiusOf(TargetProxy proxy, boolean crouched) {
        return proxy.agent().get(Agent.FOOTSTEPS) * (crouched ? proxy.agent().get(Agent.CROUCH_SPEED) : 1);
    }

    /** The listeners of a level that could hear an entity's footsteps. */
    public static List<Listener> listenersOf(TargetProxy proxy) {
        return Listener.allIn(proxy.level()).stream()
                .filter(listener -> radiusOf(proxy, false) * listener.sensitivity() > 0
                        && !proxy.includes(listener.entity())
                        && listener.listensTo(proxy.entity(), Noise.Kind.FOOTSTEPS))
                .toList();
    }

    /** Returns bounds that hold every position at which a listener could hear a step. */
    public Aabb earshotOf(ListenerAtTick listener) {
        return Aabb.around(listener.ear(), Vec3.ZERO)
                .expanded(Math.max(standingRadius, crouchedRadius)
                                * listener.listener().sensitivity()
                        + maxOffset
                        + Shape.SKIN);
    }

    /** With {@code caches}, the listener remembers the answer, for a caller that may ask again. */
    public boolean hears(ListenerAtTick listener, Vec3 position, Stance stance, boolean caches) {
        double radius = stance.crouched() ? crouchedRadius : standingRadius;
        if (listener.ear().distance(position) > radius * listener.listener().sensitivity() + maxOffset + Shape.SKIN) {
            return false;
        }
        Stance distinct = proxy.isSymmetric() ? proxy.authoredStance(stance.crouched()) : stance;
        BooleanSupplier judge = () -> judge(listener, position, distinct, radius);
        return caches ? listener.hears(new ListenerAtTick.Step(position, distinct), judge) : judge.getAsBoolean();
    }

    private boolean judge(ListenerAtTick listener, Vec3 position, Stance stance, double radius) {
        Level level = proxy.level();
        Pose pose = proxy.pose(position, stance);
        PosedSubtree posed = new PosedSubtree(level, proxy.entity(), pose, level::isActive);
        Vec3 middle = Placement.ofProxy(level, posed, proxy.entity(), proxy.entity(), stance.crouched())
                .middle();
        Noise noise = new Noise(proxy.entity(), Noise.Kind.FOOTSTEPS, middle, radius);
        World world = listener.worldWith(proxy, pose.position());
        HearingVerdict verdict = straight.judge(world, listener.tick(), listener.listener(), listener.ear(), noise);
        if (verdict.reason() != HearingVerdict.Reason.MUFFLED) {
            return verdict.heard();
        }
        synchronized (roundCorners) {
            return roundCorners
                    .judge(world, listener.tick(), listener.listener(), listener.ear(), noise)
                    .heard();
        }
    }
}
