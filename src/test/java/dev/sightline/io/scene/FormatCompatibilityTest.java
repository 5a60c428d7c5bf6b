package dev.sightline.io.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.analysis.problems.Problem;
import dev.sightline.cli.Cli;
import dev.sightline.edit.EditException;
import dev.sightline.edit.RandomEdits;
import dev.sightline.io.FileException;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests backward compatibility. The files under frozen/ were saved by a release and are never edited. Every later
 * release must open them without losing anything.
 */
class FormatCompatibilityTest {
    private static final Path FROZEN = Path.of("src/test/resources/frozen/v1");
    private static final Path EVERY_FIELD = FROZEN.resolve("every-field.scene.json");
    private static final com.networknt.schema.Schema SCHEMA = SchemaRegistry.withDefaultDialect(
                    SpecificationVersion.DRAFT_2020_12)
            .getSchema(JsonSchema.text());

    /** Matches an error about a single value, which is a rule that a JSON schema can express too. */
    private static final Pattern SINGLE_VALUE_ERROR =
            Pattern.compile("but must (be (at least|above) -?\\d|be (a |an |one of|true)|have )|which is required");

    private static List<Path> scenesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SceneFile.EXTENSION))
                    .sorted()
                    .toList();
        }
    }

    private static String saved(Scene scene) throws IOException {
        StringBuilder text = new StringBuilder();
        SceneWriter.write(scene, text);
        return text.toString();
    }

    private static IntStream versions() {
        return IntStream.rangeClosed(1, SceneReader.VERSION);
    }

    private static Path everyFieldOf(int version) {
        return FROZEN.resolveSibling("v" + version).resolve(EVERY_FIELD.getFileName());
    }

    @ParameterizedTest
    @MethodSource("versions")
    void aFrozenSceneOpensWithEveryValueThatItHolds(int version) throws Exception {
        assertThat(scenesIn(FROZEN.resolveSibling("v" + version)))
                .contains(everyFieldOf(version))
                .allSatisfy(file -> {
                    SceneFile opened = SceneFile.open(file);
                    JsonObject frozen =
                            JsonParser.parseString(Files.readString(file)).getAsJsonObject();
                    assertThat(JsonParser.parseString(saved(opened.level().scene())))
                            .isEqualTo(frozen);
                    assertThat(opened.problems())
                            .extracting(Problem::code)
                            .doesNotContain(Problem.Code.UNKNOWN_FIELD, Problem.Code.MISSING_MESH);
                });
    }

    @Test
    void aFrozenSceneStillMeansWhatItDid() {
        Cli checked = Cli.run("check", FROZEN.resolve("courtyard.scene.json"));
        assertThat(checked.status()).as(checked.out()).isZero();
        JsonObject sensor = Cli.run("look", EVERY_FIELD, "--observer", "guard", "--json")
                .json()
                .getAsJsonArray("sensors")
                .get(0)
                .getAsJsonObject();
        // Its guard type's FOV of 40° at its own aspect of 2: twice atan(2 tan 20°).
        assertThat(sensor.get("horizontalAngle").getAsDouble()).isCloseTo(72.1048, within(1e-3));
    }

    @Test
    void aFrozenRuleAndItsNotesStillMeanWhatTheyDid() throws FileException {
        SceneFile opened = SceneFile.open(everyFieldOf(2));
        Level level = opened.level();
        assertThat(new VisionScanner().seen(Scenes.firstSensor(level))).containsExactly(level.indexOf("thief"));
        // The note about the angle is mended, the one about the terrain is dismissed, and one only informs.
        assertThat(opened.problems())
                .extracting(Problem::code)
                .containsExactly(Problem.Code.LOST_SHAPE, Problem.Code.EARLIER_SETTINGS, Problem.Code.GUESSED);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void theFrozenScenesUseEveryFieldOfTheirVersion(int version) {
        Set<String> unused = new TreeSet<>();
        addNames(Scene.SCHEMA, version, unused);
        IntStream.rangeClosed(1, version)
                .forEach(older -> PartWalker.forEach(
                        Scenes.open(everyFieldOf(older)).scene(), part -> removeNames(part, unused)));
        // One scene has one grid and one mapping, so their other keywords cannot be in it.
        unused.removeIf(name -> name.contains("GridSettings$") || name.contains("ImportMapping$"));
        assertThat(unused)
                .as("a newer field or keyword must name its version with since(), and be frozen")
                .isEmpty();
    }

    @Test
    void aSceneIsSavedWithTheOldestVersionThatHoldsIt() throws IOException {
        Scene scene = Scenes.open(FROZEN.resolve("courtyard.scene.json")).scene();
        assertThat(saved(scene)).contains("\"version\": 1,");
        assertThat(saved(scene.mapSensors(sensor -> sensor.with(Sensor.METHOD, Sensor.Method.RULE))))
                .contains("\"version\": 2,");
        assertThat(saved(scene.mapSensors(sensor -> sensor.with(Sensor.RAY_LENGTH, 3.0))))
                .contains("\"version\": 2,");
    }

    @Test
    void anOlderFileKeepsItsOwnValueUnderAKeyThatALaterVersionTook() throws Exception {
        String text = """
                {"format": "sightline-scene", "version": 1,
                 "entities": [{"id": "guard", "sensors": [{"id": "eyes", "range": 12}]}]}""";
        Scene scene = read(text);
        assertThat(saved(scene)).contains("\"version\": 1,", "\"range\": 12");
        String raised = saved(scene.mapSensors(sensor -> sensor.with(Sensor.RANGE, Sensor.RangeMode.FLAT)));
        assertThat(saved(read(raised))).contains("\"version\": 2,", "\"x-range\": 12", "\"range\": \"flat\"");
        assertThatThrownBy(() -> read(text.replace("1,", "2,"))).hasMessageContaining("\"range\"");
    }

    private static Scene read(String text) throws FileException {
        return SceneReader.read("scene", () -> new StringReader(text)).scene();
    }

    /** Adds the names of the fields and keywords that a version has. */
    private static void addNames(Schema<?> schema, int version, Set<String> names) {
        for (Field<?, ?> field : schema.fields()) {
            if (field.version() > version) {
                continue;
            }
            ValueType<?> type = field.type() instanceof ValueType.ListOf<?> many ? many.element() : field.type();
            if (names.add(schema.noun() + " " + field.key()) && type instanceof ValueType.Nested<?> nested) {
                addNames(nested.schema(), version, names);
            } else if (type instanceof ValueType.Choice<?> choice) {
                choice.all().stream()
                        .filter(option -> field.versionFor(option) <= version)
                        .forEach(option -> names.add(choice.options().getName() + " " + option));
            }
        }
    }

    private static <P extends Part<P>> void removeNames(Part<P> part, Set<String> names) {
        part.schema().fields().stream().filter(part::hasOwn).forEach(field -> {
            names.remove(part.schema().noun() + " " + field.key());
            if (part.get(field) instanceof Enum<?> option) {
                names.remove(option.getDeclaringClass().getName() + " " + option);
            }
        });
    }

    @Test
    void thePublishedSchemaIsThatOfTheReadersFields() throws IOException {
        assertThat(Files.readString(JsonSchema.PUBLISHED))
                .as("run JsonSchema to write it again")
                .isEqualTo(JsonSchema.text());
    }

    @Test
    void theSamplesAndWhateverTheEditorSavesMeetTheSchema() throws IOException {
        for (Path sample : scenesIn(Path.of("scenes"))) {
            assertThat(SCHEMA.validate(Files.readString(sample), InputFormat.JSON))
                    .as("%s", sample)
                    .isEmpty();
        }
        assertThat(SCHEMA.validate(Files.readString(everyFieldOf(SceneReader.VERSION)), InputFormat.JSON))
                .isEmpty();
        TestRandom random = new TestRandom(4);
        Scene scene = Scenes.open(EVERY_FIELD).scene();
        for (int edit = 0; edit < 100; edit++) {
            assertThat(SCHEMA.validate(saved(scene), InputFormat.JSON)).isEmpty();
            try {
                scene = RandomEdits.any(random, scene);
            } catch (EditException error) {
                assertThat(error).hasMessageEndingWith(".");
            }
        }
    }

    @Test
    void theSchemaAndTheReaderRejectTheSameValues() throws IOException {
        JsonObject scene = JsonParser.parseString(
                        saved(Scenes.open(EVERY_FIELD).scene().withUnknownFields(List.of())))
                .getAsJsonObject();
        assertThat(tryWrongValues(scene, scene, new HashSet<>())).isGreaterThan(200);
    }

    /** Tries wrong values for each key, and tries leaving it out. Returns how many of these were rejected. */
    private static int tryWrongValues(JsonObject scene, JsonElement element, Set<String> done) {
        int rejected = 0;
        if (element instanceof JsonArray list) {
            for (JsonElement item : list) {
                rejected += tryWrongValues(scene, item, done);
            }
        } else if (element instanceof JsonObject part) {
            for (String key : List.copyOf(part.keySet())) {
                JsonElement original = part.get(key);
                if (!List.of("format", "version").contains(key) && done.add(new TreeSet<>(part.keySet()) + key)) {
                    for (String wrong : wrongValuesFor(original)) {
                        part.add(key, JsonParser.parseString(wrong));
                        rejected += assertSameRejection(scene, key + ": " + wrong);
                    }
                    part.remove(key);
                    rejected += assertSameRejection(scene, "no " + key);
                    part.add(key, original);
                }
                rejected += tryWrongValues(scene, original, done);
            }
        }
        return rejected;
    }

    /** The wrong values to try. None is a mistake that the reader tolerates, such as a number in quotes. */
    private static List<String> wrongValuesFor(JsonElement original) {
        if (original instanceof JsonPrimitive value) {
            return value.isNumber()
                    ? List.of("-1e30", "-1", "0", "0.5", "180", "1e30", "true")
                    : List.of("\"nonsense\"", "[]");
        }
        return original.isJsonArray() ? List.of("[]", "[{}]", "7") : List.of("{}", "7");
    }

    private static int assertSameRejection(JsonObject scene, String what) {
        String text = scene.toString();
        boolean valid = SCHEMA.validate(text, InputFormat.JSON).isEmpty();
        try {
            SceneReader.read("probe", () -> new StringReader(text));
            assertThat(valid).as("the reader takes %s", what).isTrue();
            return 0;
        } catch (FileException error) {
            assertThat(valid && SINGLE_VALUE_ERROR.matcher(error.getMessage()).find())
                    .as("the schema takes %s, though %s", what, error.getMessage())
                    .isFalse();
            return valid ? 0 : 1;
        }
    }
}
