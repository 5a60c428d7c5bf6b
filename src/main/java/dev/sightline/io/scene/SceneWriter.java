package dev.sightline.io.scene;

import com.google.gson.JsonPrimitive;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Field;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.scene.Part;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.UnknownField;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.VerdictRun;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a scene as JSON with one key on each line, in schema order, so that diffs stay small. */
public final class SceneWriter {
    private static final String INDENT = "  ";

    private final Appendable out;
    private final int version;

    private SceneWriter(Appendable out, int version) {
        this.version = version;
        this.out = out;
    }

    public static void write(Scene scene, Appendable out) throws IOException {
        int version = versionOf(scene);
        out.append("{\n" + INDENT + "\"format\": " + quoted(SceneReader.FORMAT) + ",\n" + INDENT + "\"version\": "
                + version);
        new SceneWriter(out, version).writeFields(scene, INDENT, ",\n", ",\n");
        out.append("\n}\n");
    }

    /** The oldest version that can hold the scene, so that an older release opens it if it can, and refuses it if not. */
    private static int versionOf(Scene scene) {
        int[] version = {1};
        PartWalker.forEach(scene, part -> version[0] = Math.max(version[0], versionOfOwnFields(part)));
        return version[0];
    }

    private static <P extends Part<P>> int versionOfOwnFields(Part<P> part) {
        int version = part instanceof Collider collider && collider.isHeightmap() ? 2 : 1;
        for (Field<P, ?> field : part.schema().fields()) {
            version = part.hasOwn(field) ? Math.max(version, field.versionFor(part.get(field))) : version;
        }
        return version;
    }

    /** An unknown field of an older file may have a key that this version has taken. It then becomes the user's own. */
    private String keyOf(UnknownField unknownField, Part<?> part) {
        return part.schema()
                        .find(unknownField.key())
                        .filter(field -> field.version() <= version)
                        .isEmpty()
                ? unknownField.key()
                : Phrases.uniqueName(
                        "x-" + unknownField.key(),
                        key -> part.unknownFields().stream()
                                .map(UnknownField::key)
                                .anyMatch(key::equals));
    }

    private <P extends Part<P>> void writeFields(
            Part<P> part, String indent, String firstSeparator, String laterSeparator) throws IOException {
        String separator = firstSeparator;
        for (Field<P, ?> field : part.schema().fields()) {
            if (part.hasOwn(field)) {
                out.append(separator)
                        .append(indent)
                        .append('"')
                        .append(field.key())
                        .append("\": ");
                writeValue(part.get(field), indent);
                separator = laterSeparator;
            }
        }
        for (UnknownField unknownField : part.unknownFields()) {
            out.append(separator)
                    .append(indent)
                    .append(quoted(keyOf(unknownField, part)))
                    .append(": ")
                    .append(unknownField.json());
            separator = laterSeparator;
        }
    }

    private void writeValue(Object value, String indent) throws IOException {
        if (version > 1 && (value instanceof GameLogEntry || value instanceof VerdictRun)) {
            // A recording has up to millions of these, so each takes one line. Version 1 keeps its released layout.
            out.append('{');
            writeFields((Part<?>) value, "", "", ", ");
            out.append('}');
        } else if (value instanceof Part<?> part) {
            out.append('{');
            writeFields(part, indent + INDENT, "\n", ",\n");
            out.append('\n').append(indent).append('}');
        } else if (value instanceof List<?> list
                && !list.isEmpty()
                && (list.get(0) instanceof Part || list.get(0) instanceof Vec3)) {
            String separator = "[\n";
            for (Object item : list) {
                out.append(separator).append(indent).append(INDENT);
                writeValue(item, indent + INDENT);
                separator = ",\n";
            }
            out.append('\n').append(indent).append(']');
        } else {
            out.append(inline(value));
        }
    }

    /** Formats a value that fits on one line. */
    static String inline(Object value) {
        if (value instanceof Double number) {
            return Numbers.exact(number);
        } else if (value instanceof String text) {
            return quoted(text);
        } else if (value instanceof Enum<?> option) {
            return '"' + ValueType.Choice.keyword(option) + '"';
        } else if (value instanceof Vec3 vector) {
            return inline(List.of(vector.x(), vector.y(), vector.z()));
        } else if (value instanceof List<?> list) {
            return list.stream().map(SceneWriter::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        return value.toString();
    }

    static String quoted(String text) {
        if (isPlain(text)) {
            return '"' + text + '"';
        }
        StringBuilder escaped = new StringBuilder();
        // UTF-8 cannot carry half a surrogate pair, which would be saved as a question mark.
        new JsonPrimitive(text).toString().codePoints().forEach(c -> {
            if (Character.getType(c) == Character.SURROGATE) {
                escaped.append("\\u").append(Integer.toHexString(c));
            } else {
                escaped.appendCodePoint(c);
            }
        });
        return escaped.toString();
    }

    /** Whether a text needs no escapes, as nearly all of the hundreds of thousands in a large scene do not. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                return false;
            }
        }
        return true;
    }
}
