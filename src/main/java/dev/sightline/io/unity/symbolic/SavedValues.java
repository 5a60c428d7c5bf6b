package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.csharp.FieldDeclaration;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.TargetQuery;
import dev.sightline.io.unity.text.Property;
import dev.sightline.text.Phrases;
import java.util.List;
import java.util.Optional;

/** Gives one field its value from what Unity has saved, and notes where each number came from. */
record SavedValues(Execution run, Slot slot, FieldDeclaration field) {
    private static final List<String> AXES = List.of(".x", ".y", ".z");

    static boolean isPresent(PropertyLocation location) {
        String prefix = location.path() + ".";
        return location.exists() || location.object().paths().stream().anyMatch(path -> path.startsWith(prefix));
    }

    Value read(PropertyLocation location, TypeName type) {
        Optional<TypeDeclaration> declared = run.index.sources().type(type.name(), field.owner());
        if (type.isCollection()) {
            return location.child(".Array.size").exists()
                    ? ListValue.of(location.items().stream()
                            .map(item -> read(item, type.element()))
                            .toList())
                    : new Value.Unknown(false);
        }
        if (location.object()
                .property(location.path())
                .flatMap(Property::reference)
                .isPresent()) {
            return reference(location);
        }
        if (type.is("Vector3") || type.is("Vector2")) {
            return Vector.ofEach(axis -> {
                PropertyLocation coordinate = location.child(AXES.get(axis));
                return number(coordinate.number().orElse(0), Optional.of(coordinate), false);
            });
        }
        if (type.is("string")) {
            return new Value.Text(location.object().text(location.path()));
        }
        if (type.is("bool")) {
            return run.flag(slot, location, location.object().flag(location.path(), false));
        }
        if (type.is("LayerMask")) {
            return number(location.mask(), Optional.of(location), true);
        }
        if (location.number().isPresent()) {
            return number(location.number().getAsDouble(), Optional.of(location), type.isInteger() || !type.isNumber());
        }
        return declared.isPresent()
                ? run.heap.create(declared.get(), Optional.empty(), Optional.of(location.child(".")))
                : new Value.Unknown(false);
    }

    private Value reference(PropertyLocation location) {
        UnityObject from = location.object();
        Optional<UnityObject> found = from.resolve(location.path())
                .filter(object -> run.index.scene().ownerOf(object).isPresent())
                .or(() -> run.index.scene().loadScriptableObject(from, location.path()));
        if (found.isEmpty()) {
            // A reference to an asset, or to a part of a model that was not read, is not null in the game.
            return from.reference(location.path()).isNull() ? Value.NULL : new Value.Unknown(false);
        }
        Value value = run.heap.valueOf(found.get());
        if (value instanceof Value.SceneObject root && from.refersToStandIn(location.path())) {
            run.trace.doubts.put(
                    root.object(),
                    Phrases.quote(field.name())
                            + " is a part of a model that was not read, such as a bone. The model's root is taken for it.");
            return new Value.Component(root.object(), root.object().transform());
        }
        SceneApi.objectOf(value)
                .ifPresent(object -> run.trace.lookups.putIfAbsent(
                        object,
                        new Trace.Lookup(
                                new TargetQuery(TargetQuery.Kind.REFERENCE, field.name(), Optional.empty()),
                                field.node())));
        return value;
    }

    /** The value of a field that Unity's file lacks, or that Unity does not save. */
    Value fromInitialiser(Value initial) {
        if (initial instanceof Scalar scalar
                && scalar.isKnown()
                && !field.owner().isEnum()) {
            Amount amount = scalar.constant();
            return slot.location.isEmpty() && !amount.origins().isEmpty()
                    ? initial
                    : number(
                            amount.value(),
                            slot.location.map(saved -> field.type().is("LayerMask") ? saved.child(".m_Bits") : saved),
                            field.type().isInteger() || !field.type().isNumber());
        }
        if (slot.location.isEmpty()) {
            return initial;
        }
        PropertyLocation location = slot.location.get();
        if (initial instanceof Vector vector && vector.isKnown()) {
            return Vector.ofEach(
                    axis -> number(vector.constant().get(axis), Optional.of(location.child(AXES.get(axis))), false));
        }
        if (initial instanceof Value.Bool bool) {
            return run.flag(slot, location, bool.formula() == Bdd.TRUE);
        }
        return field.type().isCollection() && initial.equals(Value.NULL) ? new ListValue() : initial;
    }

    private Scalar number(double value, Optional<PropertyLocation> location, boolean whole) {
        Amount amount = Amount.of(new Origin(field.name(), value, field.node(), location, whole));
        return Scalar.of(location.isPresent() ? amount.heldIn(slot) : amount);
    }
}
