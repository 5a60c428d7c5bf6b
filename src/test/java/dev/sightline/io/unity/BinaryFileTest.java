package dev.sightline.io.unity;

import static dev.sightline.io.Imports.describe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.io.Imports;
import dev.sightline.io.importing.ImportResult;
import dev.sightline.io.unity.BinaryFileWriter.Node;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.text.UnityFile;
import dev.sightline.scene.Scene;
import dev.sightline.task.Progress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFileTest {
    @TempDir
    Path project;

    private void makeProjectBinary(int format) throws Exception {
        try (Stream<Path> files = Files.walk(project)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(unity|prefab|asset)"))
                    .toList()) {
                BinaryFileWriter.convert(file, format);
            }
        }
    }

    private static List<String> contentsOf(Path file) throws Exception {
        List<String> lines = new ArrayList<>();
        UnityFile.read(file, Progress.NONE).documents().forEach(document -> {
            lines.add(document.classId() + " " + document.typeName() + " " + document.id() + " " + document.stripped());
            document.properties()
                    .forEach((path, value) -> lines.add(path + ": "
                            + value.reference().map(Object::toString).orElse(value.text())));
        });
        return lines;
    }

    @ParameterizedTest
    @CsvSource({"15,false", "16,false", "17,true", "18,false", "19,false", "20,false", "21,false", "22,false", "22,true"
    })
    void everyFormatGivesTheDocumentsOfTheTextForm(int format, boolean bigEndian) throws Exception {
        Path file = new UnityFileBuilder()
                .object(10, "Tür 箱", 0, "0.1 -2.5 1000000")
                .script(
                        12,
                        10,
                        "Watch",
                        "mask:|  serializedVersion: 2|  m_Bits: 4294967295|m_Indexes: 01000000feffffff|stops:|- wait: 0.3|  at: {fileID: -5}|none: []")
                .instance(-20, "Guard.prefab", 10, List.of(13L), "10 m_Name Sentry", "14 player @11")
                .stripped(4, 21, -20, "Guard.prefab", 11)
                .save(project, "Level.unity");
        List<String> expected = contentsOf(file);
        Files.write(
                file,
                new BinaryFileWriter(format, bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                        .addText(Files.readString(file))
                        .bytes());
        assertThat(contentsOf(file)).isEqualTo(expected).contains("mask.m_Bits: 4294967295");
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 22})
    void aBinaryProjectImportsAsItsTextFormDoes(int format) throws Exception {
        Path yard = UnityFileBuilder.yard(project);
        Scene text = Imports.of(yard, project.resolve("text.scene.json")).scene();
        makeProjectBinary(format);
        ImportResult binary = Imports.of(yard, project.resolve("text.scene.json"));
        assertThat(binary.scene().without(Scene.SOURCE)).isEqualTo(text.without(Scene.SOURCE));
        assertThat(ImportResult.sensorCount(binary.scene())).isEqualTo(3);
        assertThat(binary.scene().layers()).contains("Wall");
    }

    @Test
    void meshAssetsAndProBuilderShapesAreRead() throws Exception {
        new UnityFileBuilder().triangle(4300000, 3).save(project, "Ramp.asset");
        Path level = new UnityFileBuilder()
                .object(10, "Ramp", 0, "0 0 0")
                .meshCollider(12, 10, UnityFileBuilder.asset(4300000, "Ramp.asset"))
                .object(30, "Built", 0, "0 0 0")
                .meshCollider(32, 30, "{fileID: 0}")
                .script(
                        33,
                        30,
                        "ProBuilderMesh",
                        "m_Faces:|- m_Indexes: 000000000100000002000000|m_Positions:|- {x: 0, y: 0, z: 0}|- {x: 3, y: 0, z: 0}|- {x: 0, y: 0, z: 7}")
                .save(project, "Level.unity");
        makeProjectBinary(21);
        ImportResult imported = Imports.of(level, project.resolve("out.scene.json"));
        assertThat(describe(imported.skipped())).isEmpty();
        Imports.assertNear(Imports.bounds(imported.level(), "Ramp").max(), 2, 1, 0);
        Imports.assertNear(Imports.bounds(imported.level(), "Built").max(), 3, 0, 7);
    }

    @Test
    void binaryPrefabsAndTheirVariantsAreOfferedAsSpawnedTargets() throws Exception {
        Path level = UnityFileBuilder.levelWithoutPlayer(project);
        new UnityFileBuilder()
                .document(55, "1", "PhysicsManager", "m_QueriesHitTriggers: 0")
                .save(project, "x.asset");
        Files.move(project.resolve("Assets/x.asset"), project.resolve("ProjectSettings/DynamicsManager.asset"));
        makeProjectBinary(22);
        UnityLevel read = UnityLevel.read(level, Optional.empty(), List.of(), Progress.NONE);
        assertThat(read.spawnedTargets().stream().map(ProjectPrefabs.Prefab::name))
                .containsExactly("Rogue", "Hero");
        assertThat(read.scene().physics()).isEqualTo(new PhysicsSettings(false, false, true));
    }

    @Test
    void aPairHasItsFirstHalfAsAKeyAndManagedReferencesAreLeftUnread() throws Exception {
        Node pair = Node.structure("pair", "data", Node.leaf("int", "first", 4), Node.leaf("double", "second", 8));
        Node type = Node.structure(
                "MonoBehaviour",
                "Base",
                Node.list("map", "weights", pair),
                Node.leaf("Empty", "nothing", 0),
                Node.leaf("SInt8", "small", 1),
                Node.structure("ManagedReferencesRegistry", "references", Node.list("vector", "RefIds", pair)));
        byte[] data = ByteBuffer.allocate(21)
                .putInt(1)
                .putInt(4)
                .putDouble(0.1)
                .put((byte) -3)
                .putInt(999)
                .array();
        Path file = Files.write(
                project.resolve("a.asset"),
                new BinaryFileWriter(22, ByteOrder.BIG_ENDIAN)
                        .add(114, 1, type, data)
                        .bytes());
        assertThat(contentsOf(file))
                .containsExactly(
                        "114 MonoBehaviour 1 false",
                        "weights.Array.data[0].4: 0.1",
                        "weights.Array.size: 1",
                        "small: -3");
    }

    @Test
    void whatCannotBeReadIsRefusedWithTheCauseAndTheWayRound() throws Exception {
        Path file = BinaryFileWriter.convert(UnityFileBuilder.yard(project), 17);
        byte[] good = Files.readAllBytes(file);
        assertRefused(file, ByteBuffer.wrap(good.clone()).putInt(8, 9).array(), "version 9 .*Force Text.*newer Unity");
        assertRefused(file, ByteBuffer.wrap(good.clone()).putInt(8, 23).array(), "version 23 .*Force Text");
        assertRefused(file, ByteBuffer.wrap(good.clone()).put(35, (byte) 0).array(), "without type trees.*Force Text");
        assertRefused(file, Arrays.copyOf(good, good.length - 9), "cut short");
        assertRefused(file, "UnityFS\0\0\0\0\7".getBytes(StandardCharsets.US_ASCII), "asset bundle");
    }

    private static void assertRefused(Path file, byte[] bytes, String pattern) throws Exception {
        Files.write(file, bytes);
        assertThatThrownBy(() -> UnityFile.read(file, Progress.NONE))
                .hasMessageMatching(".*Yard.unity.*" + pattern + ".*");
    }
}
