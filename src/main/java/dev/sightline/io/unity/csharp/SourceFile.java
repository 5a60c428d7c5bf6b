package dev.sightline.io.unity.csharp;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The text of a C# file.
 *
 * @param name the path from the project's folder, with forward slashes
 */
public record SourceFile(Path path, String name, String text) {
    /** Files are told apart by their paths, since comparing their text would be slow. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile file && path.equals(file.path);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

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
