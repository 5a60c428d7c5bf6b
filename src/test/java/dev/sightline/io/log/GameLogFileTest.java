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
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    private GameLog read(String text) throws Exception {
        return GameLogFile.read(Files.writeString(folder.resolve("bug.csv"), text), level);
    }

    @Test
    void itPlaysHereAndMarksWhereTheVerdictsDisagree() throws Exception {
        List<SimulationEvent> events = new ArrayList<>();
        Simulation simulation = new Simulation(Level.of(read(CLEAN).applyTo(level.scene()), Map.of()));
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

    private GameLogEntry secondEntry(String header, String first, String second) throws Exception {
        GameLog log = read(header + "\n" + first + "\n" + second + "\n");
        assertThat(log.notes()).isEmpty();
        return log.entries().get("guard").get(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Time (milliseconds),entity,x (cm),z (cm),yaw (rad) | 1500,guard,400,200,1.57079632679
            time_ms,name,pos_x_cm,pos_z_cm,yaw_deg             | 1500,guard,400,200,90
            ms,GameObject,Position (X),Position (Z),eulerY     | 1500,guard,4,2,90
            Time.time,actor,xPos,zPos,transform.eulerAngles.y  | 1.5,guard,4,2,90
            t [µs],id,location.x [mm],location.z [mm],Rot Y (°)| 1500000,guard,4000,2000,90
            timestamp,entityId,x (world),z (world),heading in radians | 1.5,guard,4,2,1.57079632679
            """)
    void theUsualHeadingsAndUnitsAreRead(String header, String row) throws Exception {
        GameLogEntry entry = secondEntry(header, "0,guard,0,0,0", row);
        assertThat(entry.get(GameLogEntry.TIME)).isEqualTo(1.5);
        assertThat(entry.get(GameLogEntry.POSITION)).isEqualTo(new Vec3(4, 0, 2));
        assertThat(entry.get(GameLogEntry.ROTATION)).isEqualTo(new Vec3(0, 90, 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"qx,qy,qz,qw", "rot.x,rot.y,rot.z,rot.w", "Quaternion X,Quaternion Y,Quaternion Z,Quaternion W"})
    void aQuaternionIsRead(String parts) throws Exception {
        String header = "time,entity,x,z," + parts;
        // This is what Unity's Quaternion.Euler(30, 90, 0) gives.
        Vec3 angles = secondEntry(header, "0,guard,0,0,0,0,0,1", "1,guard,0,0,0.1830127,0.6830127,-0.1830127,0.6830127")
                .get(GameLogEntry.ROTATION);
        assertThat(angles).isEqualTo(new Vec3(30, 90, 0));
        assertThatThrownBy(() -> read(header + "\n0,guard,0,0,0,0.3,0,0.3"))
                .hasMessageContaining("line 2: the quaternion has a length of 0.42");
    }

    @Test
    void whatIsLeftOutOrAssumedIsNamed() throws Exception {
        GameLog log = read("""
                time,entity,x,z,health,rotation.y,id,,
                0,guard,0,0,100,0.1,7,note,
                1,guard,1,0,90,0.7,7,,
                1,guard,2,0,90,0.7,7,,
                """);
        assertThat(log.ignoredColumns()).containsExactly("health", "id", "column 8");
        assertThat(log.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("ignored: \"health\", \"id\", \"column 8\""),
                        note -> assertThat(note).contains("\"rotation.y\" is read in degrees"),
                        note -> assertThat(note).contains("leaves out 1 position."));
        assertThat(read("time,entity,x,z,pitch,target\n0,guard,0,0,5,p").ignoredColumns())
                .containsExactly("pitch", "target");
    }

    @Test
    void aCommaBeforeThreeDigitsIsDecimalOnlyIfOtherNumbersShowIt() throws Exception {
        assertThat(secondEntry("time;entity;x;z", "0,000;guard;0;0", "12,500;guard;1,250;0")
                        .get(GameLogEntry.TIME))
                .isEqualTo(12.5);
        assertThatThrownBy(() -> read("time;entity;x;z\n0;guard;0;0\n12,500;guard;1;0"))
                .hasMessageContainingAll("line 3", "ambiguous");
        assertThatThrownBy(() -> read("time;entity;x;z\n0;guard;0,5;0\n12.500;guard;1;0"))
                .hasMessageContainingAll("line 3", "ambiguous");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.5", "0", "600"})
    void aSecondRunIsRefusedAtItsHeader(String start) {
        String header = "time,entity,x,z\n";
        assertThatThrownBy(() ->
                        read(header + "0,guard,0,0\n1,guard,1,0\n2,guard,2,0\n" + header + start + ",guard,50,0\n"))
                .hasMessageContainingAll("line 5: a second run begins here", "on line 6");
    }

    @Test
    void oneRunMayComeInAnyOrderThatCannotBeTwo() throws Exception {
        List<String> lines = CLEAN.lines().toList();
        for (List<Integer> order : List.of(
                List.of(0, 5, 4, 3, 2, 1),
                List.of(0, 1, 3, 4, 0, 2, 5),
                List.of(0, 1, 2, 3, 0, 4, 5),
                List.of(0, 1, 2, 3, 4, 5, 1, 3))) {
            assertThat(read(order.stream().map(lines::get).collect(Collectors.joining("\n"))))
                    .as("%s", order)
                    .isEqualTo(read(CLEAN));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time,entity | when,who   | no header row was found
            11,guard    | 11,gaurd   | line 4: "entity" is "gaurd", but no entity has that id or name. The nearest is "guard"
            12.5        | far        | line 3: "z" is "far", but must be a number
            12.5,180,   | 12,5,180,,1| line 3: this row has more cells than the header
            2.5,180,    | 2.5,180,yes| line 3: "seen" is "yes", but Thief has no sensor with a target
            yaw         | qw         | line 1: a quaternion needs columns for x, y, z and w, but there is only "qw"
            time,       | time (frames), | line 1: the unit of "time (frames)" is not known. It may be s, ms, us, ns
            ',x,'       | ',x (cm),' | line 1: "x (cm)" names a unit, but "y" does not
            11,guard    | '"11,000",guard' | line 4: "time" is "11,000", but that is ambiguous: it may be 11 or 11000
            12,guard    | 10.5,guard | line 5: a second run seems to begin here, because the time of guard goes back from 11 s to 10.5 s
            12,guard,0  | 10,guard,3 | line 5: a second run seems to begin here
            12,guard    | 10,guard   | line 5: a second run seems to begin here
            """)
    void anErrorIsReportedWithItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(good, bad)))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("bug.csv", message);
    }
}
