package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.Node;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.mesh.ConvexHull;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.ShapeMeshes;
import dev.sightline.scene.Collider;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the geometry of collision shapes, in every form that the OMI and KHR extensions have had, once for each. */
final class GltfShapes {
    /** The two families have different defaults. */
    enum Family {
        OMI,
        KHR
    }

    sealed interface Geometry {}

    record Primitive(Collider collider) implements Geometry {}

    record Triangles(Mesh mesh) implements Geometry {}

    /** A size is infinite where the file gives none. */
    record Plane(double sizeX, double sizeZ, boolean doubleSided) implements Geometry {}

    record Unusable(String reason) implements Geometry {}

    private static final Geometry NO_SIZE = new Unusable("It has no size.");
    private static final Geometry NO_FACES = new Unusable("Its mesh is missing, or has no faces.");

    private final GltfContainer container;
    private final GltfMeshes meshes;
    private final ShapeMeshes tessellator;
    private final Map<String, Geometry> byPath = new HashMap<>();
    private final Map<Integer, Optional<Mesh>> byNode = new HashMap<>();
    private final Map<Mesh, Mesh> hulls = new HashMap<>();

    /** Counts what was merged, since any number of colliders may each name a part of one large subtree. */
    private long mergedTriangles;

    GltfShapes(GltfContainer container, GltfMeshes meshes) {
        this.container = container;
        this.meshes = meshes;
        tessellator = new ShapeMeshes(container.file());
    }

    Geometry of(GltfValue shape, Family family) throws FileException {
        Geometry geometry = byPath.get(shape.path());
        if (geometry == null) {
            geometry = read(shape, family);
            byPath.put(shape.path(), geometry);
        }
        return geometry;
    }

    private Geometry read(GltfValue shape, Family family) throws FileException {
        String type = shape.get("type").text();
        // The oldest OMI shapes have their values beside the type, and not in an object that is named after it.
        GltfValue values = family == Family.OMI ? shape.get(type).or(shape) : shape.get(type);
        return switch (type) {
            case "box" -> box(values.get("size"));
            case "sphere" -> sphere(values.get("radius").length(0.5));
            case "capsule", "cylinder" ->
                round(type.equals("capsule"), values, family, values.path().equals(shape.path()));
            case "plane" -> plane(values);
            case "convex", "hull" -> ofMesh(values.get("mesh"), true);
            case "trimesh", "mesh" ->
                ofMesh(values.get("mesh"), values.get("convexHull").flag());
            case "" ->
                new Unusable("The file gives it no type, as Godot does for a height map or a world boundary."
                        + " Give the body a box or a trimesh shape, and export it again.");
            default ->
                new Unusable("Its type, " + Phrases.quote(type)
                        + ", cannot be read. Give the body a box or a mesh shape, and export it again.");
        };
    }

    private static Geometry box(GltfValue size) throws FileException {
        Vec3 sides = Vec3.ONE;
        if (size.isPresent()) {
            List<GltfValue> items = size.items();
            if (items.size() != 3 || !items.stream().allMatch(GltfValue::isPresent)) {
                throw size.invalid("three numbers");
            }
            sides = new Vec3(
                    items.get(0).length(0), items.get(1).length(0), items.get(2).length(0));
        }
        return sides.x() * sides.y() * sides.z() == 0
                ? NO_SIZE
                : new Primitive(Collider.of(Collider.Type.BOX).with(Collider.SIZE, sides));
    }

    private static Geometry sphere(double radius) {
        return radius == 0
                ? NO_SIZE
                : new Primitive(Collider.of(Collider.Type.SPHERE).with(Collider.RADIUS, radius));
    }

    private static Geometry plane(GltfValue values) throws FileException {
        double sizeX = values.get("sizeX").length(Double.POSITIVE_INFINITY);
        double sizeZ = values.get("sizeZ").length(Double.POSITIVE_INFINITY);
        return sizeX == 0 || sizeZ == 0
                ? NO_SIZE
                : new Plane(sizeX, sizeZ, values.get("doubleSided").flag());
    }

    /**
     * A capsule or a cylinder. An OMI capsule with one {@code radius}, which Godot writes, has its height from tip to
     * tip. One with a radius for each end has it between the centres of its caps, and so does every KHR capsule.
     */
    private Geometry round(boolean isCapsule, GltfValue values, Family family, boolean isOldest) throws FileException {
        GltfValue bottomValue = values.get("radiusBottom");
        GltfValue topValue = values.get("radiusTop");
        double radius = values.get("radius").length(family == Family.OMI ? 0.5 : 0.25);
        double bottom = bottomValue.length(radius);
        double top = topValue.length(radius);
        boolean tipToTip = family == Family.OMI
                && !bottomValue.or(topValue).isPresent()
                && (isOldest || values.get("radius").isPresent());
        double height = values.get("height").length(family == Family.KHR ? 0.5 : isCapsule && !tipToTip ? 1 : 2);
        if (bottom + top == 0 || (!isCapsule && height == 0)) {
            return NO_SIZE;
        }
        if (!isCapsule) {
            return new Triangles(tessellator.cylinder(bottom, top, height));
        }
        if (bottom != top) {
            return new Triangles(tessellator.capsule(bottom, top, height));
        }
        double fullHeight = tipToTip ? height : Numbers.round(height + 2 * top, 9);
        return new Primitive(Collider.of(Collider.Type.CAPSULE)
                .with(Collider.RADIUS, top)
                .with(Collider.HEIGHT, Math.max(fullHeight, 2 * top)));
    }

    Geometry ofMesh(GltfValue index, boolean convex) throws FileException {
        OptionalInt mesh = index.index();
        return triangles(mesh.isPresent() ? meshes.mesh(mesh.getAsInt()) : Optional.empty(), convex);
    }

    /**
     * The meshes of a node and its descendants. The node's own transform is left out, because a collider may name the
     * very node that it is on.
     */
    Geometry ofNode(int index, boolean convex) throws FileException {
        if (!byNode.containsKey(index)) {
            Node node = container.itemAt(container.gltf().getNodes(), index, "node");
            if (node.getMesh() != null
                    && GltfContainer.orEmpty(node.getChildren()).isEmpty()) {
                byNode.put(index, meshes.mesh(node.getMesh()));
            } else {
                IndexedMeshBuilder builder = new IndexedMeshBuilder(container.file());
                merge(index, UnaryOperator.identity(), builder, new HashSet<>(), 0);
                byNode.put(index, builder.build());
            }
        }
        return triangles(byNode.getOrDefault(index, Optional.empty()), convex);
    }

    private void merge(
            @Nullable Integer index,
            UnaryOperator<Vec3> parent,
            IndexedMeshBuilder builder,
            Set<Integer> visited,
            int depth)
            throws FileException {
        Node node = container.visitNode(index, visited, depth);
        GltfTransform local = GltfTransform.of(container, node, index);
        UnaryOperator<Vec3> transform = depth == 0 ? parent : point -> parent.apply(local.apply(point));
        Optional<Mesh> mesh = node.getMesh() == null ? Optional.empty() : meshes.mesh(node.getMesh());
        mergedTriangles += mesh.map(Mesh::triangleCount).orElse(1);
        InputLimits.requireTriangles(container.file(), mergedTriangles);
        if (mesh.isPresent()) {
            builder.addMesh(mesh.get(), transform);
        }
        for (Integer child : GltfContainer.orEmpty(node.getChildren())) {
            merge(child, transform, builder, visited, depth + 1);
        }
    }

    Geometry hullOf(Geometry geometry) {
        return geometry instanceof Triangles faces ? triangles(Optional.of(faces.mesh()), true) : geometry;
    }

    private Geometry triangles(Optional<Mesh> mesh, boolean convex) {
        return mesh.<Geometry>map(faces -> new Triangles(convex ? hulls.computeIfAbsent(faces, ConvexHull::of) : faces))
                .orElse(NO_FACES);
    }
}
