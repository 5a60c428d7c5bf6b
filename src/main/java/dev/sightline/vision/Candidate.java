package dev.sightline.vision;

import dev.sightline.geometry.Box;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.PosedEntities;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A target during a visibility test, together with the result. Instances are pooled and reused, so that a scan does not
 * allocate. Not thread-safe.
 */
final class Candidate {
    final MutableAabb bounds = new MutableAabb();

    /** What a rule reads besides the bodies. Its points are valid only if the sensor has a rule. */
    final RuleTarget ruleTarget = new RuleTarget();

    /**
     * The distance at which darkness cuts the sensor's sight of this target short. A method judges the target as if that
     * were the sensor's distance, except that it never sees what it would miss in full light.
     */
    double range = ExposureLimits.UNLIMITED;

    Reason reason = Reason.DISABLED;
    EvidenceSink evidence = EvidenceSink.OFF;

    /** The visible fraction, as reported to {@link #fractionSink}. It is 1 for a target that only a stray ray hits. */
    double fraction;

    final EvidenceSink fractionSink = new EvidenceSink() {
        @Override
        boolean wantsFraction() {
            return true;
        }

        @Override
        void fraction(double visible) {
            fraction = visible;
        }
    };

    /** The body of another target that was hit by the flat ray aimed at this one, if any. */
    @Nullable
    Body strayHit;

    final Ray strayRay = new Ray();
    double strayDistance;

    private final Vector3d scratch = new Vector3d();
    private int entity;
    private Body[] bodies = new Body[1];
    private int bodyCount;
    private boolean isForRule;

    /**
     * The sight points, local to {@link #pointsPose} or in world space if that is null. If there are none, the
     * centre of the bounds is used.
     */
    private List<Vec3> points = List.of();

    private @Nullable Pose pointsPose;

    /** Resets this candidate for another target, with no bodies yet. */
    Candidate reset(int entityIndex, List<Vec3> sightPoints, @Nullable Pose pose) {
        entity = entityIndex;
        points = sightPoints;
        pointsPose = pose;
        bodyCount = 0;
        bounds.clear();
        evidence = EvidenceSink.OFF;
        strayHit = null;
        fraction = 1;
        range = ExposureLimits.UNLIMITED;
        isForRule = false;
        ruleTarget.clear();
        return this;
    }

    /** Resets this candidate for one collider that is on the sensor's target mask. */
    void loadCollider(SensorView view, PosedEntities posed, Body body) {
        reset(body.entity(), body.sightPoints(), null).add(body);
        loadRuleTarget(view, posed);
    }

    /** Resets this candidate for a listed entity with its subtree, and says whether that is a target. */
    boolean loadSubtree(SensorView view, PosedEntities posed, int root) {
        Level level = view.world().level();
        reset(root, level.entity(root).get(Entity.SIGHT_POINTS), posed.pose(root));
        for (int member : level.subtreeOf(root)) {
            Body body = posed.bodyOrNull(member);
            if (body != null && view.mayBeTarget(member)) {
                if (view.passesTriggerFilter(body)) {
                    add(body);
                } else {
                    ruleTarget.ignoredTriggers.add(body);
                }
            }
        }
        loadRuleTarget(view, posed);
        return bodyCount > 0 || (isForRule && !view.owns(root));
    }

    private void loadRuleTarget(SensorView view, PosedEntities posed) {
        isForRule = view.resolvedSensor().rule().isPresent();
        if (isForRule) {
            ruleTarget.load(view, posed, entity);
            if (bodyCount == 0) {
                bounds.include(ruleTarget.pivot.x, ruleTarget.pivot.y, ruleTarget.pivot.z);
            }
        }
    }

    void add(Body body) {
        if (bodyCount == bodies.length) {
            bodies = Arrays.copyOf(bodies, 2 * bodyCount);
        }
        bodies[bodyCount++] = body;
        if (bodyCount == 1) {
            bounds.set(body.bounds());
        } else {
            bounds.include(body.bounds());
        }
    }

    Candidate set(Target target) {
        reset(target.entity(), target.sightPoints(), null);
        for (int i = 0; i < target.bodies().size(); i++) {
            add(target.bodies().get(i));
        }
        bounds.set(target.bounds());
        isForRule = target.ruleParts().isPresent();
        if (isForRule) {
            ruleTarget.set(target.ruleParts().get());
        }
        return this;
    }

    Target toTarget() {
        return new Target(
                entity,
                List.of(Arrays.copyOf(bodies, bodyCount)),
                bounds.toAabb(),
                pointsPose == null && !points.isEmpty()
                        ? points
                        : IntStream.range(0, pointCount())
                                .mapToObj(i -> Vec3.of(point(i, scratch)))
                                .toList(),
                isForRule || !ruleTarget.siblings.isEmpty() ? Optional.of(ruleTarget.toParts()) : Optional.empty(),
                Optional.empty());
    }

    int entity() {
        return entity;
    }

    int bodyCount() {
        return bodyCount;
    }

    Body body(int index) {
        return bodies[index];
    }

    Shape shape(int index) {
        return bodies[index].shape();
    }

    int pointCount() {
        return Math.max(1, points.size());
    }

    Vector3d point(int index, Vector3d out) {
        if (points.isEmpty()) {
            return bounds.center(out);
        }
        Vec3 point = points.get(index);
        out.set(point.x(), point.y(), point.z());
        return pointsPose == null ? out : pointsPose.matrix().transformPosition(out);
    }

    boolean includes(Body body) {
        for (int i = 0; i < bodyCount; i++) {
            if (bodies[i].entity() == body.entity()) {
                return true;
            }
        }
        return false;
    }

    boolean touches(Box box) {
        for (int i = 0; i < bodyCount; i++) {
            if (shape(i).touches(box)) {
                return true;
            }
        }
        return false;
    }

    /** How far along the ray the target is first touched. */
    double cast(Ray ray, double limit) {
        double nearest = Ray.MISS;
        ray.anyHit(false);
        for (int i = 0; i < bodyCount; i++) {
            nearest = Math.min(nearest, shape(i).cast(ray, limit));
        }
        return nearest;
    }

    Body bodyNearest(Vec3 point) {
        Body nearest = bodies[0];
        double minDistance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < bodyCount && bodyCount > 1; i++) {
            shape(i).nearest(point.x(), point.y(), point.z(), scratch);
            double distance = Vec3.length(scratch.x - point.x(), scratch.y - point.y(), scratch.z - point.z());
            if (distance < minDistance) {
                minDistance = distance;
                nearest = bodies[i];
            }
        }
        return nearest;
    }

    Vector3d nearest(Vec3 point, Vector3d out) {
        bodyNearest(point).shape().nearest(point.x(), point.y(), point.z(), out);
        return out;
    }

    Vec3 nearest(Vec3 point) {
        return Vec3.of(nearest(point, new Vector3d()));
    }
}
