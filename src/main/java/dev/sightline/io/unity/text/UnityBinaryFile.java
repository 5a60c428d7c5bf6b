package dev.sightline.io.unity.text;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.binary.SerializedFile;
import dev.sightline.io.unity.binary.SerializedObject;
import dev.sightline.io.unity.binary.ValueSink;
import dev.sightline.task.Progress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A file in Unity's binary format, as the documents that its text form would have. */
final class UnityBinaryFile extends UnityFile {
    /** About what a script of a megabyte of text comes to. */
    private static final int MAX_SCRIPT_BYTES = 1 << 19;

    /**
     * One byte of a file can become a property of a hundred, so the memory that properties take is limited too. These
     * are estimates in bytes.
     */
    private static final long MAX_MEMORY = 256L << 20;

    private static final int MEMORY_PER_PROPERTY = 100;
    private static final int MEMORY_PER_STRING = 40;

    /** A stripped object's type tree does not name its class. These are the classes that are stripped most often. */
    private static final Map<Integer, String> STRIPPED_TYPE_NAMES = Map.of(
            ClassIds.GAME_OBJECT, "GameObject",
            ClassIds.TRANSFORM, "Transform",
            ClassIds.RECT_TRANSFORM, "RectTransform",
            ClassIds.SCRIPT, "MonoBehaviour");

    private final SerializedFile serialized;
    private final Map<Long, SerializedObject> objects = new HashMap<>();
    private long memory;

    UnityBinaryFile(Path path, byte[] bytes) throws FileException {
        super(path, bytes);
        serialized = new SerializedFile(path, bytes);
    }

    @Override
    void readDocuments(Progress progress) throws FileException {
        List<SerializedObject> all = serialized.objects();
        if (all.isEmpty()) {
            throw damageError(0, "it holds no objects");
        }
        for (int i = 0; i < all.size(); i++) {
            if (i % 256 == 255) {
                progress.report((double) i / all.size());
            }
            SerializedObject object = all.get(i);
            objects.putIfAbsent(object.id(), object);
            add(new UnityDocument(
                    object.classId(),
                    object.stripped()
                            ? STRIPPED_TYPE_NAMES.getOrDefault(object.classId(), object.typeName())
                            : object.typeName(),
                    object.id(),
                    object.stripped(),
                    object.start(),
                    object.end(),
                    Map.of()));
        }
    }

    @Override
    Map<String, Property> read(UnityDocument document, Predicate<String> keys) throws FileException {
        Map<String, Property> properties = new LinkedHashMap<>();
        scan(document, keys, (path, property) -> {
            String sharedPath = intern(path);
            memory += MEMORY_PER_PROPERTY
                    + property.text().length()
                    + (isInterned(path) ? 0 : MEMORY_PER_STRING + path.length());
            if (memory > MAX_MEMORY) {
                throw FileException.overLimit(
                        path(),
                        "its objects have more values than fit in the limit of 256 MB. Import a part of the level.");
            }
            properties.put(sharedPath, property);
        });
        return properties;
    }

    @Override
    public Map<String, Property> readFully(UnityDocument document, Set<String> keys) throws FileException {
        // The result is not kept, so it counts against the limit only while it is read.
        long kept = memory;
        try {
            return super.readFully(document, keys);
        } finally {
            memory = kept;
        }
    }

    @Override
    public void scan(UnityDocument document, Set<String> keys, PropertySink sink) throws FileException {
        scan(document, (Predicate<String>) keys::contains, sink);
    }

    private void scan(UnityDocument document, Predicate<String> keys, PropertySink sink) throws FileException {
        serialized.read(objectOf(document), keys, new ValueSink() {
            @Override
            public void value(String path, String text, int offset) throws FileException {
                sink.accept(path, new Property(intern(text), Optional.empty(), offset, offset));
            }

            @Override
            public void reference(String path, long fileId, String guid, String type, int offset) throws FileException {
                Reference reference = fileId == 0 ? Reference.NONE : new Reference(fileId, guid, type);
                sink.accept(path, new Property("", Optional.of(reference), offset, offset));
            }
        });
    }

    private SerializedObject objectOf(UnityDocument document) {
        return requireNonNull(objects.get(document.id()));
    }

    /** Reads the documents, and words each property as a line of the text form, without its indentation. */
    String keysAndValues() throws FileException {
        readDocuments(Progress.NONE);
        StringBuilder text = new StringBuilder();
        for (UnityDocument document : documents()) {
            document.properties()
                    .forEach((path, property) -> text.append(path, path.lastIndexOf('.') + 1, path.length())
                            .append(": ")
                            .append(property.reference()
                                    .map(to -> "{fileID: " + to.fileId() + ", guid: " + to.guid() + "}")
                                    .orElse(property.text()))
                            .append('\n'));
        }
        return text.toString();
    }

    @Override
    boolean hasKey(UnityDocument document, String key) {
        return objectOf(document).hasField(key);
    }

    @Override
    boolean isLargeScript(UnityDocument document) {
        return document.end() - document.start() >= MAX_SCRIPT_BYTES;
    }

    /** The header gives the file's size, so one that was cut short has been refused already. */
    @Override
    public boolean endsAbruptly() {
        return false;
    }

    @Override
    public String describeOffset(int offset) {
        return "byte " + offset;
    }
}
