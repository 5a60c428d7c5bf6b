package dev.sightline.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Tells what an existing file is. It searches for signatures and parses nothing, so it also knows a file that is
 * damaged, has comments or is of a newer version. The content counts before the name: a mapping may be called
 * {@code yard.map}, and a scene {@code notes.txt}.
 */
final class FileTypeDetector {
    private record Signature(FileType type, Pattern pattern) {
        Signature(FileType type, String regex) {
            this(type, Pattern.compile(regex));
        }
    }

    private static final int BLOCK_BYTES = 1 << 16;
    /** How much of a block is searched again with the next, to find a signature that lies across the two. */
    private static final int OVERLAP = 512;

    /** How files begin. These come first, because a report may quote a scene in a message. */
    private static final List<Signature> HEADERS = List.of(
            new Signature(FileType.PICTURE, "\\x89PNG"),
            new Signature(FileType.CLIP, "GIF8[79]a|(?s)\\x00{3}.ftyp"),
            new Signature(FileType.TRACE, "\\{\"ticks?\":\\d+,\"(type|events)\":"),
            new Signature(FileType.JUNIT_REPORT, "<\\?xml[^>]*>\\s*<testsuites"),
            new Signature(FileType.REPORT, "<!DOCTYPE html>"),
            new Signature(FileType.TUNING_SHEET, "kind,|\\{\\s*\"engine\": \"\\w+\",\\s*\"scene\":"),
            new Signature(FileType.UNITY_META, "fileFormatVersion: \\d"),
            new Signature(FileType.UNITY_ASSET, "%YAML[^%]*%TAG !u!|UnityFS"),
            // A binary Unity file has a header of big-endian sizes, and then the editor's version.
            new Signature(FileType.UNITY_ASSET, "(?s)\\x00.{19,47}\\x00?\\d{1,4}\\.\\d+\\.\\d+[abfp]\\d"),
            new Signature(FileType.HEIGHTMAP, "sightline-heightmap \\d"),
            new Signature(FileType.GLTF, "glTF[\\x01\\x02]"),
            new Signature(FileType.FBX, "Kaydara FBX|; FBX \\d"),
            new Signature(FileType.MOVING_AI_MAP, "(?i)\\s*type\\s+\\w+\\s+height\\s+\\d"));

    /** What may come anywhere in a file, because JSON keys have no order and comments have no limit. */
    private static final List<Signature> MARKERS = List.of(
            new Signature(FileType.SCENE, "(?i)\"\\s*sightline-scene\\s*\"|\"entities\"\\s*:\\s*\\[\\s*\\{\\s*\"id\""),
            new Signature(FileType.UNITY_ASSET, "--- !u!\\d+ &"),
            new Signature(FileType.GLTF, "\"asset\"\\s*:\\s*\\{|\"bufferViews\"\\s*:"),
            new Signature(FileType.FBX, "FBXHeaderExtension:"),
            new Signature(FileType.OBJ, "(?im)^[ \\t]*v([ \\t]+[-+.\\d][-+.,\\de]*){3}"));

    /** A scene may begin with "layers" too, so this is tried only where there is no marker. */
    private static final Pattern MAPPING = Pattern.compile(
            "\\{\\s*(}|\"(scale|up|scripts|place|recentre)\"|\"scenes\"\\s*:\\s*\\[\\s*\"|\"layers\"\\s*:\\s*\\[\\s*[{\\]])");

    private FileTypeDetector() {}

    /**
     * Returns empty for a file of no known type, and for an empty one, which has nothing to lose. {@code byName} is the
     * type to assume if the content does not tell.
     */
    static Optional<FileType> detect(Path file, Optional<FileType> byName) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String bytes = nextBlock(in);
            if (bytes.isEmpty()) {
                return Optional.empty();
            }
            String start = asAscii(bytes);
            Optional<FileType> byContent = HEADERS.stream()
                    .filter(header -> header.pattern.matcher(bytes).lookingAt()
                            || header.pattern.matcher(start).lookingAt())
                    .map(Signature::type)
                    .findFirst();
            if (byContent.isEmpty()) {
                byContent = findMarker(start, in);
            }
            if (byContent.isEmpty()) {
                return MAPPING.matcher(start).lookingAt() ? Optional.of(FileType.MAPPING) : byName;
            }
            // Unity's scenes, prefabs and assets share one format, and differ only in their extensions.
            return byContent.map(type -> type.holdsUnityObjects()
                    ? byName.filter(FileType::holdsUnityObjects).orElse(type)
                    : type);
        }
    }

    private static Optional<FileType> findMarker(String start, InputStream rest) throws IOException {
        String text = start;
        for (long read = 0; read <= InputLimits.MAX_FILE_BYTES; read += BLOCK_BYTES) {
            for (Signature marker : MARKERS) {
                if (marker.pattern.matcher(text).find()) {
                    return Optional.of(marker.type);
                }
            }
            String block = nextBlock(rest);
            if (block.isEmpty()) {
                break;
            }
            text = text.substring(Math.max(0, text.length() - OVERLAP)) + asAscii(block);
        }
        return Optional.empty();
    }

    /** The next bytes, one to a character. */
    private static String nextBlock(InputStream in) throws IOException {
        return new String(in.readNBytes(BLOCK_BYTES), StandardCharsets.ISO_8859_1);
    }

    /** Without its zero bytes and byte order mark, ASCII text is the same in UTF-8, UTF-16 and UTF-32. */
    private static String asAscii(String bytes) {
        return bytes.replace("\0", "").replaceFirst("^(\\xEF\\xBB\\xBF|\\xFF\\xFE|\\xFE\\xFF)", "");
    }
}
