package dev.sightline.io.unity.csharp;

import java.nio.file.Path;

/**
 * The text of a C# file.
 *
 * @param name the path from the project's folder, with forward slashes
 */
public record SourceFile(Path path, String name, String text) {
    /** The line that holds an offset, without its indentation. */
    String lineAt(int offset) {
        int end = text.indexOf('\n', offset);
        return text.substring(text.lastIndexOf('\n', offset - 1) + 1, end < 0 ? text.length() : end)
                .strip();
    }

    int lineNumberAt(int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }
}
