package dev.sightline.io.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Turns;
import dev.sightline.io.unity.UnityObject;
import java.util.List;
import java.util.OptionalDouble;

/** The location of a value in Unity: an object and a property path within it. */
public record Slot(UnityObject object, String path) {
    private static final String BITS = ".m_Bits";

    public Slot inner(String suffix) {
        return new Slot(object, path + suffix);
    }

    public boolean exists() {
        return object.property(path).isPresent();
    }

    public OptionalDouble number() {
        return object.findNumber(path);
    }

    /** The location of a mask's bits. The mask may be a LayerMask or a plain int. */
    public Slot bits() {
        return inner(BITS).exists() ? inner(BITS) : this;
    }

    public int mask() {
        return (int) (long) bits().number().orElse(0);
    }

    public Vec3 vector() {
        return new Vec3(
                inner(".x").number().orElse(0),
                inner(".y").number().orElse(0),
                inner(".z").number().orElse(0));
    }

    public Vec3 anglesOfQuaternion() {
        return Turns.angles(Turns.basis(
                vector().x(), vector().y(), vector().z(), inner(".w").number().orElse(1)));
    }

    /** The elements of an array, or else the value itself. */
    public List<Slot> items() {
        return inner(".Array.size").exists()
                ? object.elements(path).stream()
                        .map(item -> new Slot(object, item))
                        .toList()
                : List.of(this);
    }
}
