package dev.sightline.io.unity;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.mesh.Turns;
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
    public record Nesting(PrefabInstance instance, long target) {}

    /** An overriding value with the scope of the file that sets it, in which its references must be resolved. */
    private record Written(Property property, Scope scope) {}

    private static final int LONGEST_ARRAY = 100_000;

    private final UnityDocument document;
    private final Scope home;
    private Map<String, Written> overrides = Map.of();
    private List<Nesting> nestings = List.of();
    /** The object's id in the outermost file that it has been expanded into so far. */
    long outerId;

    boolean removed;

    UnityObject(UnityDocument document, Scope home) {
        this.document = document;
        this.home = home;
        outerId = document.id();
    }

    void override(String path, Property value, Scope scope) {
        overrides = overrides.isEmpty() ? new LinkedHashMap<>() : overrides;
        overrides.put(path, new Written(value, scope));
    }

    void nestIn(PrefabInstance instance) {
        nestings = Stream.concat(Stream.of(new Nesting(instance, outerId)), nestings.stream())
                .toList();
        outerId = (outerId ^ instance.document().id()) & Long.MAX_VALUE;
    }

    /** A copy with the properties under these keys read in full. They are too large to keep in memory. */
    UnityObject withBulk(Set<String> keys) throws FileRefusal {
        Map<String, Property> bulk = home.file.orElseThrow().readFully(document, keys);
        UnityObject whole = new UnityObject(
                new UnityDocument(
                        classId(), document.kind(), document.id(), false, document.start(), document.end(), bulk),
                home);
        whole.overrides = overrides;
        return whole;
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
        return home.file;
    }

    /** The enclosing prefab instances, outermost first. */
    public List<Nesting> nestings() {
        return nestings;
    }

    /** A key that stays the same while the object exists in Unity, even if it is renamed or moved. */
    public String key() {
        return nestings.stream()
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
        Written override = overrides.get(path);
        return Optional.ofNullable(
                override != null ? override.property() : document.properties().get(path));
    }

    public String text(String path) {
        return property(path).map(Property::text).orElse("");
    }

    public boolean flag(String path, boolean usual) {
        return property(path).map(value -> !value.text().equals("0")).orElse(usual);
    }

    public OptionalDouble findNumber(String path) {
        return property(path).map(Property::number).orElse(OptionalDouble.empty());
    }

    /** Reads a number of one of Unity's own components, where any other value means that the file is damaged. */
    public double number(String path, double usual) throws FileRefusal {
        Optional<Property> value = property(path);
        if (value.isPresent() && value.get().number().isEmpty()) {
            throw damaged(path, path + " is " + Phrases.quote(value.get().text()) + ", not a number");
        }
        return findNumber(path).orElse(usual);
    }

    public Vec3 vector(String path, Vec3 usual) throws FileRefusal {
        if (property(path).isPresent()) {
            throw damaged(path, path + " is not a vector");
        }
        return new Vec3(number(path + ".x", usual.x()), number(path + ".y", usual.y()), number(path + ".z", usual.z()));
    }

    public Basis quaternion(String path) throws FileRefusal {
        Vec3 axis = vector(path, Vec3.ZERO);
        return Turns.basis(axis.x(), axis.y(), axis.z(), number(path + ".w", 1));
    }

    FileRefusal damaged(String path, String cause) {
        int offset = property(path).map(Property::start).orElse(document.start());
        return scopeOf(path)
                .file
                .map(file -> file.damaged(offset, cause))
                .orElseGet(() -> FileRefusal.of("A model", cause + "."));
    }

    /** The paths of an array's elements. */
    public List<String> elements(String path) {
        int size =
                (int) Math.min(LONGEST_ARRAY, findNumber(path + ".Array.size").orElse(0));
        return IntStream.range(0, size)
                .mapToObj(i -> path + ".Array.data[" + i + "]")
                .toList();
    }

    public Reference pointer(String path) {
        return property(path).map(Property::pointer).orElse(Reference.NONE);
    }

    /** The object in the scene that a reference points to. */
    public Optional<UnityObject> follow(String path) {
        Reference reference = pointer(path);
        return reference.guid().isEmpty() && !reference.isNull()
                ? Optional.ofNullable(scopeOf(path).byId.get(reference.fileId()))
                : Optional.empty();
    }

    Scope scopeOf(String path) {
        Written override = overrides.get(path);
        return override != null ? override.scope() : home;
    }
}
