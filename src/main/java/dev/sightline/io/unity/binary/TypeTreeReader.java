package dev.sightline.io.unity.binary;

import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the type trees of one file. Each is stored as its nodes in depth-first order, and then a buffer of names. */
final class TypeTreeReader {
    private static final int MAX_NODES = 1_000_000;
    private static final int MAX_NAME_BYTES = 16 << 20;
    private static final int MAX_DEPTH = 64;
    private static final int MAX_NAME_LENGTH = 1000;
    private static final int ARRAY_FLAG = 1;
    private static final int ALIGN_FLAG = 0x4000;

    private record Row(int version, int depth, boolean array, int type, int name, int size, boolean aligned) {}

    private final ByteCursor in;
    private final int rowSize;
    private final List<Row> rows = new ArrayList<>();
    private final Map<Integer, String> names = new HashMap<>();
    private byte[] nameBuffer = new byte[0];
    private int next;
    private long nodeCount;
    private long nameByteCount;

    TypeTreeReader(ByteCursor in, int format) {
        this.in = in;
        rowSize = format >= 19 ? 32 : 24;
    }

    TypeNode read() throws FileException {
        int count = in.count("fields of a type", rowSize);
        int nameBytes = in.count("bytes of names", 1);
        nodeCount += count;
        nameByteCount += nameBytes;
        if (nodeCount > MAX_NODES || nameByteCount > MAX_NAME_BYTES) {
            throw FileException.overLimit(
                    in.path(),
                    "its types have more than the limit of " + Phrases.count(MAX_NODES, "field")
                            + ", or 16 MB of names.");
        }
        rows.clear();
        for (int i = 0; i < count; i++) {
            rows.add(readRow());
        }
        nameBuffer = in.bytes(nameBytes);
        names.clear();
        next = 0;
        if (rows.isEmpty()) {
            return TypeNode.leaf("Object", "Base", 0, false);
        }
        TypeNode root = node(0);
        if (next < count) {
            throw in.damageError("a type tree has more than one root");
        }
        return root;
    }

    private Row readRow() throws FileException {
        int version = (int) in.unsigned(2);
        int depth = (int) in.unsigned(1);
        boolean array = (in.unsigned(1) & ARRAY_FLAG) != 0;
        int type = in.int32();
        int name = in.int32();
        int size = in.int32();
        in.skip(4);
        boolean aligned = (in.int32() & ALIGN_FLAG) != 0;
        in.skip(rowSize - 24L);
        return new Row(version, depth, array, type, name, size, aligned);
    }

    private TypeNode node(int depth) throws FileException {
        Row row = rows.get(next++);
        if (row.depth != depth || depth > MAX_DEPTH) {
            throw in.damageError("a type tree's fields are out of order, or nest deeper than " + MAX_DEPTH);
        }
        List<TypeNode> children = new ArrayList<>();
        while (next < rows.size() && rows.get(next).depth > depth) {
            children.add(node(depth + 1));
        }
        String type = name(row.type);
        String name = name(row.name);
        if (row.array) {
            if (children.size() != 2) {
                throw in.damageError("an array in a type tree lacks its size or its elements");
            }
            return TypeNode.array(type, name, children.get(1), row.aligned);
        }
        return children.isEmpty()
                ? TypeNode.leaf(type, name, row.size, row.aligned)
                : TypeNode.structure(type, name, row.version, children, row.aligned);
    }

    private String name(int offset) throws FileException {
        if (offset < 0) {
            return CommonStrings.at(offset & Integer.MAX_VALUE);
        }
        if (offset >= nameBuffer.length || (offset > 0 && nameBuffer[offset - 1] != 0)) {
            throw in.damageError("a type tree points to a name that it does not hold");
        }
        return names.computeIfAbsent(offset, start -> {
            int length = 0;
            while (length < MAX_NAME_LENGTH && start + length < nameBuffer.length && nameBuffer[start + length] != 0) {
                length++;
            }
            return new String(nameBuffer, start, length, StandardCharsets.UTF_8);
        });
    }
}
