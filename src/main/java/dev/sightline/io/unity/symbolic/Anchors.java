package dev.sightline.io.unity.symbolic;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the objects on whose positions a value depends. */
final class Anchors {
    private final Set<Value> found = new HashSet<>();
    private final Set<Object> visited = new HashSet<>();

    private Anchors() {}

    static Set<Value> of(List<? extends Value> values) {
        Anchors anchors = new Anchors();
        values.forEach(anchors::visit);
        return anchors.found;
    }

    private void visit(Object part) {
        if (part instanceof VectorSymbol.Anchored point) {
            found.add(point.anchor());
        } else if (part instanceof Value.Bounds bounds) {
            found.add(bounds.source());
        } else if (part instanceof Value.Unknown unknown) {
            found.addAll(unknown.anchors());
        } else if (visited.add(part)) {
            partsOf(part).forEach(this::visit);
        }
    }

    private static Collection<?> partsOf(Object part) {
        if (part instanceof Scalar scalar) {
            return scalar.terms().keySet();
        } else if (part instanceof Vector vector) {
            return List.of(vector.x(), vector.y(), vector.z());
        } else if (part instanceof Value.Choice choice) {
            return choice.alternatives().stream().map(Value.Alternative::value).toList();
        } else if (part instanceof Value.Ray ray) {
            return List.of(ray.origin(), ray.direction());
        }
        return part instanceof Compound compound ? compound.operands() : List.of();
    }
}
