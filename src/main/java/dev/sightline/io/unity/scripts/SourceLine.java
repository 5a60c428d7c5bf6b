package dev.sightline.io.unity.scripts;

/**
 * A line of a C# file.
 *
 * @param file the path from the project's folder, with forward slashes
 * @param number counted from 1
 */
public record SourceLine(String file, int number, String text) {
    /** The file's name and the line's number, such as {@code Guard.cs:42}. */
    public String label() {
        return file.substring(file.lastIndexOf('/') + 1) + ":" + number;
    }
}
