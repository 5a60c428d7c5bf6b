package dev.sightline.io.unity.terrain;

import dev.sightline.geometry.Heightfield;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.Reference;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes one TerrainData. A forest has millions of properties, so they are streamed and not collected. */
final class TerrainReader {
    /** The sample that stands for the terrain's full height. */
    private static final double FULL_HEIGHT = 32766;

    private static final int MAX_TREES = 1_000_000;
    private static final int MAX_PROTOTYPES = 10_000;
    private static final String HEIGHTMAP = "m_Heightmap.";
    private static final Set<String> HEIGHTMAP_KEYS = Set.of(
            "serializedVersion",
            "m_Heights",
            "m_Holes",
            "m_Resolution",
            "m_Width",
            "m_Height",
            "m_Scale.x",
            "m_Scale.y",
            "m_Scale.z");
    private static final Pattern TREE_PROPERTY =
            Pattern.compile("m_DetailDatabase\\.m_Tree(Instances|Prototypes)\\.Array\\.data\\[(\\d{1,9})]\\.(.*)");

    /** The numbers that are kept of each tree, in this order. */
    private static final List<String> TREE_KEYS =
            List.of("index", "position.x", "position.y", "position.z", "rotation", "widthScale", "heightScale");

    private final UnityFile file;
    private final UnityDocument document;
    private final Map<String, Property> heightmap = new HashMap<>();
    private final List<Reference> prototypes = new ArrayList<>();
    private float[] treeNumbers = new float[0];
    private int treeCount;

    TerrainReader(UnityFile file, UnityDocument document) {
        this.file = file;
        this.document = document;
    }

    TerrainData read() throws FileException {
        file.scan(document, Set.of("m_Heightmap", "m_DetailDatabase"), this::accept);
        Heightfield field = readHeightfield();
        Vec3 size = field.spacing().times(new Vec3(field.columns() - 1, FULL_HEIGHT, field.rows() - 1));
        List<TerrainData.Tree> trees = new ArrayList<>(treeCount);
        for (int at = 0; at < treeCount * TREE_KEYS.size(); at += TREE_KEYS.size()) {
            trees.add(new TerrainData.Tree(
                    (int) treeNumbers[at],
                    new Vec3(treeNumbers[at + 1], treeNumbers[at + 2], treeNumbers[at + 3]).times(size),
                    Math.toDegrees(treeNumbers[at + 4]),
                    treeNumbers[at + 5],
                    treeNumbers[at + 6]));
        }
        return new TerrainData(field, List.copyOf(prototypes), trees);
    }

    private void accept(String path, Property property) throws FileException {
        if (path.startsWith(HEIGHTMAP)) {
            String key = path.substring(HEIGHTMAP.length());
            if (HEIGHTMAP_KEYS.contains(key)) {
                heightmap.put(key, property);
            }
            return;
        }
        Matcher tree = TREE_PROPERTY.matcher(path);
        if (!tree.matches()) {
            return;
        }
        int index = Integer.parseInt(tree.group(2));
        boolean isInstance = tree.group(1).equals("Instances");
        if (index >= (isInstance ? MAX_TREES : MAX_PROTOTYPES)) {
            throw FileException.overLimit(
                    file.path(), "it has more than the limit of a million trees, or 10,000 kinds. Remove some.");
        }
        if (isInstance) {
            putTreeNumber(index, TREE_KEYS.indexOf(tree.group(3)), property);
        } else if (tree.group(3).equals("prefab")) {
            while (prototypes.size() <= index) {
                prototypes.add(Reference.NONE);
            }
            prototypes.set(index, property.referenceOrNone());
        }
    }

    private void putTreeNumber(int tree, int key, Property property) throws FileException {
        if (key < 0) {
            return;
        }
        float number = (float) property.number().orElse(Double.NaN);
        if (!Float.isFinite(number)) {
            throw file.damageError(property.start(), "a tree's " + TREE_KEYS.get(key) + " is not a number");
        }
        treeCount = Math.max(treeCount, tree + 1);
        if (treeNumbers.length < treeCount * TREE_KEYS.size()) {
            treeNumbers = Arrays.copyOf(treeNumbers, 2 * treeCount * TREE_KEYS.size());
        }
        treeNumbers[tree * TREE_KEYS.size() + key] = number;
    }

    private double number(String key, double defaultValue) {
        Property property = heightmap.get(key);
        return property == null ? defaultValue : property.number().orElse(Double.NaN);
    }

    private Heightfield readHeightfield() throws FileException {
        int columns = (int) number("m_Resolution", number("m_Width", 0));
        int rows = (int) number("m_Resolution", number("m_Height", 0));
        Vec3 spacing = new Vec3(number("m_Scale.x", 0), number("m_Scale.y", 0) / FULL_HEIGHT, number("m_Scale.z", 0));
        if (!Heightfield.isValid(columns, rows, spacing)) {
            throw file.damageError(
                    document.start(),
                    "its heightmap's resolution, " + columns + ", or its size is not one that Unity allows");
        }
        // Before version 3, the heights ran along Z first.
        boolean zFirst = number("serializedVersion", 1) < 3;
        short[] samples = new short[columns * rows];
        String digits = hex("m_Heights", Short.BYTES * samples.length);
        for (int i = 0; i < samples.length; i++) {
            samples[zFirst ? i % rows * columns + i / rows : i] =
                    (short) (byteAt(digits, 2 * i) | (byteAt(digits, 2 * i + 1) << 8));
        }
        return new Heightfield(columns, rows, spacing, samples, readHoles((columns - 1) * (rows - 1)));
    }

    /** The holes are a byte for each cell, along X first, which is 255 for ground and 0 for a hole. Without any, it is empty. */
    private BitSet readHoles(int cellCount) throws FileException {
        BitSet holes = new BitSet();
        if (!heightmap.getOrDefault("m_Holes", Property.of("")).text().isEmpty()) {
            String digits = hex("m_Holes", cellCount);
            for (int cell = 0; cell < cellCount; cell++) {
                if (byteAt(digits, cell) < 128) {
                    holes.set(cell);
                }
            }
        }
        return holes;
    }

    private String hex(String key, int byteCount) throws FileException {
        String digits = heightmap.getOrDefault(key, Property.of("")).text();
        if (digits.length() != 2 * byteCount) {
            throw file.damageError(document.start(), "its " + key + " does not fit its resolution");
        }
        return digits;
    }

    private int byteAt(String digits, int index) throws FileException {
        try {
            return (HexFormat.fromHexDigit(digits.charAt(2 * index)) << 4)
                    | HexFormat.fromHexDigit(digits.charAt(2 * index + 1));
        } catch (NumberFormatException notHex) {
            throw file.damageError(document.start(), "its heightmap is not hexadecimal");
        }
    }
}
