package dev.sightline.io.unity.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.cli.Main;
import dev.sightline.io.Imports;
import dev.sightline.io.fbx.FbxBuilder;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.unity.GameObject;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.scripts.RulePart;
import dev.sightline.io.unity.scripts.SensorReading;
import dev.sightline.io.unity.scripts.SourceLine;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.scene.Field;
import dev.sightline.scene.Sensor;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptReaderTest {
    private static final String SCRIPT = """
            const float Margin = 0.5f;
            [FormerlySerializedAs("steps")] public int reach = 3;
            public float cosine = 0.5f, height = 1.5f;
            void Update() {
                Vector3 eye = transform.position + Vector3.up * height, way = player.position + Vector3.up * Margin - eye;
                if (way.sqrMagnitude > reach * reach) return; // Trop éloigné.
                if (Vector3.Dot(way.normalized, transform.forward) < cosine) return;
                if (!Physics.Raycast(eye, way, way.magnitude, ~walls)) Debug.Log("!");
            }
            """;

    @TempDir
    Path project;

    private SensorReading sensor(Path scene) throws Exception {
        return GuardProject.read(scene).byComponent().values().stream()
                .flatMap(reading -> reading.sensors().stream())
                .findFirst()
                .orElseThrow();
    }

    private static ValueSource.Stored stored(SensorReading reading, Field<?, ?> field) {
        return (ValueSource.Stored) reading.sources().get(field);
    }

    @Test
    void eachValueIsTracedToItsFieldThroughTheFormula() throws Exception {
        SensorReading reading = sensor(GuardProject.save(project, SCRIPT, "|steps: 9"));
        assertThat(reading.sensor().get(Sensor.DISTANCE)).isEqualTo(9);
        ValueSource.Stored distance = stored(reading, Sensor.DISTANCE);
        assertThat(distance.location().path()).isEqualTo("steps");
        assertThat(distance.wholeNumber()).isTrue();
        assertThat(distance.toStored().applyAsDouble(1)).isEqualTo(1);
        assertThat(distance.toStored().applyAsDouble(250)).isEqualTo(250);
        ValueSource.Stored angle = stored(reading, Sensor.ANGLE);
        assertThat(angle.location().exists()).isFalse();
        for (double degrees : new double[] {1, 90, 180, 300}) {
            assertThat(angle.toStored().applyAsDouble(degrees))
                    .isCloseTo(Math.cos(Math.toRadians(degrees / 2)), within(1e-7));
        }
        assertThat(stored(reading, Sensor.EYE_OFFSET).encoding()).isEqualTo(Encoding.HEIGHT);
        assertThat(stored(reading, Sensor.BLOCK_MASK).encoding()).isEqualTo(Encoding.INVERTED_MASK);
        // The eye's height is added to the aim and taken away again, so the aim depends on the constant alone.
        assertThat(reading.sources().get(Sensor.AIM_OFFSET))
                .isEqualTo(new ValueSource.InCode(new SourceLine("Assets/Warden.cs", 2, "const float Margin = 0.5f;")));
    }

    @Test
    void aLiteralIsListedAtItsOwnLineAndARepeatingCallCannotTakeAPeriodOfZero() throws Exception {
        String script = SCRIPT.replace("* height", "* 1.6f")
                .replace("void Update()", "void Start() => InvokeRepeating(nameof(Look), 0, near); void Look()");
        SensorReading reading = sensor(GuardProject.save(project, script, ""));
        assertThat(((ValueSource.InCode) reading.sources().get(Sensor.EYE_OFFSET))
                        .line()
                        .number())
                .isEqualTo(6);
        assertThat(stored(reading, Sensor.INTERVAL).toStored().applyAsDouble(0.5))
                .isEqualTo(0.5);
        assertThat(stored(reading, Sensor.INTERVAL).toStored().applyAsDouble(0)).isNaN();
    }

    @Test
    void eachPartHasItsLineInAnyEncodingAndLineEnding() throws Exception {
        Path scene = GuardProject.save(project, SCRIPT, "");
        Path file = project.resolve("Assets/Warden.cs");
        String text = Files.readString(file).replace("\n", "\r\n");
        for (String charset : new String[] {"UTF-8", "UTF-16", "windows-1252"}) {
            Files.writeString(file, text, Charset.forName(charset));
            assertThat(sensor(scene).parts())
                    .as(charset)
                    .contains(RulePart.read(
                            RulePart.Kind.RANGE,
                            new SourceLine(
                                    "Assets/Warden.cs",
                                    7,
                                    "if (way.sqrMagnitude > reach * reach) return; // Trop éloigné.")));
        }
    }

    @Test
    void anEyeOnABoneOfAModelThatWasNotReadIsAGuess() throws Exception {
        Path scene = GuardProject.save(project, SCRIPT.replace("transform.position", "head.position"), "");
        UnityFileBuilder.save(project, "Robot.fbx", "version https://git-lfs.github.com/spec/v1", "");
        Path model = new UnityFileBuilder()
                .instance(600, "Robot.fbx", 10, List.of())
                .stripped(4, 601, 600, "Robot.fbx", 123_456_789)
                .save(project, "Model.txt");
        Files.writeString(
                scene,
                Files.readString(scene).replace("head: {fileID: 21}", "head: {fileID: 601}")
                        + Files.readString(model).replaceAll("(?m)^%.*\\n", ""));
        assertThat(sensor(scene).parts())
                .filteredOn(part -> part.kind() == RulePart.Kind.EYE)
                .singleElement()
                .satisfies(part -> assertThat(part.remark()).contains("\"head\"", "not read"));
    }

    /** The rig calls its head "Kopf", and the guard has another object that is called "Head". */
    @ParameterizedTest
    @CsvSource({
        "HumanBodyBones.Head, Head, Kopf",
        "(HumanBodyBones) 54, UpperChest, Kopf",
        "HumanBodyBones.Head, Neck, Head"
    })
    void aHumanoidBoneIsTheOneThatTheAvatarNames(String asked, String mapped, String expected) throws Exception {
        String bone = "GetComponent<Animator>().GetBoneTransform(" + asked + ").position";
        Path scene = GuardProject.save(project, SCRIPT.replace("transform.position", bone), "");
        Files.write(
                UnityFileBuilder.save(
                        project,
                        "Robot.fbx",
                        "",
                        "ModelImporter:\n  animationType: 3\n  humanDescription:\n    human:\n    - boneName: Kopf\n      humanName: "
                                + mapped + "\n"),
                new FbxBuilder()
                        .node(1, "Becken", "LimbNode", 0, "Lcl Translation: 0 1 0")
                        .node(2, "Kopf", "LimbNode", 1, "Lcl Translation: 0 0.7 0.1")
                        .bytes(FbxBuilder.Form.TEXT));
        Path model =
                new UnityFileBuilder().instance(600, "Robot.fbx", 10, List.of()).save(project, "Model.txt");
        Files.writeString(
                scene,
                Files.readString(scene)
                                .replace("m_UpdateMode: 0", "m_Avatar: " + UnityFileBuilder.asset(9000000, "Robot.fbx"))
                        + Files.readString(model).replaceAll("(?m)^%.*\\n", ""));

        SensorReading reading = sensor(scene);
        assertThat(reading.objects().get(Sensor.EYE_ENTITY))
                .extracting(GameObject::name)
                .containsExactly(expected);
        assertThat(reading.parts())
                .filteredOn(part -> part.kind() == RulePart.Kind.EYE)
                .extracting(part -> part.remark().contains("is taken for it"))
                .containsExactly(!expected.equals("Kopf"));
    }

    @Test
    void aScriptThatDoesNotParseIsNamedWithItsLineAndTheLevelComesIn() throws Exception {
        Path scene = GuardProject.save(project, SCRIPT.replace("< cosine) return;", "< cosine return;"), "");
        ImportResult imported = Imports.withDefaults(scene, project.resolve("yard.scene.json"));
        assertThat(Imports.describe(imported.skipped())).contains("Warden.cs", "does not parse", "8");
        assertThat(imported.scene().entity("Wall")).isPresent();
    }

    @Test
    void aParserThatCannotLoadIsNamedAndTheLevelComesIn() throws Exception {
        Path scene = GuardProject.save(project, SCRIPT, "");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dos.arch=riscv64",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "import",
                        scene.toString(),
                        "--out",
                        project.resolve("yard.scene.json").toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("Warden.cs", "parser cannot load", "riscv64", "Saved");
    }

    @Test
    void damagedScriptsAreReadOrNamedAndNeverStopTheImport() throws Exception {
        Path scene = GuardProject.save(project, SCRIPT, "");
        String[] words = Files.readString(project.resolve("Assets/Warden.cs")).split("\\b", -1);
        Random random = new Random(4);
        int read = 0;
        for (int i = 0; i < 150; i++) {
            String[] damaged = words.clone();
            damaged[random.nextInt(words.length)] = words[random.nextInt(words.length)];
            UnityFileBuilder.save(project, "Warden.cs", String.join("", damaged), "");
            read += (int) ImportResult.sensorCount(Imports.withDefaults(scene, project.resolve(i + ".scene.json"))
                    .scene());
        }
        assertThat(read).isBetween(20, 140);
    }
}
