package dev.sightline.io.unity.navmesh;

import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.io.unity.text.Property;
import dev.sightline.io.unity.text.UnityDocument;
import dev.sightline.io.unity.text.UnityFile;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A baked navmesh as its asset holds it. Its off-mesh links and height meshes are not read. Immutable. */
public final class NavMeshData {
    private static final String SETTINGS = "m_NavMeshBuildSettings";
    private static final String SETTINGS_BEFORE_UNITY_5_6 = "m_NavMeshParams";

    private final BakeSettings settings;
    private final Pose bakedPose;
    private final List<NavMeshTile> tiles;

    private NavMeshData(BakeSettings settings, Pose bakedPose, List<NavMeshTile> tiles) {
        this.settings = settings;
        this.bakedPose = bakedPose;
        this.tiles = tiles;
    }

    public static NavMeshData read(UnityFile file, UnityDocument document) throws FileException {
        Map<String, Property> values = file.readFully(
                document, Set.of(SETTINGS, SETTINGS_BEFORE_UNITY_5_6, "m_Position", "m_Rotation", "m_AgentTypeID"));
        OptionalDouble radius = setting(values, "Radius");
        OptionalDouble height = setting(values, "Height");
        OptionalDouble climb = setting(values, "Climb");
        if (radius.isEmpty() || height.isEmpty() || climb.isEmpty()) {
            throw FileException.of(
                    file.path(), "it lacks the agent's radius, height or climb. Bake it again in Unity.");
        }
        Vec3 axis = vector(values, "m_Rotation");
        Vec3 angles = Quaternions.eulerAngles(Quaternions.toBasis(
                axis.x(), axis.y(), axis.z(), number(values, "m_Rotation.w").orElse(1)));
        return new NavMeshData(
                new BakeSettings(
                        (int) number(values, "m_AgentTypeID").orElse(0),
                        radius.getAsDouble(),
                        height.getAsDouble(),
                        // An asset that Unity upgraded from before 5.6 has a slope of 0.
                        setting(values, "Slope").stream()
                                .filter(slope -> slope > 0)
                                .findFirst(),
                        climb.getAsDouble()),
                Pose.ORIGIN.child(vector(values, "m_Position"), angles, Vec3.ONE),
                readTiles(file, document));
    }

    private static List<NavMeshTile> readTiles(UnityFile file, UnityDocument document) throws FileException {
        Map<String, NavMeshTile> tiles = new LinkedHashMap<>();
        file.scan(document, Set.of("m_NavMeshTiles"), (path, property) -> {
            if (path.endsWith(".m_MeshData") && !property.text().isEmpty()) {
                tiles.put(
                        path,
                        parseTile(property.text())
                                .orElseThrow(
                                        () -> FileException.of(
                                                file.path(),
                                                "one of its tiles is damaged, or in a format that is not known. Bake it again in Unity.")));
            }
        });
        return new ArrayList<>(tiles.values());
    }

    private static Optional<NavMeshTile> parseTile(String hex) {
        try {
            return NavMeshTile.of(HexFormat.of().parseHex(hex));
        } catch (IllegalArgumentException notHex) {
            return Optional.empty();
        }
    }

    private static OptionalDouble setting(Map<String, Property> values, String name) {
        OptionalDouble value = number(values, SETTINGS + ".agent" + name);
        return value.isPresent() ? value : number(values, SETTINGS_BEFORE_UNITY_5_6 + ".walkable" + name);
    }

    private static OptionalDouble number(Map<String, Property> values, String path) {
        return values.getOrDefault(path, Property.of("")).number().stream()
                .filter(Double::isFinite)
                .findFirst();
    }

    private static Vec3 vector(Map<String, Property> values, String path) {
        return new Vec3(
                number(values, path + ".x").orElse(0),
                number(values, path + ".y").orElse(0),
                number(values, path + ".z").orElse(0));
    }

    public BakeSettings settings() {
        return settings;
    }

    /** Where it was when it was baked. Its tiles are relative to this. */
    public Pose bakedPose() {
        return bakedPose;
    }

    public int polygonCount() {
        return tiles.stream().mapToInt(NavMeshTile::polygonCount).sum();
    }

    /** The polygons in world space, for the navmesh at this pose. */
    public Stream<NavPolygon> polygons(Pose pose) {
        return tiles.stream()
                .flatMap(tile -> IntStream.range(0, tile.polygonCount()).mapToObj(i -> tile.polygon(i, pose)));
    }
}
