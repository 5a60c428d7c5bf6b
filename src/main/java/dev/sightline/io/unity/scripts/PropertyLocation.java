package dev.sightline.io.unity.scripts;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.unity.UnityObject;
import java.util.List;
import java.util.OptionalDouble;

/** The location of a value in Unity: an object and a property path within it. */
public record PropertyLocation(UnityObject object, String path) {
    private static final String BITS = ".m_Bits";

    public PropertyLocation child(String suffix) {
        return new PropertyLocation(object, path + suffix);
    }

    public boolean exists() {
        return object.property(path).isPresent();
    }

    public OptionalDouble number() {
        return object.findNumber(path);
    }

    /** The location of a mask's bits. The mask may be a LayerMask or a plain int. */
    public PropertyLocation bits() {
        return child(BITS).exists() ? child(BITS) : this;
    }

    public int mask() {
        return (int) (long) bits().number().orElse(0);
    }

    public Vec3 vector() {
        return new Vec3(
                child(".x").number().orElse(0),
                child(".y").number().orElse(0),
                child(".z").number().orElse(0));
    }

    public Vec3 eulerAngles() {
        return Quaternions.eulerAngles(Quaternions.toBasis(
                vector().x(), vector().y(), vector().z(), child(".w").number().orElse(1)));
    }

    /** The elements of an array, or else the value itself. */
    public List<PropertyLocation> items() {
        return child(".Array.size").exists()
                ? object.elementPaths(path).stream()
                        .map(item -> new PropertyLocation(object, item))
                        .toList()
                : List.of(this);
    }
}
