package dev.sightline.io.gltf;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.ToNumberPolicy;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.TextFile;
import dev.sightline.text.Phrases;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parsed JSON and the binary buffers of a glTF or GLB file. Only jgltf's data classes are used, because its loader
 * would fetch any URI and trust every length in the file.
 */
final class GltfContainer {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int GLB_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    /** These properties do not affect sight, so an error in them is no reason to reject a level. */
    private static final Set<String> IGNORED_PROPERTIES = Set.of(
            "materials", "textures", "images", "samplers", "animations", "skins", "cameras", "extras", "min", "max");
    /**
     * Gson sets fields directly, which matters because jgltf's setters reject what real exporters write, such as an
     * empty list of children. Each value is validated where it is used.
     */
    private static final Gson GSON = new GsonBuilder()
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .setExclusionStrategies(new ExclusionStrategy() {
                @Override
                public boolean shouldSkipField(FieldAttributes field) {
                    return IGNORED_PROPERTIES.contains(field.getName());
                }

                @Override
                public boolean shouldSkipClass(Class<?> type) {
                    return false;
                }
            })
            .create();
    /** The required extensions that are accepted: those that affect only appearance or motion, and those that are supported. */
    private static final Pattern ACCEPTED_EXTENSIONS = Pattern.compile(
            "(?i).*(material|texture|light|technique|image|audio|anim|xmp|shader|visibility).*|KHR_mesh_quantization|EXT_mesh_gpu_instancing|OMI_physics_(joint|gravity)|"
                    + String.join("|", GltfBodies.EXTENSIONS));

    /** The part of a file that every version of glTF shares. */
    private record Header(@Nullable Asset asset) {}

    private final Path file;
    private final GlTF gltf;
    private final Optional<ByteBuffer> binaryChunk;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();

    GltfContainer(Path file) throws FileException {
        this.file = file;
        byte[] json = InputLimits.readAllBytes(file);
        ByteBuffer bytes = littleEndian(json);
        if (bytes.limit() >= GLB_HEADER && bytes.getInt(0) == GLB_MAGIC) {
            if (bytes.getInt(4) != 2) {
                throw versionError(file);
            }
            ByteBuffer jsonChunk = chunk(file, bytes, GLB_HEADER);
            json = new byte[jsonChunk.limit()];
            jsonChunk.get(json);
            int next = GLB_HEADER + CHUNK_HEADER + json.length;
            binaryChunk =
                    next + CHUNK_HEADER <= bytes.limit() ? Optional.of(chunk(file, bytes, next)) : Optional.empty();
        } else {
            binaryChunk = Optional.empty();
        }
        // The version is read first, so that a glTF 1 file is rejected for its version and not for its layout.
        Asset asset = parse(file, json, Header.class).asset();
        if (asset == null) {
            throw damaged(file, "it has no \"asset\", so it is not glTF");
        }
        if (!String.valueOf(asset.getVersion()).startsWith("2")) {
            throw versionError(file);
        }
        gltf = parse(file, json, GlTF.class);
        for (String extension : orEmpty(gltf.getExtensionsRequired())) {
            if (!ACCEPTED_EXTENSIONS.matcher(String.valueOf(extension)).matches()) {
                throw unsupportedExtension(String.valueOf(extension));
            }
        }
    }

    FileException unsupportedExtension(String extension) {
        return FileException.of(
                file,
                "it needs the extension " + extension + ", which cannot be read. Export it again "
                        + (extension.endsWith("compression")
                                ? "with mesh compression (Draco or meshopt) turned off."
                                : "without that extension."));
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer chunk(Path file, ByteBuffer glb, int offset) throws FileException {
        if (offset + CHUNK_HEADER > glb.limit()
                || Integer.toUnsignedLong(glb.getInt(offset)) > glb.limit() - offset - CHUNK_HEADER) {
            throw damaged(file, "a chunk is said to be longer than the file, which may have been cut short");
        }
        return glb.slice(offset + CHUNK_HEADER, glb.getInt(offset)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static <T> T parse(Path file, byte[] bytes, Class<T> type) throws FileException {
        try (JsonReader json = new JsonReader(TextFile.open(bytes))) {
            json.setNestingLimit(InputLimits.MAX_JSON_NESTING);
            if (json.peek() != JsonToken.BEGIN_OBJECT) {
                throw damaged(file, "it is neither a JSON object nor GLB");
            }
            try {
                return GSON.getAdapter(type).read(json);
            } catch (JsonParseException | IllegalArgumentException | IllegalStateException wrongType) {
                throw damaged(
                        file, json.getPath().substring(2) + onLine(json) + " has a value that glTF does not allow");
            }
        } catch (IOException error) {
            throw damaged(
                    file,
                    String.valueOf(error.getMessage()).startsWith("Nesting limit")
                            ? "its JSON nests deeper than the limit of " + InputLimits.MAX_JSON_NESTING
                            : "its JSON is broken" + onLine(error));
        }
    }

    /** Gson gives its line only in the text of its readers and exceptions. */
    private static String onLine(Object readerOrError) {
        Matcher line = Pattern.compile(" at line (\\d+)").matcher(readerOrError.toString());
        return line.find() ? " on line " + line.group(1) : "";
    }

    private static FileException versionError(Path file) {
        return FileException.of(file, "it is not version 2 of glTF. Export it as glTF 2.0.");
    }

    private static FileException damaged(Path file, String cause) {
        return FileException.of(file, "it is damaged: " + cause + ". Export it again.");
    }

    FileException damaged(String cause) {
        return damaged(file, cause);
    }

    Path file() {
        return file;
    }

    GlTF gltf() {
        return gltf;
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    /** Looks up an index taken from the file, and reports the file as damaged if it is missing or out of range. */
    <T> T itemAt(@Nullable List<T> list, @Nullable Integer index, String noun) throws FileException {
        T item = list == null || index == null || index < 0 || index >= list.size() ? null : list.get(index);
        if (item == null) {
            throw damaged(
                    index == null
                            ? "it does not say which " + noun + " to use"
                            : "it names " + noun + " " + index + ", which does not exist");
        }
        return item;
    }

    /** Looks up a node during a walk of a subtree, which must not reach it twice or go too deep. */
    Node visitNode(@Nullable Integer index, Set<Integer> visited, int depth) throws FileException {
        Node node = itemAt(gltf.getNodes(), index, "node");
        if (!visited.add(index)) {
            throw damaged("node " + index + " contains itself, or has two parents");
        }
        InputLimits.requireDepth(file, depth + 1);
        return node;
    }

    ByteBuffer buffer(@Nullable Integer index) throws FileException {
        Buffer buffer = itemAt(gltf.getBuffers(), index, "buffer");
        ByteBuffer bytes = buffers.get(index);
        if (bytes == null) {
            bytes = buffer.getUri() != null
                    ? littleEndian(readUri(buffer.getUri()))
                    : binaryChunk.orElseThrow(() -> damaged("buffer " + index + " has no data"));
            buffers.put(index, bytes);
        }
        return bytes;
    }

    private byte[] readUri(String uri) throws FileException {
        try {
            if (uri.regionMatches(true, 0, "data:", 0, 5)) {
                return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
            }
            String path = unescaped(uri).replace('\\', '/');
            if (path.startsWith("/")
                    || Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:").matcher(path).lookingAt()) {
                throw FileException.of(
                        file,
                        "its geometry is at " + Phrases.quote(uri)
                                + ", and only files given relative to it are read, never the network. Export it as one GLB file.");
            }
            Path bufferFile = Stream.of(path, uri)
                    .map(file::resolveSibling)
                    .filter(Files::exists)
                    .findFirst()
                    .orElseThrow(() -> FileException.of(
                            file,
                            "its geometry is in " + Phrases.quote(path)
                                    + ", which is missing. Copy that file along with it."));
            return InputLimits.readAllBytes(bufferFile);
        } catch (IllegalArgumentException unusable) {
            throw damaged("the buffer " + Phrases.quote(uri) + " is neither Base64 nor a file name on this system");
        }
    }

    /** Some exporters escape nothing, so a lone percent sign stands for itself. */
    private static String unescaped(String uri) {
        return URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
