package dev.sightline.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.world.Level;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final String ENGLISH = "the guard and the thief are in the station for the rest of the night ";

    /** Text that a detector could take for another encoding: prose, CJK, ISO-2022's escapes, EBCDIC and mojibake. */
    private static final List<String> FILLERS = List.of(
            ENGLISH,
            "der und die sich ein ich nicht den ",
            "0",
            "警備員は門の前に立つ",
            "\u001b$B0!\u001b(B\u001b$)C\u000e!!\u000f",
            "@@K@M]@k@",
            "Ã©Ã¼â€™",
            "\0\1\t\r\n\u007f\u0085");

    /** The first and last code points of Latin-1, control characters, Cyrillic, CJK, surrogates and all of Unicode. */
    private static final List<List<Integer>> RANGES = List.of(
            List.of(0xA0, 0xFF),
            List.of(0, 0x9F),
            List.of(0x400, 0x4FF),
            List.of(0x4E00, 0x9FFF),
            List.of(0xD800, 0xDFFF),
            List.of(0xFEFF, 0xFEFF),
            List.of(0xFFFD, 0xFFFF),
            List.of(0, Character.MAX_CODE_POINT));

    @TempDir
    Path folder;

    private void assertSavedSceneReadsBack(String text) throws FileException {
        Scene scene = Scenes.of(List.of(Entity.of("guard"))).scene().with(Scene.NAME, text);
        Path file = folder.resolve("a.scene.json");
        SceneFile.save(Level.of(scene, Map.of()), folder, file);
        assertThat(SceneFile.open(file).level().scene().get(Scene.NAME)).isEqualTo(text);
    }

    @Test
    void aSavedSceneReadsBackTheSameWhateverTextItHolds() throws Exception {
        TestRandom random = new TestRandom(13);
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder(random.oneOf(FILLERS).repeat(random.oneOf(List.of(0, 1, 50, 9000))));
            List<Integer> range = random.oneOf(RANGES);
            for (int left = random.oneOf(List.of(0, 1, 1, 2, 3, 4, 300)); left > 0; left--) {
                text.insert(
                        random.nextBoolean() ? text.length() : random.below(text.length() + 1),
                        Character.toChars(range.get(0) + random.below(range.get(1) - range.get(0) + 1)));
            }
            assertSavedSceneReadsBack(text.toString());
        }
    }

    /** ICU samples the first 8,000 bytes, and one of these lengths puts their end inside the emoji. */
    @Test
    void aSavedSceneReadsBackWhereverItsOnlyWideCharacterFalls() throws Exception {
        for (int length = 7900; length < 8000; length++) {
            assertSavedSceneReadsBack(ENGLISH.repeat(120).substring(0, length) + "😀");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
    void everyKindOfFileOpensInEveryEncoding(String encoding) throws Exception {
        for (String text : List.of(
                "",
                "{}",
                "a=é\n",
                "recent=C\\:\\\\Zoë\\\\a.scene.json\r\n",
                "{\r\n\t\"scripts\": [{\"name\": \"Wächter\"}]\r\n}",
                "time;entity;x;y;z\n0;Señor;1;2;3\n",
                "type octile\nheight 1\nwidth 2\nmap\n.@\n",
                "o Tür\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
                "v 0 0 0\n".repeat(5000) + "o Œil – 5 €\nf 1 2 3\n",
                "# " + ENGLISH.repeat(200) + "café\n")) {
            for (String byteOrderMark : encoding.startsWith("UTF") ? List.of("", "\uFEFF") : List.of("")) {
                Path file =
                        Files.write(folder.resolve("a"), (byteOrderMark + text).getBytes(Charset.forName(encoding)));
                StringWriter read = new StringWriter();
                try (Reader in = TextFile.open(file)) {
                    in.transferTo(read);
                }
                assertThat(read.toString()).isEqualTo(text);
            }
        }
    }
}
