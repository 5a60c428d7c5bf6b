package dev.sightline.vision;

import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor.Endpoint;
import dev.sightline.world.Body;
import dev.sightline.world.PosedEntities;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What a rule reads of a {@link Candidate} besides its colliders. It is the mutable form of {@link Target.RuleParts},
 * and is reused with its candidate. Not thread-safe.
 */
final class RuleTarget {
    final Vector3d pivot = new Vector3d();

    /** The point that the rule looks at, as {@link #locateAim} last found it. */
    final Vector3d aim = new Vector3d();

    final List<Body> ignoredTriggers = new ArrayList<>();
    List<Body> siblings = List.of();
    int replacedRoot = -1;

    private final Vector3d aimPosition = new Vector3d();
    private final MutableAabb scratch = new MutableAabb();
    private @Nullable Body aimBody;

    /** Reads the pivot and the aim entity of a target. */
    void load(SensorView view, PosedEntities posed, int target) {
        int aimEntity = view.rule().aimEntityOf(target, view.world().level().hierarchy());
        posed.pose(target).matrix().getTranslation(pivot);
        posed.pose(aimEntity).matrix().getTranslation(aimPosition);
        Body onAimEntity = posed.bodyOrNull(aimEntity);
        aimBody = onAimEntity != null ? onAimEntity : posed.bodyOrNull(target);
    }

    void clear() {
        ignoredTriggers.clear();
        siblings = List.of();
        replacedRoot = -1;
    }

    void set(Target.RuleParts parts) {
        pivot.set(parts.pivot().x(), parts.pivot().y(), parts.pivot().z());
        aimPosition.set(
                parts.aimPosition().x(),
                parts.aimPosition().y(),
                parts.aimPosition().z());
        aimBody = parts.aimBody().orElse(null);
        ignoredTriggers.addAll(parts.ignoredTriggers());
        siblings = parts.siblings();
        replacedRoot = parts.replacedRoot();
    }

    Target.RuleParts toParts() {
        return new Target.RuleParts(
                Vec3.of(pivot),
                Vec3.of(aimPosition),
                Optional.ofNullable(aimBody),
                List.copyOf(ignoredTriggers),
                siblings,
                replacedRoot);
    }

    /** Whether a body of the world belongs to the real entity that this proxy stands in for. */
    boolean replaces(SensorView view, Body body) {
        return view.isPartOfTarget(replacedRoot, body.entity());
    }

    Vector3d point(Endpoint endpoint) {
        return endpoint == Endpoint.AIM ? aim : pivot;
    }

    /** Finds the aim point. A target with no collider to take it from has it at its pivot. */
    void locateAim(SensorView view, SightRule rule, Candidate target) {
        Body body = aimBody;
        Vec3 from = view.origin(rule.rangeFrom);
        aim.set(pivot);
        switch (rule.aim) {
            case PIVOT -> {}
            case TRANSFORM -> aim.set(aimPosition);
            case BOUNDS_CENTER -> (body != null ? scratch.set(body.bounds()) : target.bounds).center(aim);
            case NEAREST_POINT -> {
                if (body != null) {
                    body.shape().nearest(from.x(), from.y(), from.z(), aim);
                } else if (target.bodyCount() > 0) {
                    target.nearest(from, aim);
                }
            }
        }
        aim.add(rule.aimOffset.x(), rule.aimOffset.y(), rule.aimOffset.z());
    }
}
