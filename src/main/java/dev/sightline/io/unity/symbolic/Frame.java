package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.csharp.TypeDeclaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One call of a method: its variables, and what it has returned so far. */
final class Frame {
    final TypeDeclaration type;
    final Optional<Instance> self;
    /** The guard's script on whose behalf the method runs. */
    final Instance component;

    final Map<String, Slot> locals = new HashMap<>();
    final List<Value.Alternative> returned = new ArrayList<>();
    private final Optional<Frame> enclosing;
    String method = "";

    Frame(TypeDeclaration type, Optional<Instance> self, Instance component, Optional<Frame> enclosing) {
        this.type = type;
        this.self = self;
        this.component = component;
        this.enclosing = enclosing;
    }

    Optional<Slot> local(String name) {
        Slot slot = locals.get(name);
        return slot != null ? Optional.of(slot) : enclosing.flatMap(outer -> outer.local(name));
    }
}
