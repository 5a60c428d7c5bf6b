package dev.sightline.io.unity.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.TextCorruption;
import dev.sightline.io.FileException;
import dev.sightline.io.unity.UnityFileBuilder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares the quick reader with the general YAML parser. */
class PlainYamlReaderTest {
    private static final List<Predicate<String>> KEYS = List.of(key -> true, key -> key.length() % 3 != 0);

    int compared;
    int givenUp;

    void compare(String text, String description) throws FileException {
        UnityTextFile file = new UnityTextFile(Path.of("Level.unity"), text.getBytes(StandardCharsets.UTF_8));
        String whole = file.text();
        for (int header = whole.indexOf("\n--- "); header >= 0; header = whole.indexOf("\n--- ", header + 1)) {
            int next = whole.indexOf("\n--- ", header + 1);
            int end = next < 0 ? whole.length() : next + 1;
            int start = Math.min(end, file.nextLine(header + 1));
            for (Predicate<String> keys : KEYS) {
                Map<String, Property> quick = new LinkedHashMap<>();
                if (start == end
                        || !new PlainYamlReader(file, new YamlLines(whole, start, end, keys), quick::put).read()) {
                    givenUp++;
                    continue;
                }
                Map<String, Property> general = new LinkedHashMap<>();
                new PropertyReader(file, new YamlLines(whole, start, end, keys), general::put).read(general::clear);
                assertThat(List.copyOf(quick.entrySet())).as(description).isEqualTo(List.copyOf(general.entrySet()));
                compared++;
            }
        }
    }

    @Test
    void itReadsTheCasesAsTheGeneralParserDoesAndSeldomGivesUp() throws Exception {
        for (Path file : Scenes.filesOfCases(path -> path.toString().endsWith(".unity"))) {
            compare(Files.readString(file, StandardCharsets.ISO_8859_1), file.toString());
        }
        assertThat(compared).isGreaterThan(1000).isGreaterThan(10 * givenUp);
    }

    @Test
    void whatItAcceptsOfADamagedFileItReadsAsTheGeneralParserDoes(@TempDir Path project) throws Exception {
        String yard = Files.readString(UnityFileBuilder.yard(project)).replace(", type: 3}", ",\n        type: 3}");
        compare(yard.replace("m_Name: Wall", "m_Name: {x: 1}").replace("m_Name: Lamp", "m_Name: []"), "odd names");
        for (int seed = 0; seed < 400; seed++) {
            String text = seed % 2 == 0 ? yard : yard.replace("\n", "\r\n");
            compare(TextCorruption.corrupt(text, new TestRandom(seed)), "seed " + seed);
        }
        assertThat(givenUp).isPositive().isLessThan(compared / 10);
    }
}
