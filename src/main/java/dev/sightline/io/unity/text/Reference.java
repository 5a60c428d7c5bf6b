package dev.sightline.io.unity.text;

/** A pointer to an object: in the same file if the guid is empty, and to nothing if the id is 0. */
public record Reference(long fileId, String guid, String type) {
    public static final Reference NONE = local(0);

    public static Reference local(long fileId) {
        return new Reference(fileId, "", "");
    }

    public boolean isNull() {
        return fileId == 0;
    }
}
