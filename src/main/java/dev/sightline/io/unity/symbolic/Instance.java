package dev.sightline.io.unity.symbolic;

import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.csharp.TypeDeclaration;
import dev.sightline.io.unity.scripts.PropertyLocation;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** An object of one of the project's own types. It is equal only to itself. */
public final class Instance implements Value {
    private final TypeDeclaration type;
    private final Optional<GameObject> host;
    private final Optional<PropertyLocation> saved;
    final Map<String, Slot> fields = new LinkedHashMap<>();
    /** Whether its Awake and Start have begun, and whether they have ended. */
    boolean starting;

    boolean started;

    /** The path of {@code saved} is the prefix of its fields' paths. */
    Instance(TypeDeclaration type, Optional<GameObject> host, Optional<PropertyLocation> saved) {
        this.type = type;
        this.host = host;
        this.saved = saved;
    }

    public TypeDeclaration type() {
        return type;
    }

    /** The GameObject of a MonoBehaviour. */
    public Optional<GameObject> host() {
        return host;
    }

    /** The fields that the scripts have used. */
    public Collection<Slot> usedFields() {
        return Collections.unmodifiableCollection(fields.values());
    }

    public Optional<PropertyLocation> saved() {
        return saved;
    }
}
