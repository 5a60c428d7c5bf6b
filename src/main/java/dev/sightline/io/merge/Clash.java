package dev.sightline.io.merge;

/** Something that both the designer and the game have changed. The path is empty where it is the entity as a whole. */
public record Clash(String entity, String name, String path, String before, String mine, String theirs) {
    public String subject() {
        return path.isEmpty() ? name : name + ": " + Leaves.describe(path);
    }
}
