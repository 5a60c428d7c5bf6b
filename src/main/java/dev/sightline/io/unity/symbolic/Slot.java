package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.SyntaxNode;
import dev.sightline.io.unity.csharp.TypeName;
import dev.sightline.io.unity.scripts.PropertyLocation;
import java.util.Optional;

/** A variable, a field or an element of a list. */
public final class Slot {
    private final String name;
    private final TypeName type;
    /** The path condition under which it exists. A write under that condition replaces the value outright. */
    final int scope;

    private final Optional<Instance> owner;
    Value value = Value.NULL;
    Optional<PropertyLocation> location = Optional.empty();
    /** The declaration of a field. */
    Optional<SyntaxNode> declaration = Optional.empty();

    boolean changes;
    boolean isTimer;

    Slot(String name, TypeName type, int scope, Optional<Instance> owner) {
        this.name = name;
        this.type = type;
        this.scope = scope;
        this.owner = owner;
    }

    static Slot element(Value value) {
        Slot slot = new Slot("", TypeName.UNKNOWN, Bdd.TRUE, Optional.empty());
        slot.value = value;
        return slot;
    }

    public String name() {
        return name;
    }

    public TypeName type() {
        return type;
    }

    public Value value() {
        return value;
    }

    public Optional<SyntaxNode> declaration() {
        return declaration;
    }

    public Optional<Instance> owner() {
        return owner;
    }

    /** Where Unity saves the field, if it does. */
    public Optional<PropertyLocation> location() {
        return location;
    }

    /** Whether a script was seen to write it after the start of the game. */
    public boolean changes() {
        return changes;
    }

    /** Whether a script writes a time into it. */
    public boolean isTimer() {
        return isTimer;
    }
}
