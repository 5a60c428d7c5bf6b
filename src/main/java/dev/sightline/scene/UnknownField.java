package dev.sightline.scene;

/** A key that Sightline does not know, with its value as JSON text, kept so that it survives saving. */
public record UnknownField(String key, String json) {

    /**
     * Whether the key is user-defined, and so is not reported as a problem: it begins with {@code x-}, or it is the
     * {@code $schema} key that text editors use.
     */
    public boolean isUserDefined() {
        return key.regionMatches(true, 0, "x-", 0, 2) || key.equals("$schema");
    }
}
