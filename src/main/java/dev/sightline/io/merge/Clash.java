package dev.sightline.io.merge;

/**
 * A value that both the designer ({@code mine}) and the game ({@code theirs}) have changed since the import. The path
 * is empty if the conflict concerns the whole entity.
 */
public record Clash(String entity, String name, String path, String before, String mine, String theirs) {
    public String subject() {
        return path.isEmpty() ? name : name + ": " + Leaves.describe(path);
    }
}
