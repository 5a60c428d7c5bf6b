package dev.sightline.io.unity.text;

/** A reference to a Unity object. An empty guid means the same file, and a file id of 0 means null. */
public record Reference(long fileId, String guid, String type) {
    public static final Reference NONE = local(0);

    public static Reference local(long fileId) {
        return new Reference(fileId, "", "");
    }

    public boolean isNull() {
        return fileId == 0;
    }
}
