package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.SyntaxNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Models one call of Unity's Physics class. The overloads differ in which arguments they have, not in their order. */
final class PhysicsApi {
    /** What a query without a mask hits: every layer but Ignore Raycast. */
    static final Amount DEFAULT_LAYERS = Amount.integer(~(1 << 2));

    private final Execution run;
    private final Call call;
    private final Deque<Value> positional = new ArrayDeque<>();
    private final Map<String, Value> named = new HashMap<>();
    private Optional<SyntaxNode> out = Optional.empty();
    private Optional<ListValue> buffer = Optional.empty();

    PhysicsApi(Execution run, Call call) {
        this.run = run;
        this.call = call;
        for (Call.Argument argument : call.arguments()) {
            if (argument.target().isPresent()) {
                out = argument.target();
            } else if (argument.value() instanceof ListValue list) {
                buffer = Optional.of(list);
            } else if (argument.name().isEmpty()) {
                positional.add(argument.value());
            } else {
                named.put(argument.name().toLowerCase(Locale.ROOT), argument.value());
            }
        }
    }

    Optional<Value> evaluate() {
        String kind = call.name().replaceFirst("(All|NonAlloc)$", "");
        if (call.name().endsWith("NonAlloc") && buffer.isEmpty()) {
            return Optional.empty();
        }
        return switch (kind) {
            case "Raycast", "Linecast", "SphereCast", "BoxCast", "CapsuleCast" -> cast(kind);
            case "OverlapSphere", "CheckSphere", "OverlapBox", "CheckBox" -> Optional.of(overlap(kind));
            default -> Optional.empty();
        };
    }

    private Optional<Value> next(String name) {
        return Optional.ofNullable(named.containsKey(name) ? named.get(name) : positional.poll());
    }

    private Vector nextVector(String name) {
        return run.operators.vector(next(name).orElse(Value.NULL));
    }

    private Scalar nextScalar(String name) {
        return run.operators.scalar(next(name).orElse(Value.NULL));
    }

    private Optional<Amount> mask() {
        return run.operators
                .scalar(next("layermask").orElse(Scalar.of(DEFAULT_LAYERS)))
                .known();
    }

    private Amount triggers() {
        return run.operators
                .scalar(next("querytriggerinteraction").orElse(Scalar.ZERO))
                .known()
                .orElse(Amount.ZERO);
    }

    private Optional<Value> cast(String kind) {
        Value first = next(named.containsKey("ray") ? "ray" : named.containsKey("start") ? "start" : "origin")
                .orElse(Value.NULL);
        if (!(first instanceof Value.Ray || first instanceof Vector)
                && positional.stream().noneMatch(Vector.class::isInstance)) {
            // A ray that was not followed, such as one through the mouse pointer.
            return Optional.empty();
        }
        Vector origin = first instanceof Value.Ray ray ? ray.origin() : run.operators.vector(first);
        if (kind.equals("CapsuleCast")) {
            origin = origin.plus(nextVector("point2")).times(Amount.of(0.5));
        }
        Scalar radius = switch (kind) {
            case "SphereCast", "CapsuleCast" -> nextScalar("radius");
            case "BoxCast" -> nextVector("halfextents").x();
            default -> Scalar.ZERO;
        };
        Vector direction = first instanceof Value.Ray ray
                ? ray.direction()
                : kind.equals("Linecast") ? nextVector("end").minus(origin) : nextVector("direction");
        if (kind.equals("BoxCast")) {
            next("orientation");
        }
        Optional<Scalar> length = kind.equals("Linecast")
                ? Optional.of(direction.length())
                : next("maxdistance")
                        .map(run.operators::scalar)
                        .filter(limit -> !(limit.constant().value() > 1e30));
        Query.Cast cast = new Query.Cast(
                origin,
                direction.direction(),
                length,
                radius,
                mask(),
                triggers(),
                !call.name().equals(kind),
                !kind.equals("BoxCast") && !kind.equals("CapsuleCast"));
        out.ifPresent(target -> run.members.assign(target, new Value.Hit(cast)));
        return Optional.of(result(cast, new Value.Hit(cast), cast.allHits()));
    }

    private Value overlap(String kind) {
        Vector center = nextVector(named.containsKey("center") ? "center" : "position");
        Optional<Vector> half = kind.endsWith("Box") ? Optional.of(nextVector("halfextents")) : Optional.empty();
        Scalar radius = half.isPresent() ? Scalar.ZERO : nextScalar("radius");
        if (half.isPresent()) {
            next("orientation");
        }
        Query overlap =
                new Query.Overlap(center, radius, half, mask(), triggers(), buffer.flatMap(list -> list.capacity));
        return result(overlap, Deferred.of(overlap, found -> found), kind.startsWith("Overlap"));
    }

    /** Whatever a query finds is stood for by one element, which is present if the query finds anything. */
    private Value result(Query query, Value element, boolean isList) {
        run.at(call.node());
        Value.Bool finds = run.test(new Atom.Finds(query));
        if (buffer.isEmpty()) {
            return isList ? new ListValue().add(finds.formula(), element) : finds;
        }
        buffer.get().elements.clear();
        return run.collections.size(buffer.get().add(finds.formula(), element));
    }
}
