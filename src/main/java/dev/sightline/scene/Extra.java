package dev.sightline.scene;

/** A key that Sightline does not know, with its value as JSON text, kept so that it survives saving. */
public record Extra(String key, String json) {

    /** Keys that begin with {@code x-} are the user's own, and raise no problem. Nor does a text editor's {@code $schema}. */
    public boolean isUsersOwn() {
        return key.regionMatches(true, 0, "x-", 0, 2) || key.equals("$schema");
    }
}
