package dev.sightline.io.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.scene.GameLogEntry;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.world.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameLogFileTest {
    private static final String CLEAN = """
            time,entity,x,y,z,yaw,seen
            10,guard,0,0,0,0,false
            10,Thief,0,0,12.5,180,
            11,guard,0,0,0,0,false
            12,guard,0,0,0,90,true
            12,Thief,0,0,2.5,180,
            """;

    @TempDir
    Path folder;

    private final Level level = Scenes.entities(
            "{'id': 'guard', 'sensors': [{'id': 's', 'method': 'points', 'targetMask': ['Player']}]}",
            "{'id': 'p', 'name': 'Thief', 'layer': 'Player', 'collider': {'type': 'sphere'}}");

    private Map<String, List<GameLogEntry>> read(String text) throws Exception {
        return GameLogFile.read(Files.writeString(folder.resolve("bug.csv"), text), level);
    }

    @Test
    void itPlaysHereAndMarksWhereTheVerdictsDisagree() throws Exception {
        List<SimulationEvent> events = new ArrayList<>();
        Simulation simulation = new Simulation(Level.of(GameLogFile.applyTo(level.scene(), read(CLEAN)), Map.of()));
        assertThat(simulation.world(simulation.playTo(25, event -> {})).pose(1).position())
                .isEqualTo(new Vec3(0, 0, 10));
        simulation.playTo(150, events::add);
        assertThat(events)
                .filteredOn(SimulationEvent.LogMismatch.class::isInstance)
                .containsExactly(
                        new SimulationEvent.LogMismatch(50, "guard", Optional.empty(), "p", false),
                        new SimulationEvent.LogMismatch(100, "guard", Optional.empty(), "p", true));
    }

    @Test
    void itReadsAsSpreadsheetsSaveIt() throws Exception {
        String german = "\uFEFFBug 12;;;\r\n\r\n"
                + CLEAN.replace(',', ';')
                        .replace('.', ',')
                        .replace("time", "\"Time (s)\"")
                        .replace("true", "WAHR")
                        .replace("false", "FALSCH")
                        .replace("\n", "\r\n")
                + ";;;;;;\r\n";
        for (String variant : List.of(
                german,
                "sep=,\n" + CLEAN.replace("12.5", "\"12,5\""),
                CLEAN.replace(',', '\t').replace("\tx\ty\tz", "\tPos.X\tPos.Y\tPos.Z"))) {
            assertThat(read(variant)).isEqualTo(read(CLEAN));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time,entity | when,who   | no header row was found
            11,guard    | 11,gaurd   | line 4: "entity" is "gaurd", but no entity has that id or name. The nearest is "guard"
            12.5        | far        | line 3: "z" is "far", but must be a number
            12.5,180,   | 12,5,180,,1| line 3: this row has more cells than the header
            2.5,180,    | 2.5,180,yes| line 3: "seen" is "yes", but Thief has no sensor with a target
            yaw         | qw         | must be Euler angles
            """)
    void anErrorIsReportedWithItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(good, bad)))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("bug.csv", message);
    }
}
