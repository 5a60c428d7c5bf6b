package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.FieldDeclaration;
import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.csharp.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads and writes variables, fields and properties. */
final class Members {
    private static final Set<String> UNITY_TYPES = Set.of(
            "Physics",
            "Vector3",
            "Vector2",
            "Mathf",
            "Math",
            "Quaternion",
            "LayerMask",
            "GameObject",
            "Object",
            "Time",
            "Camera",
            "GeometryUtility",
            "QueryTriggerInteraction");

    private final Execution run;

    Members(Execution run) {
        this.run = run;
    }

    /** The value of a name that stands alone. */
    Value named(String name) {
        Frame frame = run.frame();
        Optional<Slot> local = frame.local(name);
        if (local.isPresent()) {
            return run.paths.read(local.get());
        }
        for (Optional<TypeDeclaration> scope = Optional.of(frame.type);
                scope.isPresent();
                scope = scope.get().outer()) {
            Optional<Value> member = declaredMember(scope.get(), frame.self, name);
            if (member.isPresent()) {
                return member.get();
            }
        }
        if (Character.isUpperCase(name.charAt(0)) || name.equals("float") || name.equals("int")) {
            return type(name);
        }
        return frame.self.map(self -> inherited(self, name)).orElseGet(() -> new Value.Unknown(false));
    }

    /** The value of a variable or a field, or null if the name is neither. */
    Value variable(String name) {
        Frame frame = run.frame();
        return frame.local(name)
                .or(() -> slot(frame.type, frame.self, name))
                .map(run.paths::read)
                .orElse(Value.NULL);
    }

    Value.TypeReference type(String name) {
        return new Value.TypeReference(
                name,
                UNITY_TYPES.contains(name)
                        ? Optional.empty()
                        : run.index.sources().type(name, run.frame().type));
    }

    private Optional<FieldDeclaration> field(TypeDeclaration type, String name) {
        for (TypeDeclaration link : run.index.sources().lineage(type)) {
            Optional<FieldDeclaration> field = link.field(name);
            if (field.isPresent()) {
                return field;
            }
        }
        return Optional.empty();
    }

    private Optional<Slot> slot(TypeDeclaration type, Optional<Instance> self, String name) {
        return field(type, name)
                .flatMap(field -> field.isStatic()
                        ? Optional.of(run.heap.staticField(field))
                        : self.map(instance -> run.heap.field(instance, field)));
    }

    private Optional<Value> declaredMember(TypeDeclaration scope, Optional<Instance> self, String name) {
        // Within a base class, a member may be overridden by the object's own class.
        TypeDeclaration type = self.map(Instance::type)
                .filter(own -> run.index.sources().lineage(own).contains(scope))
                .orElse(scope);
        return run.methods
                .find(type, TypeDeclaration.GETTER + name, 0)
                .map(getter -> run.methods.invoke(getter, self, Call.of(getter.node(), List.of())))
                .or(() -> slot(type, self, name).map(run.paths::read))
                .or(() -> run.index.sources().lineage(type).stream()
                        .flatMap(link -> link.methods(name).stream())
                        .findFirst()
                        .map(method -> new Value.Closure(
                                method, new Frame(type, self, run.frame().component, Optional.empty()))));
    }

    private Value inherited(Instance instance, String name) {
        return instance.host().isPresent()
                ? run.sceneApi.get(
                        new Value.Component(
                                instance.host().get(),
                                instance.saved().orElseThrow().object()),
                        name)
                : new Value.Unknown(false);
    }

    Value get(Value receiver, String name) {
        return run.paths.map(receiver, value -> {
            if (value instanceof Instance instance) {
                return declaredMember(instance.type(), Optional.of(instance), name)
                        .orElseGet(() -> inherited(instance, name));
            }
            if (value instanceof Value.TypeReference type) {
                return staticMember(type, name);
            }
            if (value instanceof ListValue list) {
                return name.equals("Length") || name.equals("Count")
                        ? run.collections.size(list)
                        : new Value.Unknown(false);
            }
            if (value instanceof Vector
                    || value instanceof Value.Ray
                    || value instanceof Value.Plane
                    || value instanceof Value.Bounds) {
                return new VectorApi(run).get(value, name);
            }
            if (value instanceof Scalar) {
                return name.equals("value") || name.equals("Value") ? value : Paths.unknownFrom(List.of(value));
            }
            return value.equals(Value.NULL) ? value : run.sceneApi.get(value, name);
        });
    }

    private Value staticMember(Value.TypeReference type, String name) {
        // A generic singleton's base class cannot tell which type it was asked for.
        if (name.matches("(?i)_?instance|singleton")) {
            Optional<Value> only = run.search.first(type.name());
            if (only.isPresent()) {
                return only.get();
            }
        }
        return type.declaration()
                .flatMap(declared -> declaredMember(declared, Optional.empty(), name))
                .or(() -> (type.name() + "." + name).equals("Camera.main")
                        ? Optional.of(run.search.mainCamera())
                        : MathApi.constant(type.name(), name))
                .orElseGet(() -> {
                    Value.TypeReference nested = type(name);
                    return nested.declaration().isPresent() || UNITY_TYPES.contains(name)
                            ? nested
                            : new Value.Unknown(false);
                });
    }

    TypeName declaredType(SyntaxNode target) {
        return !target.is("identifier")
                ? TypeName.UNKNOWN
                : run.frame()
                        .local(target.text())
                        .map(Slot::type)
                        .or(() -> field(run.frame().type, target.text()).map(FieldDeclaration::type))
                        .orElse(TypeName.UNKNOWN);
    }

    void assign(SyntaxNode target, Value value) {
        Frame frame = run.frame();
        switch (target.type()) {
            case "declaration_expression" -> {
                // The variable outlives the part of the condition in which it is declared.
                Slot slot = new Slot(
                        target.get("name").text(), TypeName.of(target.get("type")), Bdd.TRUE, Optional.empty());
                slot.value = value;
                frame.locals.put(slot.name(), slot);
            }
            case "identifier" ->
                frame.local(target.text())
                        .ifPresentOrElse(
                                local -> write(local, value),
                                () -> setDeclared(
                                        frame.self.map(Instance::type).orElse(frame.type),
                                        frame.self,
                                        target.text(),
                                        value));
            case "member_access_expression" -> {
                SyntaxNode receiver = target.get("expression");
                Value owner = run.expressions.evaluate(receiver);
                run.at(target);
                run.paths.map(owner, chosen -> {
                    set(chosen, receiver, target.get("name").text(), value);
                    return Value.NULL;
                });
            }
            case "element_access_expression" -> {
                Value index = run.paths.initially(
                        run.expressions.evaluate(target.get("subscript").last().last()));
                if (run.paths.initially(run.expressions.evaluate(target.get("expression"))) instanceof ListValue list) {
                    run.collections.store(list, index, value);
                }
            }
            case "parenthesized_expression" -> assign(target.last(), value);
            default -> {}
        }
    }

    void set(Value owner, SyntaxNode receiver, String name, Value value) {
        int axis = name.length() == 1 ? "xyz".indexOf(name) : -1;
        if (owner instanceof Vector vector && axis >= 0) {
            assign(receiver, run.paths.map(value, coordinate -> vector.with(axis, run.operators.scalar(coordinate))));
        } else if (owner instanceof Value.Ray ray && (name.equals("origin") || name.equals("direction"))) {
            assign(
                    receiver,
                    run.paths.map(
                            value,
                            part -> name.equals("origin")
                                    ? new Value.Ray(run.operators.vector(part), ray.direction())
                                    : new Value.Ray(
                                            ray.origin(),
                                            run.operators.vector(part).normalised())));
        } else if (owner instanceof Scalar && name.equals("value")) {
            assign(receiver, value);
        } else if (owner instanceof Instance instance) {
            setDeclared(instance.type(), Optional.of(instance), name, value);
        } else if (owner instanceof Value.TypeReference type) {
            type.declaration().ifPresent(declared -> setDeclared(declared, Optional.empty(), name, value));
        } else {
            run.sceneApi.set(owner, name, value);
        }
    }

    private void setDeclared(TypeDeclaration type, Optional<Instance> self, String name, Value value) {
        run.methods
                .find(type, TypeDeclaration.SETTER + name, 1)
                .ifPresentOrElse(
                        setter -> run.methods.invoke(setter, self, Call.of(setter.node(), List.of(value))),
                        () -> slot(type, self, name).ifPresent(slot -> write(slot, value)));
    }

    private void write(Slot slot, Value given) {
        Paths paths = run.paths;
        Value value = run.operators.convert(given, slot.type());
        if (slot.declaration.isEmpty() || run.starting || run.isMuted()) {
            paths.write(slot, value);
            return;
        }
        slot.changes = true;
        run.hasFoundLate |= slot.value.equals(Value.NULL)
                && (SceneApi.objectOf(value).isPresent()
                        || (value instanceof Deferred found && found.query() instanceof Query.Search));
        Value stored = paths.map(value, chosen -> {
            if (!(chosen instanceof Scalar scalar) || !scalar.isTime()) {
                return chosen;
            }
            slot.isTimer |= !scalar.isKnown();
            run.record(run.trace.writes, new Trace.Write(slot, scalar, paths.condition, run.site()));
            return new Scalar(scalar.constant().heldIn(slot), scalar.terms());
        });
        // A timer keeps its first value. Any test of it can go either way, and following each sum would multiply the
        // paths.
        if (!slot.isTimer) {
            paths.write(slot, stored);
        }
        if (Paths.alternatives(slot.value).stream().anyMatch(alternative -> paths.isTangled(alternative.condition()))) {
            slot.value = paths.initially(slot.value);
        }
        if (slot.value instanceof Value.Bool now) {
            run.recordEffect(List.of(slot, now), now.formula());
        }
    }
}
