package dev.sightline.io.unity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.text.Digest;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes small Unity projects as the editor would. An object with the id n has its transform at n + 1. */
public final class UnityFileBuilder {
    public static final String CONE_FIELDS =
            "viewRadius: 8|viewAngle: 100|targetMask:|  serializedVersion: 2|  m_Bits: 512|obstacleMask:|  serializedVersion: 2|  m_Bits: 1049856";

    private final StringBuilder text = new StringBuilder("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");

    /** The guid that {@link #save} gives a file of this name. */
    public static String guid(String name) {
        return Digest.of(name.getBytes(StandardCharsets.UTF_8)).repeat(2);
    }

    public static String asset(long id, String name) {
        return "{fileID: " + id + ", guid: " + guid(name) + ", type: 3}";
    }

    public static String vector(String numbers) {
        String[] parts = numbers.split(" ", -1);
        return IntStream.range(0, parts.length)
                .mapToObj(i -> "xyzw".charAt(i) + ": " + parts[i])
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** Appends a document. Its lines are separated by "|". */
    public UnityFileBuilder document(int classId, String id, String typeName, String lines) {
        text.append("--- !u!" + classId + " &" + id + "\n" + typeName + ":\n  " + lines.replace("|", "\n  ") + "\n");
        return this;
    }

    public UnityFileBuilder object(long id, String name, long parent, String position) {
        return object(id, name, parent, position, "0 0 0 1", "1 1 1", "m_Layer: 0|m_IsActive: 1");
    }

    public UnityFileBuilder object(
            long id, String name, long parent, String position, String rotation, String scale, String settings) {
        return document(
                        1,
                        "" + id,
                        "GameObject",
                        "m_Component:|- component: {fileID: " + (id + 1) + "}|m_Name: " + name + "|" + settings)
                .document(
                        4,
                        "" + (id + 1),
                        "Transform",
                        "m_GameObject: {fileID: " + id + "}|m_LocalRotation: " + vector(rotation) + "|m_LocalPosition: "
                                + vector(position) + "|m_LocalScale: " + vector(scale)
                                + "|m_Children: []|m_Father: {fileID: " + (parent == 0 ? 0 : parent + 1)
                                + "}|m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}");
    }

    public UnityFileBuilder component(int classId, long id, String typeName, long owner, String lines) {
        return document(
                classId,
                "" + id,
                typeName,
                "m_GameObject: {fileID: " + owner + "}|" + (lines.contains("m_Enabled") ? "" : "m_Enabled: 1|")
                        + lines);
    }

    public UnityFileBuilder box(long id, long owner, String size) {
        return component(
                65,
                id,
                "BoxCollider",
                owner,
                "m_IsTrigger: 0|m_Size: " + vector(size) + "|m_Center: {x: 0, y: 0, z: 0}");
    }

    public UnityFileBuilder meshCollider(long id, long owner, String mesh) {
        return component(64, id, "MeshCollider", owner, "m_Convex: 0|m_Mesh: " + mesh);
    }

    public UnityFileBuilder script(long id, long owner, String name, String fields) {
        return component(
                114, id, "MonoBehaviour", owner, "m_Script: " + asset(11500000, name + ".cs") + "|m_Name: |" + fields);
    }

    /** An override is "target path value", where a value such as @12 refers to an object. */
    public UnityFileBuilder instance(long id, String prefab, long parent, List<Long> removed, String... overrides) {
        String entries = Arrays.stream(overrides)
                .map(override -> override.split(" ", 3))
                .map(part -> "|  - target: " + asset(Long.parseLong(part[0]), prefab) + "|    propertyPath: " + part[1]
                        + "|    value: " + (part[2].startsWith("@") ? "" : part[2]) + "|    objectReference: {fileID: "
                        + (part[2].startsWith("@") ? part[2].substring(1) : "0") + "}")
                .collect(Collectors.joining());
        String removedEntries =
                removed.stream().map(target -> "|  - " + asset(target, prefab)).collect(Collectors.joining());
        return document(
                1001,
                "" + id,
                "PrefabInstance",
                "m_Modification:|  m_TransformParent: {fileID: " + (parent == 0 ? 0 : parent + 1)
                        + "}|  m_Modifications:" + (entries.isEmpty() ? " []" : entries) + "|  m_RemovedComponents:"
                        + (removedEntries.isEmpty() ? " []" : removedEntries) + "|  m_RemovedGameObjects:"
                        + (removedEntries.isEmpty() ? " []" : removedEntries)
                        + "|m_SourcePrefab: " + asset(100100000, prefab));
    }

    public UnityFileBuilder stripped(int classId, long id, long instance, String prefab, long source) {
        return document(
                classId,
                id + " stripped",
                classId == 1 ? "GameObject" : "Transform",
                "m_CorrespondingSourceObject: " + asset(source, prefab) + "|m_PrefabInstance: {fileID: " + instance
                        + "}");
    }

    /** A triangle of 2 m along X and 1 m up, with normals between the positions. */
    public UnityFileBuilder triangle(long id, long claimedVertices) {
        ByteBuffer data = ByteBuffer.allocate(72)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(24, 2)
                .putFloat(52, 1);
        return document(
                43,
                "" + id,
                "Mesh",
                "serializedVersion: 10|m_SubMeshes:|- firstByte: 0|  indexCount: 3|  topology: 0|m_IndexFormat: 0|m_IndexBuffer: 000001000200|m_VertexData:|  m_VertexCount: "
                        + claimedVertices
                        + "|  m_Channels:|  - stream: 0|    offset: 0|    format: 0|    dimension: 3|  - stream: 0|    offset: 12|    format: 0|    dimension: 3|  _typelessdata: "
                        + HexFormat.of().formatHex(data.array()));
    }

    public Path save(Path project, String name) throws IOException {
        return save(project, name, text.toString(), "");
    }

    public static Path save(Path project, String name, String content, String settings) throws IOException {
        Path assets = Files.createDirectories(project.resolve("Assets"));
        Files.writeString(
                Files.createDirectories(project.resolve("ProjectSettings")).resolve("TagManager.asset"),
                new UnityFileBuilder()
                        .document(
                                78,
                                "1",
                                "TagManager",
                                "layers:|- Default" + "|- ".repeat(7) + "|- Wall|- Player|- Enemy")
                        .text);
        Files.writeString(
                assets.resolve(name + ".meta"), "fileFormatVersion: 2\nguid: " + guid(name) + "\n" + settings);
        return Files.writeString(assets.resolve(name), content);
    }

    /** Changes a file as a colleague would in Unity. */
    public static void change(Path file, String from, String to) throws IOException {
        assertThat(Files.readString(file)).contains(from);
        Files.writeString(file, Files.readString(file).replace(from, to));
    }

    /** A guard, and a gate that spawns a variant of the player's prefab. A third prefab is no player. */
    public static Path levelWithoutPlayer(Path project) throws IOException {
        save(project, "Watch.cs", "", "");
        new UnityFileBuilder()
                .object(10, "Hero", 0, "9 9 9", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .box(12, 10, "1 1 1")
                .component(195, 13, "NavMeshAgent", 10, "m_Radius: 0.4|m_Speed: 2.5|m_AngularSpeed: 180")
                .save(project, "Hero.prefab");
        new UnityFileBuilder().instance(500, "Hero.prefab", 0, List.of()).save(project, "Rogue.prefab");
        new UnityFileBuilder()
                .object(10, "Crate", 0, "0 0 0")
                .box(12, 10, "1 1 1")
                .save(project, "Crate.prefab");
        return new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0")
                .script(12, 10, "Watch", CONE_FIELDS)
                .object(20, "Gate", 0, "0 0 5")
                .script(22, 20, "Spawner", "who: " + asset(510, "Rogue.prefab"))
                .save(project, "Gatehouse.unity");
    }

    /** A yard with a floor, walls, a player, a lamp with a well-known script, and two guards from one prefab. */
    public static Path yard(Path project) throws IOException {
        save(project, "FieldOfView.cs", "", "");
        save(project, "Sentry.cs", "", "");
        new UnityFileBuilder()
                .object(10, "Guard", 0, "0 0 0", "0 0 0 1", "1 1 1", "m_Layer: 10")
                .component(
                        136,
                        12,
                        "CapsuleCollider",
                        10,
                        "m_Radius: 0.3|m_Height: 1.8|m_Direction: 1|m_Center: {x: 0, y: 0.9, z: 0}")
                .component(195, 13, "NavMeshAgent", 10, "m_Radius: 0.4|m_Speed: 2.5|m_AngularSpeed: 180")
                .script(
                        14,
                        10,
                        "Sentry",
                        "sightRange: 9|attackRange: 1.5|sightHalfAngle: 35|eye: {fileID: 21}|player: {fileID: 0}|waypoints: []|wallMask:|  serializedVersion: 2|  m_Bits: 256")
                .object(20, "Head", 10, "0 1.6 0")
                .save(project, "Guard.prefab");
        return new UnityFileBuilder()
                .object(100, "Floor", 0, "0 0 0", "0 0 0 1", "2 1 2", "m_Layer: 0")
                .meshCollider(102, 100, "{fileID: 10209, guid: 0000000000000000e000000000000000, type: 0}")
                .object(110, "Wall", 0, "0 1.5 2", "0 0 0 1", "1 1 1", "m_Layer: 8")
                .box(112, 110, "5 3 0.4")
                .object(120, "Crate", 0, "-4 0.75 -2", "0 0 0 1", "1 1 1", "m_Layer: 8")
                .box(122, 120, "1.5 1.5 1.5")
                .object(130, "Player", 0, "-7 1 0.5", "0 0 0 1", "1 1 1", "m_Layer: 9|m_TagString: Player")
                .component(143, 132, "CharacterController", 130, "m_Height: 2|m_Radius: 0.4")
                .object(140, "Lamp", 0, "8 2 8", "0 0.9238795 0 -0.38268343", "1 1 1", "m_Layer: 0")
                .script(142, 140, "FieldOfView", CONE_FIELDS)
                .object(150, "Route", 0, "1 0 0", "0 0.70710677 0 0.70710677", "2 2 2", "m_Layer: 0")
                .object(160, "A", 150, "3 0 2")
                .object(170, "B", 150, "-3 0 2")
                .instance(
                        200,
                        "Guard.prefab",
                        0,
                        List.of(),
                        "10 m_Name North guard",
                        "11 m_LocalPosition.x -5",
                        "11 m_LocalPosition.z -6",
                        "14 player @131",
                        "14 waypoints.Array.size 2",
                        "14 waypoints.Array.data[0] @161",
                        "14 waypoints.Array.data[1] @171")
                .instance(300, "Guard.prefab", 0, List.of())
                .save(project, "Yard.unity");
    }
}
