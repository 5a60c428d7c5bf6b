package dev.sightline.io.unity;

import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.fbx.FbxFile;
import dev.sightline.io.unity.text.Property;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * The import settings in a model's .meta file. They are picked out line by line, because their place in the file differs
 * between importers and versions, and animation clips can make the file very long.
 */
final class ModelSettings {
    /** An id that an earlier Unity gave to a part of the model. The part may have left the model since. */
    record NamedId(int classId, long id, String name) {}

    private static final Pattern NUMBER_SETTING = Pattern.compile("(?m)^ {1,4}([A-Za-z_]+): *([-+.\\deE]+) *$");
    /** Up to Unity 2018 an id is listed as "4300000: Wall", and after an upgrade as "43: 4300000" and "second: Wall". */
    private static final Pattern NAMED_ID =
            Pattern.compile("(?m)^ +(\\d{6,14}): (.+)$|^ +(\\d{1,3}): (-?\\d{1,19})\\r?\\n +second: (.+)$");

    private static final Pattern HUMAN_BONE = Pattern.compile("(?m)^ +- boneName: (.+)\\r?\\n +humanName: (.+)$");
    private static final long OLD_IDS_PER_CLASS = 100_000;
    /** Unity 5 brought this version of the importer's settings, and was the first to convert a file's unit. */
    private static final int FIRST_VERSION_WITH_FILE_SCALE = 18;

    private static final int GENERIC_RIG = 2;

    private final Map<String, Double> numbers = new HashMap<>();
    private final List<NamedId> namedIds = new ArrayList<>();
    private final Map<String, String> humanBones = new HashMap<>();

    private ModelSettings(String meta) {
        NUMBER_SETTING
                .matcher(meta)
                .results()
                .forEach(setting -> Property.of(setting.group(2))
                        .number()
                        .ifPresent(number -> numbers.putIfAbsent(setting.group(1), number)));
        for (Matcher entry = NAMED_ID.matcher(meta); entry.find(); ) {
            boolean old = entry.group(1) != null;
            long id = new BigInteger(entry.group(old ? 1 : 4)).longValue();
            int classId = old ? (int) (id / OLD_IDS_PER_CLASS) : Integer.parseInt(entry.group(3));
            namedIds.add(new NamedId(classId, id, unquoted(entry.group(old ? 2 : 5))));
        }
        namedIds.sort(Comparator.comparingLong(NamedId::id));
        HUMAN_BONE
                .matcher(meta)
                .results()
                .forEach(bone -> humanBones.put(bone.group(2).replace(" ", ""), unquoted(bone.group(1))));
    }

    static ModelSettings of(Path model) throws FileException {
        byte[] meta = InputLimits.readAllBytes(model.resolveSibling(model.getFileName() + ".meta"));
        return new ModelSettings(new String(meta, StandardCharsets.UTF_8));
    }

    /** Unity puts a name in quotes if it has a colon and a space, or any letter outside ASCII. */
    private static String unquoted(String scalar) {
        String text = scalar.strip();
        try {
            return text.startsWith("\"") || text.startsWith("'")
                    ? String.valueOf(new Load(LoadSettings.builder().build()).loadFromString(text))
                    : text;
        } catch (YamlEngineException continuedOnTheNextLine) {
            return text;
        }
    }

    private boolean flag(String key, boolean defaultValue) {
        return numbers.getOrDefault(key, defaultValue ? 1.0 : 0.0) != 0;
    }

    /** What multiplies vertices and positions. */
    double scale() {
        return numbers.getOrDefault("globalScale", numbers.getOrDefault("_scaleFactor", 1.0));
    }

    FbxFile.Settings fbx() {
        double version = numbers.getOrDefault("serializedVersion", (double) FIRST_VERSION_WITH_FILE_SCALE);
        return new FbxFile.Settings(
                scale(),
                flag("useFileScale", version >= FIRST_VERSION_WITH_FILE_SCALE),
                flag("bakeAxisConversion", false));
    }

    boolean generatesColliders() {
        return flag("addColliders", false) || flag("_generateColliders", false) || flag("_addColliders", false);
    }

    boolean preservesHierarchy() {
        return flag("preserveHierarchy", false);
    }

    /** Before Unity had this setting, it always sorted. */
    boolean sortsByName() {
        return flag("sortHierarchyByName", true);
    }

    /** Whether a name needs to differ only from those of its siblings, and not from all others in the model. */
    boolean allowsEqualNames() {
        return flag("nodeNameCollisionStrategy", false);
    }

    boolean hasAnimator() {
        return numbers.getOrDefault("animationType", 0.0) >= GENERIC_RIG && flag("avatarSetup", true);
    }

    /** In the order of their ids. */
    List<NamedId> namedIds() {
        return namedIds;
    }

    /** The model's name for each humanoid bone, by the bone's name in Unity's HumanBodyBones. */
    Map<String, String> humanBones() {
        return humanBones;
    }
}
