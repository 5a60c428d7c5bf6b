package dev.sightline.io.movingai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.Scenes;
import dev.sightline.TestRandom;
import dev.sightline.cli.Cli;
import dev.sightline.io.FileException;
import dev.sightline.io.Imports;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingAiTest {
    private static final String MAP = "type octile\nheight 2\nwidth 3\nmap\n.T.\nG.S\n";

    @TempDir
    Path folder;

    private Cli run(String map, String rows) throws IOException {
        return Cli.run(
                "path",
                Files.writeString(folder.resolve("a.map"), map),
                "--scen",
                Files.writeString(folder.resolve("a.scen"), "version 1\n" + rows),
                "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arena", "den520d", "Berlin_0_512", "16room_000", "random512-25-0"})
    void everyPublishedLengthIsMet(String name) throws FileException {
        MapFile map = MapFile.read(Scenes.shared("data/movingai/" + name + ".map"));
        List<Scenario> rows = Scenario.read(Scenes.shared("data/movingai/" + name + ".map.scen"), map);
        List<OptionalDouble> costs = Scenario.solve(rows, map);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(costs.get(i))
                    .as("row %d", i + 1)
                    .hasValueCloseTo(rows.get(i).length(), within(0.01));
        }
    }

    @Test
    void aRowWithABlockedEndGivesNull() throws IOException {
        assertThat(run(
                                MAP.replace("\n", "\r\n"),
                                "0\tmy maps/a.map\t3\t2\t0\t0\t2\t0\t4\n0 a 3 2 1 0 0 0 1\n0 a 3 2 0 0 1 0 1\n\n")
                        .json()
                        .get("costs")
                        .toString())
                .isEqualTo("[4,null,null]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            octile   | octile-corner | 0 a 3 2 0 0 0 0 0 | a.map, line 1: the map's type is "octile-corner"
            height 2 | height 5000   | 0 a 3 2 0 0 0 0 0 | a.map, line 2: the height is "5000"
            height 2 | height 3      | 0 a 3 2 0 0 0 0 0 | a.map, line 7: the map ends after 2 rows
            G.S      | G.            | 0 a 3 2 0 0 0 0 0 | a.map, line 6: this row has 2 cells
            .T.      | .x.           | 0 a 3 2 0 0 0 0 0 | a.map, line 5: 'x' in column 2
            G        | G             | 0 a 3 2 0 0 0 0   | a.scen, line 2: this row has 8 fields
            G        | G             | 0 a 3 2 0 2 0 0 0 | a.scen, line 2: start j is "2"
            G        | G             | 0 a 2 3 0 0 0 0 0 | a.scen, line 2: this row is for a map of 2 × 3
            """)
    void aMalformedFileIsRejectedWithItsLine(String good, String bad, String row, String message) throws IOException {
        Cli result = run(MAP.replace(good, bad), row);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Property(seed = "1", tries = 20)
    void anImportedMapCoversExactlyItsCells(@ForAll long seed) throws Exception {
        TestRandom random = new TestRandom(seed);
        String rows = IntStream.range(0, 9 * 7)
                .mapToObj(cell -> (random.nextBoolean() ? "." : "@") + (cell % 9 == 8 ? "\n" : ""))
                .collect(Collectors.joining());
        Path map = Files.writeString(
                Files.createTempFile("sightline", ".map"), "type octile\nheight 7\nwidth 9\nmap\n" + rows);
        Path scene = Files.createTempFile("sightline", ".scene.json");
        try {
            Imports.withDefaults(map, scene);
            Grid grid = SceneFile.open(scene)
                    .gridTimeline()
                    .orElseThrow()
                    .pathfinderAt(0)
                    .grid();
            assertThat(IntStream.range(0, 63).filter(cell -> !grid.isFree(cell)).toArray())
                    .isEqualTo(MapFile.read(map).covered().stream().toArray());
        } finally {
            Files.delete(map);
            Files.delete(scene);
        }
    }
}
