package dev.sightline.io.merge;

/**
 * A value that both the designer ({@code mine}) and the game ({@code theirs}) have changed since the import. The path
 * is empty if the conflict concerns the whole entity.
 */
public record MergeConflict(String entityId, String name, String path, String base, String mine, String theirs) {
    public String subject() {
        return path.isEmpty() ? name : name + ": " + PropertyPaths.describe(path);
    }
}
