package dev.sightline.io.fbx;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Builds the tree of nodes from a file's objects and connections. A connection ties a Model to its parent, a Geometry to
 * each Model that shows it, and a Deformer to its Geometry.
 */
final class FbxHierarchy {
    private static final long SCENE_ROOT = 0;
    private static final Set<String> CURVED_SURFACES = Set.of("Nurb", "NurbsSurface", "TrimNurbsSurface", "Patch");

    private record MeshKey(long geometry, FbxTransform.VertexTransform transform) {}

    private final Path file;
    private final AxisConversion conversion;
    private final Optional<FbxRecord> template;
    private final Map<Long, FbxRecord> objects = new HashMap<>();
    private final Map<Long, List<Long>> children = new HashMap<>();
    private final Map<Long, Long> geometryByModel = new HashMap<>();
    private final Set<Long> deformedGeometries = new HashSet<>();
    private final Set<Long> attached = new HashSet<>();
    private final Map<MeshKey, FbxMesh> meshes = new HashMap<>();
    private final List<FbxNode> nodes = new ArrayList<>();

    private FbxHierarchy(Path file, FbxRecord root, FbxFile.Settings settings) throws FileException {
        this.file = file;
        conversion = AxisConversion.of(
                file, new FbxProperties(file, Optional.empty(), root.first("GlobalSettings")), settings);
        template = root.all("Definitions")
                .flatMap(definitions -> definitions.all("ObjectType"))
                .filter(type -> type.text(0).equals("Model"))
                .flatMap(type -> type.all("PropertyTemplate"))
                .findFirst();
        for (FbxRecord object : section(root, "Objects")) {
            objects.put(idIn(object, 0), object);
        }
        for (FbxRecord connection : section(root, "Connections")) {
            connect(idIn(connection, 1), idIn(connection, 2));
        }
    }

    /** The nodes in depth-first order. A Model that is not connected to the scene is no part of it. */
    static List<FbxNode> nodesOf(Path file, FbxRecord root, FbxFile.Settings settings) throws FileException {
        FbxHierarchy hierarchy = new FbxHierarchy(file, root, settings);
        hierarchy.addChildren(SCENE_ROOT, -1, Vec3.ZERO, 1);
        return List.copyOf(hierarchy.nodes);
    }

    private List<FbxRecord> section(FbxRecord root, String name) throws FileException {
        return root.first(name)
                .orElseThrow(
                        () -> FbxRecord.damaged(file, "it has no " + name + " section, so it seems to be cut short"))
                .children();
    }

    private long idIn(FbxRecord record, int index) throws FileException {
        return record.value(index, Long.class)
                .orElseThrow(() -> FbxRecord.damaged(file, "an object or a connection has no id"));
    }

    private void connect(long source, long destination) {
        String sourceType = typeOf(source);
        String destinationType = typeOf(destination);
        if (sourceType.equals("Model") && (destination == SCENE_ROOT || destinationType.equals("Model"))) {
            // A node keeps its first parent, so no cycle can be reached from the root.
            if (source != SCENE_ROOT && attached.add(source)) {
                children.computeIfAbsent(destination, first -> new ArrayList<>())
                        .add(source);
            }
        } else if (sourceType.equals("Geometry") && destinationType.equals("Model")) {
            geometryByModel.putIfAbsent(destination, source);
        } else if (sourceType.equals("Deformer") && destinationType.equals("Geometry")) {
            deformedGeometries.add(destination);
        }
    }

    private String typeOf(long id) {
        FbxRecord object = objects.get(id);
        return object == null ? "" : object.name();
    }

    private FbxRecord object(long id) {
        return requireNonNull(objects.get(id));
    }

    private void addChildren(long parentId, int parent, Vec3 parentOrigin, int depth) throws FileException {
        Basis before = parent < 0 ? conversion.topRotation() : Basis.WORLD;
        for (long id : children.getOrDefault(parentId, List.of())) {
            InputLimits.requireDepth(file, depth);
            InputLimits.requireEntities(file, nodes.size() + 1L);
            FbxRecord model = object(id);
            FbxTransform transform = FbxTransform.of(new FbxProperties(file, template, Optional.of(model)));
            String name = nameOf(model);
            Optional<Long> geometry = Optional.ofNullable(geometryByModel.get(id));
            Optional<FbxMesh> mesh = geometry.flatMap(found -> meshOf(found, name, transform));
            nodes.add(new FbxNode(
                    name,
                    parent,
                    kindOf(model, geometry, mesh.isPresent()),
                    asFloats(
                            conversion.point(before.toWorld(transform.position().minus(parentOrigin)))),
                    Quaternions.eulerAngles(conversion.rotation(before.times(transform.rotation()))),
                    asFloats(conversion.scale(transform.scale())),
                    mesh));
            addChildren(id, nodes.size() - 1, transform.vertices().origin(), depth + 1);
        }
    }

    /** A binary file has the name, a zero byte, a one and the class. A text file has {@code Model::} and the name. */
    private static String nameOf(FbxRecord model) {
        String text = model.text(1);
        int end = text.indexOf('\0');
        return end >= 0 ? text.substring(0, end) : text.replaceFirst("^Model::", "");
    }

    /** Nodes share a mesh if they show one Geometry with the same pivot and geometric transform. */
    private Optional<FbxMesh> meshOf(long geometry, String name, FbxTransform transform) {
        return array(geometry, "Vertices")
                .flatMap(vertices -> array(geometry, "PolygonVertexIndex")
                        .map(corners -> meshes.computeIfAbsent(
                                new MeshKey(geometry, transform.vertices()),
                                key -> new FbxMesh(file, name, vertices, corners, key.transform(), conversion))));
    }

    private Optional<FbxArray> array(long geometry, String name) {
        return object(geometry).first(name).flatMap(record -> record.value(0, FbxArray.class));
    }

    private FbxNode.Kind kindOf(FbxRecord model, Optional<Long> geometry, boolean hasMesh) {
        if (hasMesh) {
            return geometry.filter(deformedGeometries::contains).isPresent()
                    ? FbxNode.Kind.DEFORMED_MESH
                    : FbxNode.Kind.MESH;
        }
        return switch (model.text(2)) {
            case "Limb", "LimbNode", "Root" -> FbxNode.Kind.BONE;
            case "Camera" -> FbxNode.Kind.CAMERA;
            case "Light" -> FbxNode.Kind.LIGHT;
            default -> CURVED_SURFACES.contains(model.text(2)) ? FbxNode.Kind.CURVED_SURFACE : FbxNode.Kind.EMPTY;
        };
    }

    /** Unity holds floats, and the shortest decimal of each keeps the scene file readable: 0.1 and not 0.10000000149. */
    private static Vec3 asFloats(Vec3 vector) {
        return new Vec3(asFloat(vector.x()), asFloat(vector.y()), asFloat(vector.z()));
    }

    private static double asFloat(double number) {
        return Math.abs(number) < 1e-12
                ? 0
                : Float.isFinite((float) number) ? Double.parseDouble(Numbers.exactFloat((float) number)) : number;
    }
}
