package dev.sightline.io.unity.binary;

import java.util.List;

/** One entry of a binary file's table of objects. */
public final class SerializedObject {
    private final long id;
    private final int classId;
    private final boolean stripped;
    private final int start;
    private final int end;
    final TypeNode type;

    SerializedObject(long id, int classId, boolean stripped, int start, int end, TypeNode type) {
        this.id = id;
        this.classId = classId;
        this.stripped = stripped;
        this.start = start;
        this.end = end;
        this.type = type;
    }

    public long id() {
        return id;
    }

    public int classId() {
        return classId;
    }

    /** Whether it is only a placeholder for an object of a prefab instance. */
    public boolean stripped() {
        return stripped;
    }

    /** The offset in the file of its first byte. */
    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** The name of its type. Every stripped object has the type EditorExtension, whatever its class. */
    public String typeName() {
        return type.type();
    }

    /**
     * The top-level fields. Each takes a byte at least, so reading fails before it comes to any that are left off here.
     * That keeps a huge type from costing time for each of a million empty objects.
     */
    List<TypeNode> fields() {
        return type.children().subList(0, Math.min(type.children().size(), end - start + 1));
    }

    public boolean hasField(String name) {
        return fields().stream().anyMatch(field -> field.name().equals(name));
    }
}
