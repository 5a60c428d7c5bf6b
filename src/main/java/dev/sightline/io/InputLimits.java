package dev.sightline.io;

import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The limits on the size of input files, and the checks that enforce them. */
public final class InputLimits {
    public static final long MAX_FILE_BYTES = 256L << 20;
    public static final int MAX_JSON_NESTING = 64;
    public static final int MAX_TRIANGLES = 10_000_000;

    private InputLimits() {}

    /** Reads a regular file, provided that it is within the size limit, and is no Git LFS pointer or unfinished merge. */
    public static byte[] readAllBytes(Path file) throws FileException {
        byte[] bytes = readEvenIfConflicted(file);
        ConflictMarkers.requireNone(file, bytes);
        return bytes;
    }

    /** For a checksum, and for C#, which may keep the markers of a merge in a comment. */
    public static byte[] readEvenIfConflicted(Path file) throws FileException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw FileException.of(
                        file, attributes.isDirectory() ? "it is a folder, not a file." : "it is not an ordinary file.");
            }
            if (attributes.size() > MAX_FILE_BYTES) {
                throw FileException.overLimit(
                        file,
                        "it has " + Phrases.count(attributes.size(), "byte") + ", and the limit is 256 MB a file.");
            }
            byte[] bytes = Files.readAllBytes(file);
            if (isLfsPointer(bytes)) {
                throw FileException.of(
                        file, "it is only a Git LFS pointer. Fetch the file itself with \"git lfs pull\".");
            }
            return bytes;
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    /** Whether a file that begins with these bytes only stands for one that Git LFS holds. */
    public static boolean isLfsPointer(byte[] head) {
        return new String(head, 0, Math.min(head.length, 40), StandardCharsets.ISO_8859_1)
                .startsWith("version https://git-lfs");
    }

    public static void requireEntities(Object file, long count) throws FileException {
        if (count > Scene.MAX_ENTITIES) {
            throw FileException.overLimit(
                    file,
                    "it has more than the limit of " + Phrases.count(Scene.MAX_ENTITIES, "object")
                            + ". Import a part of the level.");
        }
    }

    /**
     * Rejects a hierarchy that is too deep. One level is kept free beneath the deepest object, for the colliders that
     * are imported as its children.
     */
    public static void requireDepth(Object file, int depth) throws FileException {
        if (depth >= Hierarchy.MAX_DEPTH) {
            throw FileException.overLimit(
                    file, "its objects nest deeper than the limit of " + Hierarchy.MAX_DEPTH + " parents.");
        }
    }

    public static void requireTriangles(Object file, long count) throws FileException {
        if (count > MAX_TRIANGLES) {
            throw FileException.overLimit(
                    file, "it has more than the limit of 10 million triangles. Use simpler collision meshes.");
        }
    }
}
