package dev.sightline.io.unity;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.text.Phrases;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A GameObject, component or asset, with the overrides of every enclosing prefab instance applied. */
public final class UnityObject {
    /** An enclosing prefab instance, and the id by which that instance's overrides refer to the object. */
    public record EnclosingPrefab(PrefabInstance instance, long target) {}

    /** An overriding value with the scope of the file that sets it, in which its references must be resolved. */
    private record OverrideValue(Property property, FileIdScope scope) {}

    private static final int MAX_ARRAY_LENGTH = 100_000;

    private final UnityDocument document;
    private final FileIdScope homeScope;
    private Map<String, OverrideValue> overrides = Map.of();
    private List<EnclosingPrefab> nestings = List.of();
    /** The object's id in the outermost file that it has been expanded into so far. */
    long outerId;

    boolean removed;
    /** Tells the objects of a level's further scenes from those of its first, whose ids may be the same. */
    String keyPrefix = "";

    UnityObject(UnityDocument document, FileIdScope homeScope) {
        this.document = document;
        this.homeScope = homeScope;
        outerId = document.id();
    }

    void override(String path, Property value, FileIdScope scope) {
        overrides = overrides.isEmpty() ? new LinkedHashMap<>() : overrides;
        overrides.put(path, new OverrideValue(value, scope));
    }

    void nestIn(PrefabInstance instance) {
        nestings = Stream.concat(Stream.of(new EnclosingPrefab(instance, outerId)), nestings.stream())
                .toList();
        outerId = (outerId ^ instance.document().id()) & Long.MAX_VALUE;
    }

    /** A copy with the properties under these keys read in full. They are too large to keep in memory. */
    UnityObject withFullProperties(Set<String> keys) throws FileException {
        Map<String, Property> properties = homeScope.file.orElseThrow().readFully(document, keys);
        UnityObject full = new UnityObject(document.withProperties(properties), homeScope);
        full.overrides = overrides;
        return full;
    }

    public int classId() {
        return document.classId();
    }

    /** The object as its own file has it, without overrides. */
    public UnityDocument document() {
        return document;
    }

    /** The file that defines the object. Empty for an object of a model. */
    public Optional<UnityFile> file() {
        return homeScope.file;
    }

    /** The enclosing prefab instances, outermost first. */
    public List<EnclosingPrefab> nestings() {
        return nestings;
    }

    /** Whether the object belongs to a prefab that the import placed, and so is not in the scene's file. */
    public boolean isPlaced() {
        return !nestings.isEmpty() && nestings.get(0).instance().document().id() == PrefabInstance.PLACED_ID;
    }

    /** A key that stays the same while the object exists in Unity, even if it is renamed or moved. */
    public String key() {
        return keyPrefix
                + nestings.stream()
                        .map(nesting -> nesting.instance().document().id() + "/")
                        .collect(Collectors.joining())
                + document.id();
    }

    /** The object's property paths in file order, followed by those that only overrides set. */
    public Set<String> paths() {
        Set<String> paths = new LinkedHashSet<>(document.properties().keySet());
        paths.addAll(overrides.keySet());
        return paths;
    }

    public Optional<Property> property(String path) {
        OverrideValue override = overrides.get(path);
        return Optional.ofNullable(
                override != null ? override.property() : document.properties().get(path));
    }

    public String text(String path) {
        return property(path).map(Property::text).orElse("");
    }

    public boolean flag(String path, boolean defaultValue) {
        return property(path).map(value -> !value.text().equals("0")).orElse(defaultValue);
    }

    public OptionalDouble findNumber(String path) {
        return property(path).map(Property::number).orElse(OptionalDouble.empty());
    }

    /** Reads a number of one of Unity's own components, where any other value means that the file is damaged. */
    public double number(String path, double defaultValue) throws FileException {
        Optional<Property> value = property(path);
        if (value.isPresent() && value.get().number().isEmpty()) {
            throw damageError(path, path + " is " + Phrases.quote(value.get().text()) + ", not a number");
        }
        return findNumber(path).orElse(defaultValue);
    }

    public Vec3 vector(String path, Vec3 defaultValue) throws FileException {
        if (property(path).isPresent()) {
            throw damageError(path, path + " is not a vector");
        }
        return new Vec3(
                number(path + ".x", defaultValue.x()),
                number(path + ".y", defaultValue.y()),
                number(path + ".z", defaultValue.z()));
    }

    public Basis quaternion(String path) throws FileException {
        Vec3 axis = vector(path, Vec3.ZERO);
        return Quaternions.toBasis(axis.x(), axis.y(), axis.z(), number(path + ".w", 1));
    }

    FileException damageError(String path, String cause) {
        int offset = property(path).map(Property::start).orElse(document.start());
        return scopeOf(path)
                .file
                .map(file -> file.damageError(offset, cause))
                .orElseGet(() -> FileException.of("A model", cause + "."));
    }

    /** The paths of an array's elements. */
    public List<String> elementPaths(String path) {
        int size = (int)
                Math.min(MAX_ARRAY_LENGTH, findNumber(path + ".Array.size").orElse(0));
        return IntStream.range(0, size)
                .mapToObj(i -> path + ".Array.data[" + i + "]")
                .toList();
    }

    public Reference reference(String path) {
        return property(path).map(Property::referenceOrNone).orElse(Reference.NONE);
    }

    /** The object in the scene that a reference points to. */
    public Optional<UnityObject> resolve(String path) {
        Reference reference = reference(path);
        return reference.guid().isEmpty() && !reference.isNull()
                ? Optional.ofNullable(scopeOf(path).byId.get(reference.fileId()))
                : Optional.empty();
    }

    /** Whether a reference is to a part of a model that was not found, for which the model's root stands in. */
    public boolean refersToStandIn(String path) {
        return scopeOf(path).standIns.contains(reference(path).fileId());
    }

    FileIdScope scopeOf(String path) {
        OverrideValue override = overrides.get(path);
        return override != null ? override.scope() : homeScope;
    }
}
