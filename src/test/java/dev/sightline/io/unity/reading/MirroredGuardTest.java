package dev.sightline.io.unity.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.scene.Sensor;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads the script of a guard whose parent is mirrored. */
class MirroredGuardTest {
    @TempDir
    Path project;

    private Sensor read(String parentScale, String body) throws Exception {
        UnityFileBuilder.save(
                project,
                "Warden.cs",
                "public class Warden : MonoBehaviour { public Transform player; public float range = 12;\n"
                        + "void Update() { " + body + " Debug.Log(\"!\"); } }",
                "");
        Path scene = new UnityFileBuilder()
                .object(70, "Wing", 0, "0 0 0", "0 0 0 1", parentScale, "m_Layer: 0")
                .object(10, "Guard", 70, "1 0 2", "0 0.38268343 0 0.9238795", "1 1 1", "m_Layer: 10")
                .script(14, 10, "Warden", "player: {fileID: 31}")
                .object(30, "Player", 0, "6 0 7", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(32, 30, "1 2 1")
                .save(project, "Yard.unity");
        return GuardProject.read(scene)
                .byComponent()
                .values()
                .iterator()
                .next()
                .sensors()
                .get(0)
                .sensor();
    }

    @ParameterizedTest
    @CsvSource({
        "1 1 1, Point, 12, 0",
        "-1 1 1, Point, 12, 0",
        "1 1 -1, Point, 12, 180",
        "2 2 -2, Point, 24, 180",
        "2 2 -2, Vector, 24, 180",
        "2 2 -2, Direction, 12, 0"
    })
    void localPointsAreScaledAndMirroredButLocalDirectionsAreNot(String scale, String call, double range, double yaw)
            throws Exception {
        Sensor sensor = read(
                scale,
                "Vector3 local = transform.InverseTransform" + call + "(player.position"
                        + (call.equals("Point") ? "" : " - transform.position")
                        + "); if (local.magnitude < range && Vector3.Angle(Vector3.forward, local) < 40"
                        + " && !Physics.Linecast(transform.position, player.position, 256))");
        assertThat(Math.round(1000 * sensor.get(Sensor.DISTANCE))).isEqualTo(Math.round(1000 * range));
        assertThat(sensor.get(Sensor.ANGLE)).isEqualTo(80);
        assertThat(sensor.get(Sensor.EYE_ROTATION).abs().distance(new Vec3(0, yaw, 0)))
                .isLessThan(1e-3);
    }

    @ParameterizedTest
    @CsvSource({"'new Vector3(1, 0, 1)'", "'Quaternion.Euler(0, 45, 0) * Vector3.forward'"})
    void aTransformedVectorToTheRightPointsLeft(String local) throws Exception {
        Sensor sensor = read(
                "-1 1 1",
                "Vector3 to = player.position - transform.position; if (to.magnitude < range"
                        + " && Vector3.Angle(transform.TransformVector(" + local + "), to) < 40"
                        + " && !Physics.Linecast(transform.position, player.position, 256))");
        assertThat((Math.round(sensor.get(Sensor.EYE_ROTATION).y()) + 360) % 360)
                .isEqualTo(315);
    }

    @Test
    void theLossyScaleKeepsItsSign() throws Exception {
        Sensor sensor = read(
                "1 1 -1",
                "Vector3 to = player.position - transform.position; if (to.magnitude < range"
                        + " && Vector3.Angle(transform.forward * transform.lossyScale.z, to) < 40"
                        + " && !Physics.Linecast(transform.position, player.position, 256))");
        assertThat(Math.abs(Math.round(sensor.get(Sensor.EYE_ROTATION).y()))).isEqualTo(180);
    }
}
