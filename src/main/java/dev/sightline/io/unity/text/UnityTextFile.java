package dev.sightline.io.unity.text;

import dev.sightline.io.FileException;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file in Unity's text format. Its document headers are not valid YAML, so the text is split at the headers and each
 * document is parsed separately.
 */
public final class UnityTextFile extends UnityFile {
    private static final Pattern HEADER = Pattern.compile("--- !u!(\\d{1,10}) &(-?\\d{1,20})( stripped)?\\s*");
    private static final int MAX_SCRIPT_LENGTH = 1 << 20;

    private final String text;
    private final Charset charset;
    /** The offset of each line feed, found on first use. Threads that race to do so store equal arrays. */
    private volatile int @Nullable [] lineEnds;

    UnityTextFile(Path path, byte[] bytes) {
        super(path, bytes);
        String decoded = new String(bytes, StandardCharsets.UTF_8);
        // Latin-1 round-trips any bytes unchanged, which write-back relies on.
        charset = decoded.indexOf('\uFFFD') < 0 ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1;
        text = charset.equals(StandardCharsets.UTF_8) ? decoded : new String(bytes, charset);
    }

    private void requireText() throws FileException {
        String head = text.substring(0, Math.min(text.length(), 64));
        if (!head.contains("%YAML") || !text.contains("\n--- ")) {
            throw FileException.of(
                    path(),
                    (text.isBlank()
                                    ? "it is empty"
                                    : "it is not a Unity text file, which begins with %YAML and holds objects")
                            + ". Save it again in Unity, with Asset Serialization set to Force Text.");
        }
    }

    @Override
    void readDocuments(Progress progress) throws FileException {
        requireText();
        List<UnityDocument> unparsed = new ArrayList<>();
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
            unparsed.add(new UnityDocument(
                    (int) Long.parseLong(header.group(1)),
                    intern(text.substring(bodyStart, Math.min(end, nextLine(bodyStart)))
                            .strip()
                            .replace(":", "")),
                    new BigInteger(header.group(2)).longValue(),
                    header.group(3) != null,
                    bodyStart,
                    end,
                    Map.of()));
            headerStart = next;
        }
        addAll(unparsed, progress);
    }

    @Override
    Map<String, Property> read(UnityDocument document, Predicate<String> keys) throws FileException {
        Map<String, Property> properties = new LinkedHashMap<>();
        YamlLines lines = linesOf(document, keys);
        if (!new PlainYamlReader(this, lines, properties::put).read()) {
            new PropertyReader(this, lines, properties::put).read(properties::clear);
        }
        return properties;
    }

    @Override
    public void scan(UnityDocument document, Set<String> keys, PropertySink sink) throws FileException {
        new PropertyReader(this, linesOf(document, keys::contains), sink).read(() -> {});
    }

    private YamlLines linesOf(UnityDocument document, Predicate<String> keys) {
        return new YamlLines(text, document.start(), document.end(), keys);
    }

    @Override
    boolean hasKey(UnityDocument document, String key) {
        return text.substring(document.start(), document.end()).contains("\n  " + key + ":");
    }

    @Override
    boolean isLargeScript(UnityDocument document) {
        return document.end() - document.start() >= MAX_SCRIPT_LENGTH;
    }

    @Override
    public boolean endsAbruptly() {
        return !text.endsWith("\n");
    }

    @Override
    public String describeOffset(int offset) {
        return "line " + lineAt(offset);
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
        int[] ends = lineEnds;
        if (ends == null) {
            ends = IntStream.iterate(text.indexOf('\n'), end -> end >= 0, end -> text.indexOf('\n', end + 1))
                    .toArray();
            lineEnds = ends;
        }
        int found = Arrays.binarySearch(ends, offset);
        return 1 + (found >= 0 ? found : ~found);
    }

    public String text() {
        return text;
    }

    public Charset charset() {
        return charset;
    }
}
