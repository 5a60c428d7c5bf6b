package dev.sightline.io.unity.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.UnityObject;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.PropertyLocation;
import dev.sightline.io.unity.scripts.UnityFieldLinks.Encoding;
import dev.sightline.io.unity.scripts.ValueSource;
import dev.sightline.io.unity.text.ClassIds;
import dev.sightline.io.unity.text.UnityTextFile;
import dev.sightline.task.Progress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldEncoderTest {
    /** The named layers have the bits 1, 4 and 8. */
    private static final List<String> LAYERS = List.of("Default", "", "Wall", "Player");

    @TempDir
    Path project;

    private UnityScene scene;

    private Path save(String fields) throws Exception {
        return new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0")
                .script(12, 10, "Sight", fields)
                .save(project, "Level.unity");
    }

    private UnityObject read(Path level) throws Exception {
        scene = UnityScene.read(level, Optional.empty(), Progress.NONE);
        return scene.objects().get(0).components(ClassIds.SCRIPT).get(0);
    }

    private static FieldEncoder encoder(
            UnityObject script, String path, Encoding encoding, DoubleUnaryOperator toStored, boolean whole) {
        return new FieldEncoder(
                new ValueSource.Stored(new PropertyLocation(script, path), encoding, toStored, whole), LAYERS);
    }

    private static FieldEncoder encoder(UnityObject script, String path, Encoding encoding) {
        return encoder(script, path, encoding, number -> number, false);
    }

    private static List<String> names(String words) {
        return words.equals("none") ? List.of() : List.of(words.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "MASK,          4294967295, *,              Default Wall,        5",
        "MASK,          4294967295, *,              Default Wall Player, 13",
        "MASK,          4,          Wall,           *,                   4294967295",
        "MASK,          6,          Wall,           Player,              10",
        "MASK,          4294967291, Default Player, Default Wall Player, 13",
        "INVERTED_MASK, 8,          Default Wall,   Default,             12",
        "INVERTED_MASK, 0,          *,              Default Wall,        8",
        "INVERTED_MASK, 10,         Default Wall,   *,                   0",
        "INVERTED_MASK, 4294967295, none,           Wall,                9"
    })
    void aMaskGetsNoStrayBits(Encoding encoding, String bits, String before, String after, String expected)
            throws Exception {
        UnityObject script = read(save("mask:|  serializedVersion: 2|  m_Bits: " + bits));
        assertThat(encoder(script, "mask", encoding).assignments(names(before), names(after)))
                .containsExactly(new PropertyAssignment(new PropertyLocation(script, "mask.m_Bits"), expected));
    }

    @Test
    void aMaskThatWouldNotComeBackAsItIsIsRefused() throws Exception {
        UnityObject script = read(save("mask: 8"));
        assertThatThrownBy(() -> encoder(script, "mask", Encoding.INVERTED_MASK)
                        .assignments(names("Default Wall"), names("Default Wall Player")))
                .hasMessageContaining("Choose Everything");
        assertThatThrownBy(
                        () -> encoder(script, "mask", Encoding.MASK).assignments(names("Wall Player"), names("Wall")))
                .hasMessageContaining("together with other layers");
    }

    @Test
    void anIntegerTakesOnlyWholeNumbers() throws Exception {
        FieldEncoder halfAngle = encoder(read(save("half: 40")), "half", Encoding.NUMBER, angle -> angle / 2, true);
        assertThat(halfAngle.assignments(80.0, 110.0))
                .extracting(PropertyAssignment::text)
                .containsExactly("55");
        assertThatThrownBy(() -> halfAngle.assignments(80.0, 111.0))
                .hasMessage("The field \"half\" holds only whole numbers, and would need 55.5. Set 110 or 112 here.");
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, true", "false, false"})
    void absentFieldsAreAddedAsUnityWritesThem(boolean windows, boolean finalLineEnd) throws Exception {
        Path level = save("sight:|  angle: 90|  points:|  - 1|note: 'two||    lines'|hearing:|  on: 1");
        String original = Files.readString(level);
        String lineEnd = windows ? "\r\n" : "\n";
        Files.writeString(level, (finalLineEnd ? original : original.stripTrailing()).replace("\n", lineEnd));
        UnityObject script = read(level);
        Map<PatchLocation, String> values = new LinkedHashMap<>();
        Stream.of(
                        encoder(script, "range", Encoding.NUMBER).assignments(10.0, 12.5),
                        encoder(script, "sight.range", Encoding.NUMBER).assignments(10.0, 3.0),
                        encoder(script, "hearing.range", Encoding.NUMBER).assignments(10.0, 4.0),
                        encoder(script, "eye.offset", Encoding.VECTOR).assignments(Vec3.ZERO, new Vec3(0, 1.5, 0)),
                        encoder(script, "eye.mask", Encoding.MASK).assignments(names("*"), names("Wall")),
                        encoder(script, "bits", Encoding.MASK, bits -> bits, true)
                                .assignments(names("Wall"), names("*")))
                .flatMap(assignments -> assignments)
                .forEach(assignment ->
                        values.put(PatchLocation.of(assignment.location(), 0).orElseThrow(), assignment.text()));
        FilePatch patch = new FilePatch((UnityTextFile) scene.file(), values);
        String expected = original.replace("    - 1\n", "    - 1\n    range: 3\n") + """
                    range: 4
                  range: 12.5
                  eye:
                    offset: {x: 0, y: 1.5, z: 0}
                    mask:
                      serializedVersion: 2
                      m_Bits: 4
                  bits: -1
                """;
        assertThat(new String(patch.bytes(), StandardCharsets.UTF_8))
                .isEqualTo((finalLineEnd ? expected : expected.stripTrailing()).replace("\n", lineEnd));
        assertThat(patch.diff()).contains("+  range: 12.5", "+    range: 3");
    }

    @Test
    void nothingIsAddedToAnArrayOrBesideAValueOnOneLine() throws Exception {
        UnityObject script = read(save("ranges: []|offset: {x: 0, y: 1}"));
        assertThat(Stream.of("ranges.Array.data[0]", "offset.z"))
                .allMatch(path ->
                        PatchLocation.of(new PropertyLocation(script, path), 0).isEmpty());
    }
}
