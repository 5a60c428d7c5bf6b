package dev.sightline.io.fbx;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The named values of an object. One that the object lacks comes from the file's template for its type. */
final class FbxProperties {
    /** The properties that are read. The parsers drop the others. */
    static final Set<String> NAMES = Set.of(
            "UpAxis",
            "UpAxisSign",
            "FrontAxis",
            "FrontAxisSign",
            "UnitScaleFactor",
            "Lcl Translation",
            "Lcl Rotation",
            "Lcl Scaling",
            "RotationActive",
            "RotationOrder",
            "RotationOffset",
            "RotationPivot",
            "PreRotation",
            "PostRotation",
            "ScalingOffset",
            "ScalingPivot",
            "GeometricTranslation",
            "GeometricRotation",
            "GeometricScaling");

    /** A property's name, two type names and flags come before its value. */
    private static final int FIRST_VALUE = 4;

    private static final double MAX_MAGNITUDE = 1e15;

    private final Path file;
    private final Map<String, FbxRecord> byName = new HashMap<>();

    FbxProperties(Path file, Optional<FbxRecord> template, Optional<FbxRecord> object) {
        this.file = file;
        template.ifPresent(this::addAll);
        object.ifPresent(this::addAll);
    }

    private void addAll(FbxRecord owner) {
        owner.all("Properties70")
                .flatMap(list -> list.all("P"))
                .forEach(property -> byName.put(property.text(0), property));
    }

    double number(String name, double defaultValue) throws FileException {
        FbxRecord property = byName.get(name);
        return property == null ? defaultValue : component(property, 0);
    }

    Vec3 vector(String name, Vec3 defaultValue) throws FileException {
        FbxRecord property = byName.get(name);
        return property == null
                ? defaultValue
                : new Vec3(component(property, 0), component(property, 1), component(property, 2));
    }

    private double component(FbxRecord property, int index) throws FileException {
        return property.value(FIRST_VALUE + index, Number.class)
                .map(Number::doubleValue)
                .filter(number -> Math.abs(number) < MAX_MAGNITUDE)
                .orElseThrow(() ->
                        FbxRecord.damaged(file, "a " + property.text(0) + " is not a finite number of a usable size"));
    }
}
