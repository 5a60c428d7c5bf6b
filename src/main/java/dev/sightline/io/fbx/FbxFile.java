package dev.sightline.io.fbx;

import dev.sightline.geometry.Mesh;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.mesh.Model;
import dev.sightline.scene.ImportNote;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the nodes of an FBX 7 file, binary or text, and places them as Unity's importer does. */
public final class FbxFile {
    /**
     * The settings of Unity's importer that move vertices and nodes.
     *
     * @param useFileScale whether the file's own unit is converted to metres
     */
    public record Settings(double scale, boolean useFileScale, boolean bakeAxisConversion) {
        public static final Settings DEFAULTS = new Settings(1, true, false);
    }

    private static final int FIRST_VERSION = 7000;

    private FbxFile() {}

    /** The nodes, each parent before its children. No mesh is decoded. */
    public static List<FbxNode> readNodes(Path file, Settings settings) throws FileException {
        byte[] bytes = InputLimits.readAllBytes(file);
        FbxRecord root = BinaryParser.accepts(bytes) ? BinaryParser.parse(file, bytes) : TextParser.parse(file, bytes);
        return FbxHierarchy.nodesOf(file, root, settings);
    }

    static void requireVersion(Path file, long version) throws FileException {
        if (version < FIRST_VERSION) {
            throw version < 1000
                    ? FbxRecord.damaged(file, "it has no valid version number")
                    : FileException.of(
                            file,
                            "it is in the old format FBX " + version / 1000
                                    + ", and only FBX 7 can be read. Export it again as FBX 2011 or later, for instance with Unity's FBX Exporter package.");
        }
    }

    /** The whole model with all its meshes, under Unity's default settings. */
    public static Model read(Path file, Progress progress) throws FileException {
        List<FbxNode> nodes = readNodes(file, Settings.DEFAULTS);
        long statedSize = nodes.stream()
                .flatMap(node -> node.mesh().stream())
                .distinct()
                .mapToLong(mesh -> Math.min(mesh.statedSize(), Integer.MAX_VALUE))
                .sum();
        InputLimits.requireTriangles(file, statedSize);
        Map<FbxMesh, Optional<Mesh>> decoded = new HashMap<>();
        List<Model.Node> placed = new ArrayList<>();
        List<SkippedItem> skipped = new ArrayList<>();
        long triangles = 0;
        for (FbxNode node : nodes) {
            if (node.mesh().isPresent() && !decoded.containsKey(node.mesh().get())) {
                Progress stage = progress.stage(
                        (double) placed.size() / nodes.size(), (double) (placed.size() + 1) / nodes.size());
                decoded.put(node.mesh().get(), node.mesh().get().decode(stage));
            }
            Optional<Mesh> mesh = node.mesh().flatMap(source -> decoded.getOrDefault(source, Optional.empty()));
            triangles += mesh.map(Mesh::triangleCount).orElse(0);
            InputLimits.requireTriangles(file, triangles);
            placed.add(new Model.Node(
                    node.name(), node.parent(), node.position(), node.rotation(), node.scale(), mesh, node.name()));
            whatIsLost(node, mesh.isPresent()).ifPresent(skipped::add);
        }
        if (triangles == 0) {
            throw FileException.of(
                    file, "it has no faces, so nothing in it could block sight. Export the level as polygon meshes.");
        }
        return new Model(List.copyOf(placed), List.copyOf(skipped));
    }

    private static Optional<SkippedItem> whatIsLost(FbxNode node, boolean hasFaces) {
        String name = Phrases.quote(node.name());
        if (node.kind() == FbxNode.Kind.CURVED_SURFACE) {
            return Optional.of(
                    new SkippedItem("The NURBS surface " + name, "Only polygons are read. Convert it before exporting.")
                            .as(ImportNote.Kind.LOST_SHAPE));
        }
        if (node.kind() == FbxNode.Kind.DEFORMED_MESH) {
            return Optional.of(new SkippedItem(
                    "The skin and blend shapes of " + name,
                    "It comes in at rest, without its bones' pose. Apply the pose before exporting."));
        }
        return node.mesh().isPresent() && !hasFaces
                ? Optional.of(new SkippedItem("The mesh of " + name, "Only faces with an area can block sight."))
                : Optional.empty();
    }
}
