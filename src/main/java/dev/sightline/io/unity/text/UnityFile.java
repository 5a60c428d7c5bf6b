package dev.sightline.io.unity.text;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.task.Progress;
import dev.sightline.text.Digest;
import dev.sightline.text.Phrases;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A scene, prefab or asset in Unity's text format. Its document headers are not valid YAML, so the text is split at the
 * headers and each document is parsed separately.
 */
public final class UnityFile {
    private static final Pattern HEADER = Pattern.compile("--- !u!(\\d{1,10}) &(-?\\d{1,20})( stripped)?\\s*");
    /** Of Unity's own components, only these keys are read, which leaves out most of a file. */
    private static final Set<String> WANTED_KEYS = Set.of(
            "m_GameObject",
            "m_Enabled",
            "m_Name",
            "m_Layer",
            "m_TagString",
            "m_IsActive",
            "m_Component",
            "m_Father",
            "m_Children",
            "m_RootOrder",
            "m_Roots",
            "m_LocalPosition",
            "m_LocalRotation",
            "m_LocalScale",
            "m_LocalEulerAnglesHint",
            "m_AnchoredPosition",
            "m_IsTrigger",
            "m_Center",
            "m_Size",
            "m_Radius",
            "m_Height",
            "m_Direction",
            "m_Convex",
            "m_Mesh",
            "m_Speed",
            "m_AngularSpeed",
            "m_StoppingDistance",
            "m_Type",
            "m_Range",
            "m_SpotAngle",
            "m_InnerSpotAngle",
            "m_CullingMask",
            "field of view",
            "near clip plane",
            "far clip plane",
            "m_Modification",
            "m_SourcePrefab",
            "m_ParentPrefab",
            "m_PrefabInternal");

    /**
     * The types that are not parsed on loading: long documents that do not affect sight, and meshes, which are read
     * only when a collider needs them.
     */
    private static final Pattern UNPARSED_TYPES =
            Pattern.compile("Mesh|\\w*Renderer|Light\\w+|Material|ParticleSystem|AudioSource|Texture2D");

    private static final Set<String> SCRIPT_HEADER_KEYS = Set.of("m_GameObject", "m_Enabled", "m_Script");
    private static final int MAX_SCRIPT_LENGTH = 1 << 20;

    private final Path path;
    private final String text;
    private final Charset charset;
    private final String digest;
    private final Map<Long, UnityDocument> documents = new LinkedHashMap<>();
    private final List<SkippedItem> skipped = new ArrayList<>();
    private final Map<String, String> stringPool = new HashMap<>();

    private UnityFile(Path path, byte[] bytes) {
        this.path = path;
        digest = Digest.of(bytes);
        String decoded = new String(bytes, StandardCharsets.UTF_8);
        // Latin-1 round-trips any bytes unchanged, which write-back relies on.
        charset = decoded.indexOf('\uFFFD') < 0 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        text = charset.equals(StandardCharsets.UTF_8) ? decoded : new String(bytes, charset);
    }

    public static UnityFile read(Path path, Progress progress) throws FileException {
        UnityFile file = new UnityFile(path, InputLimits.readAllBytes(path));
        file.requireText();
        file.splitDocuments(progress);
        return file;
    }

    private void requireText() throws FileException {
        String head = text.substring(0, Math.min(text.length(), 64));
        if (head.indexOf('\0') >= 0) {
            throw FileException.of(
                    path,
                    "it is in Unity's binary format. In Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text, and save it again.");
        }
        int conflict = text.indexOf("\n<<<<<<< ");
        if (conflict >= 0) {
            throw FileException.at(
                    path, lineAt(conflict + 1), "it has an unresolved merge conflict. Resolve that first.");
        }
        if (!head.contains("%YAML") || !text.contains("\n--- ")) {
            throw FileException.of(
                    path,
                    (text.isBlank()
                                    ? "it is empty"
                                    : "it is not a Unity text file, which begins with %YAML and holds objects")
                            + ". Save it again in Unity, with Asset Serialization set to Force Text.");
        }
    }

    private void splitDocuments(Progress progress) throws FileException {
        for (int headerStart = text.indexOf("\n--- ") + 1; headerStart > 0; ) {
            int next = text.indexOf("\n--- ", headerStart) + 1;
            int end = next > 0 ? next : text.length();
            int bodyStart = Math.min(end, nextLine(headerStart));
            Matcher header = HEADER.matcher(text).region(headerStart, bodyStart);
            if (!header.matches() || bodyStart == end) {
                throw damageError(
                        headerStart,
                        Phrases.quote(text.substring(headerStart, bodyStart).strip()) + " does not begin an object");
            }
            UnityDocument document = parse(
                    (int) Long.parseLong(header.group(1)),
                    new BigInteger(header.group(2)).longValue(),
                    header.group(3) != null,
                    bodyStart,
                    end);
            if (documents.putIfAbsent(document.id(), document) != null) {
                skip(
                        document,
                        "Its file id is used twice, as happens in a bad merge. Open and save the file in Unity.");
            }
            if (documents.size() % 256 == 0) {
                progress.report((double) end / text.length());
            }
            headerStart = next;
        }
    }

    private UnityDocument parse(int classId, long id, boolean stripped, int start, int end) throws FileException {
        String typeName = stringPool.computeIfAbsent(
                text.substring(start, Math.min(end, nextLine(start))).strip().replace(":", ""), same -> same);
        Function<Map<String, Property>, UnityDocument> withProperties =
                properties -> new UnityDocument(classId, typeName, id, stripped, start, end, properties);
        UnityDocument unparsed = withProperties.apply(Map.of());
        if (stripped) {
            return withProperties.apply(read(unparsed, key -> true));
        }
        if (classId != ClassIds.SCRIPT) {
            return UNPARSED_TYPES.matcher(typeName).matches()
                    ? unparsed
                    : withProperties.apply(read(unparsed, WANTED_KEYS::contains));
        }
        if (end - start < MAX_SCRIPT_LENGTH && !isProBuilderMesh(unparsed)) {
            try {
                return withProperties.apply(read(unparsed, key -> true));
            } catch (FileException unreadable) {
                if (unreadable.isOverLimit() || !text.endsWith("\n")) {
                    throw unreadable;
                }
                skip(
                        unparsed,
                        "The script's fields cannot be read, so it cannot become a sensor. Open and save the file in Unity.");
            }
        }
        return withProperties.apply(read(unparsed, SCRIPT_HEADER_KEYS::contains));
    }

    private void skip(UnityDocument document, String reason) {
        // Counting lines is slow, so only the first 100 problems get a line number.
        skipped.add(new SkippedItem(
                "A " + document.typeName() + " in " + path.getFileName()
                        + (skipped.size() < 100 ? ", line " + lineAt(document.start()) : ""),
                reason));
    }

    private Map<String, Property> read(UnityDocument document, Predicate<String> keys) throws FileException {
        return new PropertyReader(this, new YamlLines(text, document.start(), document.end(), keys), stringPool).read();
    }

    /** Reads the properties under these top-level keys, however large they are. The result is not cached. */
    public Map<String, Property> readFully(UnityDocument document, Set<String> keys) throws FileException {
        return read(document, keys::contains);
    }

    public boolean isProBuilderMesh(UnityDocument document) {
        String body = document.classId() == ClassIds.SCRIPT ? text.substring(document.start(), document.end()) : "";
        return (body.contains("\n  m_Faces:") && body.contains("\n  m_Positions:"))
                || (body.contains("\n  _quads:") && body.contains("\n  _vertices:"));
    }

    /** The offset of the start of the line that follows the one containing this offset. */
    public int nextLine(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end + 1;
    }

    public int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    public int lineAt(int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    public FileException damageError(int offset, String cause) {
        return FileException.at(
                path,
                lineAt(Math.max(0, offset)),
                "it is damaged: " + cause + ". Restore it from version control, or save it again in Unity.");
    }

    public Path path() {
        return path;
    }

    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }

    public String digest() {
        return digest;
    }

    /** The documents in file order. */
    public Collection<UnityDocument> documents() {
        return documents.values();
    }

    public Optional<UnityDocument> document(long id) {
        return Optional.ofNullable(documents.get(id));
    }

    public List<SkippedItem> skipped() {
        return skipped;
    }
}
