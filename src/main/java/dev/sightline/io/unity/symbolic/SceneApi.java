package dev.sightline.io.unity.symbolic;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.text.ClassIds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Models GameObject, Transform, RaycastHit and Unity's own components. */
final class SceneApi {
    /** The names under which Unity saves the properties that scripts use for sight. */
    private static final Map<String, String> SAVED_AS = Map.of(
            "radius",
            "m_Radius",
            "height",
            "m_Height",
            "spotAngle",
            "m_SpotAngle",
            "innerSpotAngle",
            "m_InnerSpotAngle",
            "range",
            "m_Range",
            "fieldOfView",
            "field of view",
            "farClipPlane",
            "far clip plane",
            "speed",
            "m_Speed",
            "stoppingDistance",
            "m_StoppingDistance");

    private final Execution run;
    private final Map<List<Object>, Slot> assigned = new HashMap<>();
    private final Map<GameObject, ListValue> children = new HashMap<>();

    SceneApi(Execution run) {
        this.run = run;
    }

    static Optional<GameObject> objectOf(Value value) {
        if (value instanceof Value.SceneObject object) {
            return Optional.of(object.object());
        }
        if (value instanceof Value.Component component) {
            return Optional.of(component.object());
        }
        return value instanceof Instance instance ? instance.host() : Optional.empty();
    }

    Optional<Slot> assigned(UnityObject component, String property) {
        return Optional.ofNullable(assigned.get(List.of(component, property)));
    }

    ListValue children(GameObject parent) {
        return children.computeIfAbsent(
                parent,
                key -> ListValue.of(
                        parent.children().stream().map(Value.SceneObject::new).toList()));
    }

    Value get(Value value, String name) {
        if (value instanceof Value.Hit hit) {
            return ofHit(hit.cast(), name);
        }
        if (value instanceof Deferred deferred) {
            return ofDeferred(deferred, name);
        }
        Value result = value instanceof Value.Component component ? ofComponent(component, name) : null;
        result = result != null
                ? result
                : objectOf(value).map(object -> ofObject(object, name)).orElse(null);
        return result != null ? result : Paths.unknownFrom(List.of(value));
    }

    private Value ofHit(Query.Cast cast, String name) {
        Deferred collider = Deferred.of(cast, found -> found);
        return switch (name) {
            case "collider" -> collider;
            // A hit's transform is that of the collider's Rigidbody, if it has one.
            case "transform" ->
                collider.then(
                        Deferred.BODY,
                        found -> objectOf(found)
                                .<Value>map(object ->
                                        new Value.SceneObject(body(object).orElse(object)))
                                .orElse(Value.NULL));
            case "rigidbody" -> ofDeferred(collider, "attachedRigidbody");
            case "distance" -> Scalar.of(new Quantity.HitDistance(cast));
            case "point" ->
                cast.origin().plus(cast.direction().normalised().times(Scalar.of(new Quantity.HitDistance(cast))));
            default -> new Value.Unknown(false);
        };
    }

    private static Optional<GameObject> body(GameObject object) {
        return object.selfAndAncestors()
                .filter(link -> !link.components(ClassIds.RIGIDBODY).isEmpty())
                .findFirst();
    }

    private Value ofDeferred(Deferred deferred, String name) {
        return switch (name) {
            case "position" -> Vector.of(new VectorSymbol.Position(deferred));
            case "bounds" -> new Value.Bounds(deferred);
            case "up" -> Vector.of(Vec3.UP);
            case "forward", "right", "velocity" -> new Value.Unknown(false);
            case "transform", "gameObject" ->
                deferred.endsWith(Deferred.OBJECT) || deferred.endsWith(Deferred.BODY)
                        ? deferred
                        : deferred.then(Deferred.OBJECT, found -> run.members.get(found, "transform"));
            default -> deferred.then(name, found -> run.members.get(found, name));
        };
    }

    private @Nullable Value ofComponent(Value.Component component, String name) {
        UnityObject data = component.data();
        Optional<Slot> slot = assigned(data, name);
        if (slot.isPresent()) {
            return run.paths.read(slot.get());
        }
        // A script without source still has its saved fields.
        PropertyLocation location =
                new PropertyLocation(data, data.classId() == ClassIds.SCRIPT ? name : SAVED_AS.getOrDefault(name, ""));
        if (location.number().isPresent()) {
            return Scalar.of(Amount.of(new Origin(
                    name, location.number().getAsDouble(), run.site().node(), Optional.of(location), false)));
        }
        return switch (name) {
            case "center" -> Vector.of(new PropertyLocation(data, "m_Center").vector());
            case "bounds" -> new Value.Bounds(component);
            case "position" -> position(component);
            case "isTrigger" -> Value.Bool.of(data.flag("m_IsTrigger", false));
            case "enabled", "isActiveAndEnabled" -> initially(List.of(data, name), data.flag("m_Enabled", true));
            case "attachedRigidbody" ->
                body(component.object())
                        .map(body -> run.hierarchy.component(body, "Rigidbody"))
                        .orElse(Value.NULL);
            default -> null;
        };
    }

    private Value initially(Object key, boolean value) {
        return run.test(new Atom.State(key, value, Set.of(), false));
    }

    private @Nullable Value ofObject(GameObject object, String name) {
        Value self = new Value.SceneObject(object);
        return switch (name) {
            case "transform", "gameObject" -> self;
            case "position" -> position(object);
            case "right", "up", "forward" ->
                Vector.of(new VectorSymbol.Axis(
                        object, List.of("right", "up", "forward").indexOf(name), false));
            case "rotation" -> new Value.Rotation(Optional.of(object), Vector.ZERO);
            case "eulerAngles" ->
                Vector.of(object.pose().rotation().euler()).with(1, Scalar.of(new Quantity.Yaw(object)));
            case "localPosition" -> object.parent().isEmpty() ? position(object) : Vector.of(object.position());
            case "localScale" -> Vector.of(object.scale());
            case "lossyScale" -> Vector.of(object.pose().signedScale());
            case "parent" -> object.parent().<Value>map(Value.SceneObject::new).orElse(Value.NULL);
            case "root" ->
                new Value.SceneObject(object.selfAndAncestors()
                        .reduce((inner, outer) -> outer)
                        .orElseThrow());
            case "childCount" -> Scalar.of(Amount.integer(object.children().size()));
            case "tag" -> new Value.Text(object.tag().isEmpty() ? "Untagged" : object.tag());
            case "name" -> new Value.Text(object.name());
            case "layer" -> Scalar.of(Amount.integer(object.layer()));
            case "activeSelf", "activeInHierarchy" ->
                initially(
                        List.of(object, name),
                        name.equals("activeSelf") ? object.isActive() : SceneIndex.isActive(object));
            default -> null;
        };
    }

    static Vector position(GameObject object) {
        return Vector.of(new VectorSymbol.Position(new Value.SceneObject(object)));
    }

    /** A bone's position keeps its anchor, so that a rule which uses it can say that the bone is a guess. */
    private static Vector position(Value part) {
        return part instanceof Value.Component component
                        && ClassIds.isTransform(component.data().classId())
                ? Vector.of(new VectorSymbol.Position(part))
                : position(objectOf(part).orElseThrow());
    }

    void set(Value owner, String name, Value given) {
        run.paths.map(given, value -> {
            Optional<GameObject> object = objectOf(owner);
            if (object.isPresent() && (name.equals("destination") || name.equals("position"))) {
                new Movement(run).move(object.get(), value, name.equals("destination"));
            } else if (owner instanceof Value.Component component && SAVED_AS.containsKey(name)) {
                setSaved(component, name, value);
            }
            return value;
        });
    }

    private void setSaved(Value.Component component, String name, Value value) {
        if (name.equals("speed") && value instanceof Scalar speed && speed.isKnown()) {
            run.record(
                    run.trace.speeds,
                    new Trace.Speed(component.object(), speed.constant(), run.paths.condition, run.site()));
        } else {
            Slot slot = Slot.element(get(component, name));
            run.paths.write(slot, value);
            assigned.put(List.of(component.data(), name), slot);
        }
    }

    Optional<Value> call(Value receiver, Call call) {
        if (call.name().equals("CompareTag") || call.name().equals("Equals")) {
            return Optional.of(run.operators.binary(
                    "==", call.name().equals("Equals") ? receiver : run.members.get(receiver, "tag"), call.get(0)));
        }
        if (call.name().equals("TryGetComponent") && call.size() > 0) {
            SyntaxNode target = call.arguments().get(call.size() - 1).target().orElse(call.node());
            TypeName type = call.wantedType().map(TypeName::of).orElseGet(() -> run.members.declaredType(target));
            Value found = run.calls.on(receiver, new Call(call.node(), "GetComponent", Optional.of(type), List.of()));
            run.members.assign(target, found);
            return Optional.of(run.operators.truth(found));
        }
        if (call.name().startsWith("ClosestPoint")
                && (receiver instanceof Deferred || receiver instanceof Value.Component)) {
            return Optional.of(Vector.of(new VectorSymbol.NearestPoint(receiver, run.operators.vector(call.get(0)))));
        }
        if (call.name().equals("IsChildOf")) {
            return Optional.of(isChildOf(receiver, call.get(0)));
        }
        if (receiver instanceof Deferred deferred) {
            return call.wantedType()
                    .filter(type -> call.name().startsWith("GetComponent"))
                    .map(type -> deferred.then(List.of(call.name(), type), found -> run.calls.on(found, call))
                            .identifying(run.index.componentQuery(type)));
        }
        if (receiver instanceof Value.Text text && call.text(0).isPresent()) {
            return Optional.ofNullable(
                    switch (call.name()) {
                        case "Contains" ->
                            Value.Bool.of(text.text().contains(call.text(0).orElseThrow()));
                        case "StartsWith" ->
                            Value.Bool.of(text.text().startsWith(call.text(0).orElseThrow()));
                        default -> null;
                    });
        }
        return objectOf(receiver)
                .map(object -> onObject(receiver, object, call))
                .or(() -> receiver instanceof Instance ? run.search.call(call) : Optional.empty());
    }

    private Value isChildOf(Value child, Value parent) {
        if (child instanceof Deferred inner) {
            return parent instanceof Deferred outer
                    ? inner.with(outer, "is child of", this::isChildOf)
                    : inner.then(List.of("is child of", parent), found -> isChildOf(found, parent));
        }
        return objectOf(child).isPresent() && objectOf(parent).isPresent()
                ? Value.Bool.of(objectOf(child)
                        .orElseThrow()
                        .selfAndAncestors()
                        .anyMatch(objectOf(parent).orElseThrow()::equals))
                : child.equals(Value.NULL) || parent.equals(Value.NULL)
                        ? Value.Bool.of(false)
                        : new Value.Unknown(false);
    }

    private @Nullable Value onObject(Value receiver, GameObject object, Call call) {
        Supplier<Vector> argument = () -> call.size() == 3
                ? Vector.ofEach(axis -> run.operators.scalar(call.get(axis)))
                : run.operators.vector(call.get(0));
        if (call.name().startsWith("GetComponent")) {
            return call.wantedType()
                    .map(type -> run.hierarchy.components(object, type, call.name()))
                    .orElse(null);
        }
        return switch (call.name()) {
            case "TransformDirection" -> Rotations.toWorld(object, argument.get(), false);
            case "TransformVector" -> Rotations.toWorld(object, argument.get(), true);
            case "TransformPoint" ->
                position(receiver).plus(run.operators.vector(Rotations.toWorld(object, argument.get(), true)));
            case "InverseTransformDirection" -> VectorApi.toLocal(object, argument.get(), Vec3.ONE);
            case "InverseTransformVector" ->
                VectorApi.toLocal(object, argument.get(), object.pose().signedScale());
            case "InverseTransformPoint" ->
                VectorApi.toLocal(
                        object,
                        argument.get().minus(position(object)),
                        object.pose().signedScale());
            case "GetChild" -> run.collections.element(children(object), call.get(0));
            case "Find" ->
                receiver instanceof Value.SceneObject
                        ? call.text(0)
                                .map(path -> HierarchySearch.descendant(object, path))
                                .orElse(null)
                        : null;
            case "GetBoneTransform" -> run.hierarchy.bone(object, call.get(0));
            case "WorldToViewportPoint" ->
                receiver instanceof Value.Component camera
                        ? Vector.ofEach(axis -> Scalar.of(new Quantity.Viewport(camera, argument.get(), axis)))
                        : null;
            case "Translate", "Move" -> {
                new Movement(run).shift(object, argument.get());
                yield new Value.Unknown(false);
            }
            case "SetDestination", "MovePosition" -> {
                new Movement(run).move(object, call.get(0), call.name().equals("SetDestination"));
                yield new Value.Unknown(false);
            }
            default -> null;
        };
    }
}
