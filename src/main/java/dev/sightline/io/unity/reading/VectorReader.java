package dev.sightline.io.unity.reading;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.symbolic.Amount;
import dev.sightline.io.unity.symbolic.Execution;
import dev.sightline.io.unity.symbolic.Quantity;
import dev.sightline.io.unity.symbolic.Scalar;
import dev.sightline.io.unity.symbolic.Value;
import dev.sightline.io.unity.symbolic.Vector;
import dev.sightline.io.unity.symbolic.VectorSymbol;
import dev.sightline.io.unity.text.ClassIds;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Splits symbolic vectors into the guard's point, the target's point and an offset. */
record VectorReader(Execution run) {
    private static final int OWN = 0;
    private static final int OTHER = 1;
    private static final int TARGET = 2;

    /** How likely a point is to be the target's rather than the guard's. */
    private int rank(VectorSymbol.Anchored point) {
        Optional<GameObject> object = Execution.objectOf(point.anchor());
        if (object.isEmpty() || isPlayerOrItsCamera(object.get())) {
            return TARGET;
        }
        return object.get().selfAndAncestors().anyMatch(run.root()::equals)
                        || run.root().selfAndAncestors().anyMatch(object.get()::equals)
                ? OWN
                : OTHER;
    }

    boolean isPlayerOrItsCamera(GameObject object) {
        return run.index().isPlayer(object) || object.tag().equals("MainCamera");
    }

    private List<VectorSymbol.Anchored> points(Vector vector) {
        return vector.symbols().entrySet().stream()
                .filter(term -> term.getKey() instanceof VectorSymbol.Anchored
                        && Math.abs(Math.abs(term.getValue().value()) - 1) < 1e-6)
                .map(term -> (VectorSymbol.Anchored) term.getKey())
                .sorted(Comparator.comparingInt(this::rank))
                .toList();
    }

    private static double factor(Vector vector, VectorSymbol symbol) {
        return requireNonNull(vector.symbols().get(symbol)).value();
    }

    /** The vector as one from the guard to a target, whichever way it runs. */
    Optional<Displacement> displacement(Vector vector) {
        List<VectorSymbol.Anchored> points = points(vector);
        if (points.size() != 2
                || rank(points.get(0)) == rank(points.get(1))
                || factor(vector, points.get(0)) * factor(vector, points.get(1)) > 0) {
            return Optional.empty();
        }
        Vector outward = vector.times(Amount.of(Math.signum(factor(vector, points.get(1)))));
        Vector between = Vector.of(points.get(1)).minus(Vector.of(points.get(0)));
        GuardPoint from = ownPoint(points.get(0));
        Vector rest = outward.minus(vector.isFlat() ? between.flattened() : between);
        Vector kept = fixedPart(rest, false);
        return Optional.of(new Displacement(
                from.object(),
                points.get(1),
                kept.minus(from.offset()),
                vector.isFlat(),
                kept.isSameAs(rest),
                from.exact()));
    }

    /** Whether the vector runs from the target to the guard. */
    boolean pointsAtGuard(Vector vector, Displacement displacement) {
        return factor(vector, displacement.to()) < 0;
    }

    Optional<GuardPoint> point(Vector vector) {
        List<VectorSymbol.Anchored> points = points(vector);
        if (points.size() != 1 || rank(points.get(0)) == TARGET || factor(vector, points.get(0)) < 0) {
            return Optional.empty();
        }
        GuardPoint base = ownPoint(points.get(0));
        Vector rest = vector.minus(Vector.of(points.get(0)));
        Vector kept = fixedPart(rest, true);
        return Optional.of(
                new GuardPoint(base.object(), kept.plus(base.offset()), base.exact() && kept.isSameAs(rest)));
    }

    private static GuardPoint ownPoint(VectorSymbol.Anchored point) {
        GameObject object = Execution.objectOf(point.anchor()).orElseThrow();
        if (point instanceof VectorSymbol.BoundsPoint bounds
                && bounds.side() == 0
                && point.anchor() instanceof Value.Component collider) {
            return new GuardPoint(
                    object, Vector.local(object, new PropertyLocation(collider.data(), "m_Center").vector()), true);
        }
        boolean isBone = point.anchor() instanceof Value.Component part
                && ClassIds.isTransform(part.data().classId());
        return new GuardPoint(object, Vector.ZERO, point instanceof VectorSymbol.Position && !isBone);
    }

    /** The terms that do not depend on the target. A point at a fixed height has the guard's own height among them. */
    private Vector fixedPart(Vector vector, boolean withOwnPositions) {
        Vector kept = vector;
        for (int axis = 0; axis < 3; axis++) {
            Map<Quantity, Amount> terms = new LinkedHashMap<>(vector.get(axis).terms());
            terms.keySet()
                    .removeIf(quantity -> !(quantity instanceof Quantity.Coordinate coordinate
                            && (coordinate.symbol() instanceof VectorSymbol.Position position
                                    ? withOwnPositions && rank(position) == OWN
                                    : Vector.of(coordinate.symbol()).frame().isPresent()
                                            && points(Vector.of(coordinate.symbol())
                                                            .direction())
                                                    .isEmpty())));
            kept = kept.with(axis, new Scalar(vector.get(axis).constant(), terms));
        }
        return kept;
    }

    /** Whether a direction turns with the target, as in a test of whether the player looks at the guard. */
    boolean belongsToTarget(Vector direction) {
        return direction.frame().filter(this::isPlayerOrItsCamera).isPresent();
    }
}
