package dev.sightline.io.unity.reading;

import dev.sightline.io.FileException;
import dev.sightline.io.unity.UnityFileBuilder;
import dev.sightline.io.unity.UnityScene;
import dev.sightline.io.unity.scripts.ScriptReadings;
import dev.sightline.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A Unity project with one guard, whose script is given. The guard has a NavMeshAgent, a sphere trigger and a head with a
 * light and a camera. The player has a chest, and a sword with a collider of its own.
 */
public final class GuardProject {
    /** The fields that every script has. Their saved values differ from these. */
    private static final String FIELDS = """
            public Transform player, head, chest, posts; public Transform[] points; public Light lamp; public Camera lens;
            public float range = 1, fov = 1, near = 1; public LayerMask walls, playerMask; public Vector3 shift;
            """.replace('\n', ' ');

    private static final String SAVED =
            "player: {fileID: 31}|head: {fileID: 21}|chest: {fileID: 41}|posts: {fileID: 71}"
                    + "|points:|- {fileID: 81}|- {fileID: 91}|- {fileID: 96}|lamp: {fileID: 22}|lens: {fileID: 23}|range: 12|fov: 80|near: 2"
                    + "|walls:|  m_Bits: 256|playerMask:|  m_Bits: 512|shift: {x: 0, y: 1.5, z: 0.25}";

    private GuardProject() {}

    /** The code is the members of the class Warden. What follows a line of "---" is further types. */
    public static Path save(Path project, String code, String moreSaved) throws IOException {
        String[] parts = code.split("(?m)^---\n", -1);
        String members = parts[0];
        String base = parts.length > 1 && parts[1].contains("class Base") ? "Base" : "MonoBehaviour";
        UnityFileBuilder.save(
                project, "Warden.cs", "public class Warden : " + base + " { " + FIELDS + "\n" + members + "}\n", "");
        UnityFileBuilder.save(project, "Others.cs", parts.length > 1 ? parts[1] : "", "");
        UnityFileBuilder.save(
                project,
                "Thief.cs",
                "public class Thief : MonoBehaviour { public bool hidden; public Transform chest; }",
                "");
        Path scene = new UnityFileBuilder()
                .object(10, "Guard", 0, "1 0 2", "0 0.38268343 0 0.9238795", "1 1 1", "m_Layer: 10")
                .component(195, 13, "NavMeshAgent", 10, "m_Radius: 0.4|m_Speed: 3.5|m_AngularSpeed: 180")
                .component(135, 15, "SphereCollider", 10, "m_IsTrigger: 1|m_Radius: 7")
                .component(95, 16, "Animator", 10, "m_UpdateMode: 0")
                .script(14, 10, "Warden", SAVED + moreSaved)
                .object(20, "Head", 10, "0 1.6 0")
                .component(108, 22, "Light", 20, "m_Range: 20|m_SpotAngle: 64")
                .component(20, 23, "Camera", 20, "field of view: 50|far clip plane: 30")
                .object(30, "Player", 0, "6 0 7", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .component(136, 32, "CapsuleCollider", 30, "m_Radius: 0.4|m_Height: 2|m_Center: {x: 0, y: 1, z: 0}")
                .script(33, 30, "Thief", "hidden: 0|chest: {fileID: 41}")
                .object(40, "Chest", 30, "0 1.3 0")
                .object(50, "Sword", 30, "0.5 1 0", "0 0 0 1", "1 1 1", "m_Layer: 9")
                .box(52, 50, "0.1 0.1 1")
                .object(60, "Wall", 0, "-9 1 0", "0 0 0 1", "1 1 1", "m_Layer: 8|m_TagString: Wall")
                .box(62, 60, "1 2 4")
                .object(70, "Route", 0, "0 0 0")
                .object(80, "A", 70, "3 0 -2")
                .object(90, "B", 70, "-3 0 -2")
                .object(95, "C", 70, "-3 0 -6")
                .save(project, "Yard.unity");
        Files.writeString(
                project.resolve("ProjectSettings/DynamicsManager.asset"),
                "%YAML 1.1\n--- !u!55 &1\nPhysicsManager:\n  m_QueriesHitTriggers: 0\n  m_QueriesHitBackfaces: 1\n");
        return scene;
    }

    static ScriptReadings read(Path scene) throws FileException {
        return ScriptReader.read(UnityScene.read(scene, Optional.empty(), Progress.NONE), Progress.NONE);
    }
}
