package dev.sightline.io.gltf;

import dev.sightline.io.FileException;
import dev.sightline.io.gltf.GltfShapes.Family;
import dev.sightline.io.gltf.GltfShapes.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads what the physics extensions say about one node: whether it is a body, and which shapes it has. */
final class GltfBodies {
    private static final String OMI_BODY = "OMI_physics_body";
    private static final String OMI_SHAPE = "OMI_physics_shape";
    private static final String OMI_COLLIDER = "OMI_collider";
    private static final String KHR_BODY = "KHR_physics_rigid_bodies";
    private static final String KHR_OLD_BODY = "KHR_rigid_bodies";
    private static final String KHR_SHAPE = "KHR_implicit_shapes";
    private static final String KHR_OLD_SHAPE = "KHR_collision_shapes";

    static final List<String> EXTENSIONS =
            List.of(OMI_BODY, OMI_SHAPE, OMI_COLLIDER, KHR_BODY, KHR_OLD_BODY, KHR_SHAPE, KHR_OLD_SHAPE);

    record Attached(Geometry geometry, boolean trigger) {}

    /**
     * @param isBody whether it gathers the shapes of its descendants
     * @param isTriggerBody whether it makes those shapes triggers, as only the oldest OMI bodies do
     * @param moves whether the game may move it
     * @param isFiltered whether it names a collision filter
     */
    record NodePhysics(
            boolean isBody, boolean isTriggerBody, boolean moves, boolean isFiltered, List<Attached> shapes) {}

    private final GltfValue document;
    private final GltfShapes shapes;

    GltfBodies(GltfContainer container, GltfMeshes meshes) {
        document = new GltfValue(container, "extensions", container.gltf().getExtensions());
        shapes = new GltfShapes(container, meshes);
    }

    /** Reads a node's extensions. A file that has both families describes each shape twice, so only one is read. */
    NodePhysics read(GltfValue extensions, boolean inTriggerBody) throws FileException {
        GltfValue khr = extensions.get(KHR_BODY).or(extensions.get(KHR_OLD_BODY));
        GltfValue body = khr.or(extensions.get(OMI_BODY));
        List<Attached> attached = new ArrayList<>();
        boolean isCompound = false;
        boolean isFiltered = false;
        for (String role : List.of("collider", "trigger")) {
            GltfValue part = body.get(role);
            Geometry geometry = khr.isPresent() ? khrGeometry(part) : omiGeometry(part);
            if (geometry != null) {
                attached.add(new Attached(geometry, role.equals("trigger")));
            } else if (part.isPresent()) {
                isCompound = true;
            } else if (body.hasKey(role) && role.equals("trigger")) {
                attached.add(new Attached(
                        new GltfShapes.Unusable(
                                "The file does not say which shape it has, as Godot 4.6 does not for the"
                                        + " shapes of an Area3D. Add a trigger collider here if a sensor needs it."),
                        true));
            }
            isFiltered |= part.get("collisionFilter").index().isPresent();
        }
        GltfValue motion = body.get("motion");
        GltfValue typeValue = motion.get("type").or(body.get("type"));
        String type = typeValue.isPresent() ? typeValue.text() : motion.isPresent() ? "dynamic" : "";
        boolean isBody = isCompound || !type.isEmpty();
        boolean isTriggerBody = type.equals("trigger");
        if (attached.isEmpty()) {
            addOlderShape(extensions, isBody ? isTriggerBody : inTriggerBody, attached);
        }
        return new NodePhysics(
                isBody, isTriggerBody, !List.of("", "static", "trigger").contains(type), isFiltered, attached);
    }

    /** Before a body had a collider and a trigger, a node named its shape under the shapes' own extension. */
    private void addOlderShape(GltfValue extensions, boolean trigger, List<Attached> attached) throws FileException {
        for (String extension : List.of(OMI_SHAPE, OMI_COLLIDER)) {
            String noun = extension.equals(OMI_SHAPE) ? "shape" : "collider";
            GltfValue own = extensions.get(extension);
            boolean isNamed = own.get(noun).index().isPresent();
            if (isNamed || own.get("type").isPresent()) {
                GltfValue shape =
                        isNamed ? document.get(extension).get(noun + "s").itemNamedBy(own.get(noun)) : own;
                attached.add(new Attached(
                        shapes.of(shape, Family.OMI),
                        trigger || shape.get("isTrigger").flag()));
                return;
            }
        }
    }

    private @Nullable Geometry omiGeometry(GltfValue part) throws FileException {
        GltfValue index = part.get("shape");
        return index.index().isEmpty()
                ? null
                : shapes.of(document.get(OMI_SHAPE).get("shapes").itemNamedBy(index), Family.OMI);
    }

    private @Nullable Geometry khrGeometry(GltfValue part) throws FileException {
        // The earlier drafts have no geometry object, and name the shape in the collider itself.
        GltfValue geometry = part.get("geometry").or(part);
        boolean convex = geometry.get("convexHull").flag();
        OptionalInt node = geometry.get("node").index();
        if (geometry.get("shape").index().isPresent()) {
            GltfValue list =
                    document.get(KHR_SHAPE).or(document.get(KHR_OLD_SHAPE)).get("shapes");
            Geometry shape = shapes.of(list.itemNamedBy(geometry.get("shape")), Family.KHR);
            return convex ? shapes.hullOf(shape) : shape;
        } else if (node.isPresent()) {
            return shapes.ofNode(node.getAsInt(), convex);
        } else if (geometry.get("mesh").isPresent()) {
            return shapes.ofMesh(geometry.get("mesh"), convex);
        }
        return part.isPresent() && !part.get("nodes").isPresent()
                ? new GltfShapes.Unusable("It names no shape, node or mesh.")
                : null;
    }
}
