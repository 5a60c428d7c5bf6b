package dev.sightline.io.gltf;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.SkippedItem;
import dev.sightline.io.gltf.GltfBodies.Attached;
import dev.sightline.io.gltf.GltfBodies.NodePhysics;
import dev.sightline.io.mesh.CollisionShapes;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Model;
import dev.sightline.io.mesh.ShapeMeshes;
import dev.sightline.scene.Collider;
import dev.sightline.scene.ImportNote;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;

/** Places the collision shapes of a glTF file on its nodes, and finds the drawn meshes that they stand for. */
final class GltfPhysics {
    /** How far an infinite plane reaches beyond the rest of the level, in the file's units. */
    private static final double PLANE_MARGIN = 10;

    /** A node's extensions, and the shear that its transform could not hold. */
    record Origin(GltfValue extensions, Optional<Matrix3d> shear) {}

    private final GltfContainer container;
    private final ShapeMeshes tessellator;
    private final List<Model.Node> nodes;
    private final List<Pose> poses;
    private final Map<Integer, Origin> origins;
    private final List<CollisionShapes.Shape> shapes = new ArrayList<>();
    private final List<CollisionShapes.Remark> remarks = new ArrayList<>();
    private final Map<Collider, Mesh> tessellated = new HashMap<>();
    private final Map<Integer, NodePhysics> physics = new HashMap<>();

    /** For each node, the nearest body at or above it, or else the nearest node with a shape, or else -1. */
    private final int[] owners;

    private Optional<Aabb> levelBounds = Optional.empty();
    private long triangles;

    /** The origins are keyed by the index in the model. A GPU instance has none, and so it has no shapes. */
    GltfPhysics(GltfContainer container, Model model, Map<Integer, Origin> origins) {
        this.container = container;
        this.origins = origins;
        tessellator = new ShapeMeshes(container.file());
        nodes = model.nodes();
        poses = model.poses();
        owners = new int[nodes.size()];
    }

    /** {@code unread} names the extensions of the file that may hold shapes in some other form. */
    CollisionShapes read(GltfBodies bodies, List<String> unread, Progress progress) throws FileException {
        for (int node = 0; node < nodes.size(); node++) {
            progress.report((double) node / nodes.size());
            int inherited =
                    nodes.get(node).parent() < 0 ? -1 : owners[nodes.get(node).parent()];
            Optional<NodePhysics> body =
                    Optional.ofNullable(physics.get(inherited)).filter(NodePhysics::isBody);
            Origin origin = origins.get(node);
            owners[node] = origin == null ? -1 : inherited;
            if (origin != null && origin.extensions().isPresent()) {
                NodePhysics own = bodies.read(
                        origin.extensions(),
                        body.filter(NodePhysics::isTriggerBody).isPresent());
                physics.put(node, own);
                owners[node] = own.isBody() || (body.isEmpty() && !own.shapes().isEmpty()) ? node : inherited;
            }
        }
        // An infinite plane is sized to the other shapes, so it comes last.
        for (boolean infinite : new boolean[] {false, true}) {
            for (int node = 0; node < nodes.size(); node++) {
                for (Attached attached : shapesOf(node)) {
                    if (isInfinite(attached) == infinite) {
                        add(node, attached);
                    }
                }
            }
        }
        addFileRemarks(unread);
        return new CollisionShapes(List.copyOf(shapes), replacedMeshes(), List.copyOf(remarks));
    }

    private List<Attached> shapesOf(int node) {
        NodePhysics own = physics.get(node);
        return own == null ? List.of() : own.shapes();
    }

    private static boolean isInfinite(Attached attached) {
        return attached.geometry() instanceof GltfShapes.Plane plane
                && Double.isInfinite(plane.sizeX() + plane.sizeZ());
    }

    private void add(int node, Attached attached) throws FileException {
        String subject = (attached.trigger() ? "The trigger of " : "The collision shape of ") + nameOf(node);
        Optional<Matrix3d> shear = Optional.ofNullable(origins.get(node)).flatMap(Origin::shear);
        Mesh mesh;
        if (attached.geometry() instanceof GltfShapes.Unusable unusable) {
            remark(
                    node,
                    subject,
                    unusable.reason(),
                    attached.trigger() ? ImportNote.Kind.LEFT_OUT : ImportNote.Kind.LOST_SHAPE);
            return;
        } else if (poses.get(node).scale().maxComponent() == 0) {
            remark(node, subject, "Its scale of 0 turns it off.", ImportNote.Kind.INFORMATION);
            return;
        } else if (attached.geometry() instanceof GltfShapes.Primitive primitive) {
            if (shear.isEmpty() && keepsItsShape(primitive.collider(), poses.get(node))) {
                addShape(node, primitive.collider(), Optional.empty(), attached.trigger());
                return;
            }
            mesh = tessellated(primitive.collider());
        } else if (attached.geometry() instanceof GltfShapes.Plane plane) {
            Vec3 half = isInfinite(attached) ? reachOfLevel(node) : Vec3.ZERO;
            mesh = tessellator.plane(
                    Double.isFinite(plane.sizeX()) ? plane.sizeX() : 2 * half.x(),
                    Double.isFinite(plane.sizeZ()) ? plane.sizeZ() : 2 * half.z(),
                    plane.doubleSided());
            if (isInfinite(attached)) {
                remark(
                        node,
                        subject,
                        "It is an infinite plane, which here ends a little beyond the rest of the level.",
                        ImportNote.Kind.INFORMATION);
            }
        } else {
            mesh = ((GltfShapes.Triangles) attached.geometry()).mesh();
        }
        triangles += mesh.triangleCount();
        InputLimits.requireTriangles(container.file(), triangles);
        if (shear.isPresent()) {
            mesh = IndexedMeshBuilder.transformed(
                    container.file(), mesh, point -> Vec3.of(shear.get().transform(point.mutable())));
        }
        addShape(node, Collider.of(Collider.Type.MESH), Optional.of(mesh), attached.trigger());
    }

    private void addShape(int node, Collider collider, Optional<Mesh> mesh, boolean trigger) {
        shapes.add(new CollisionShapes.Shape(node, trigger ? collider.with(Collider.TRIGGER, true) : collider, mesh));
    }

    private Mesh tessellated(Collider primitive) throws FileException {
        Mesh mesh = tessellated.get(primitive);
        if (mesh == null) {
            mesh = tessellator.of(primitive);
            tessellated.put(primitive, mesh);
        }
        return mesh;
    }

    /** In glTF a transform stretches and shears a shape. A primitive collider follows Unity, where it does neither. */
    private static boolean keepsItsShape(Collider primitive, Pose pose) {
        Vec3 scale = primitive.is(Collider.Type.BOX)
                ? pose.signedScale()
                : pose.signs().times(pose.scale().maxComponent());
        return IntStream.range(0, 3)
                .allMatch(axis -> pose.worldOffset(Basis.WORLD.axis(axis))
                                .distance(pose.rotation().axis(axis).times(scale.get(axis)))
                        <= 1e-4 * Math.abs(scale.get(axis)));
    }

    /** How far the level reaches from a node along each of the node's axes, with a margin. */
    private Vec3 reachOfLevel(int node) {
        Aabb bounds = levelBounds.orElseGet(this::measureLevel);
        levelBounds = Optional.of(bounds);
        Pose pose = poses.get(node);
        Aabb local = Aabb.of(IntStream.range(0, 8)
                .mapToObj(
                        corner -> pose.localOffset(bounds.asBox().corner(corner).minus(pose.position()))
                                .abs())
                .toList());
        return local.max();
    }

    private Aabb measureLevel() {
        Aabb bounds = Aabb.of(poses.stream().map(Pose::position).toList());
        for (int node = 0; node < nodes.size(); node++) {
            bounds = bounds.union(boundsOf(nodes.get(node).mesh(), node));
        }
        for (CollisionShapes.Shape shape : shapes) {
            Collider collider = shape.collider();
            Pose pose = poses.get(shape.node());
            double radius = collider.is(Collider.Type.BOX)
                    ? collider.get(Collider.SIZE).times(pose.scale()).length() / 2
                    : pose.scale().x()
                            * (collider.is(Collider.Type.SPHERE)
                                    ? collider.get(Collider.RADIUS)
                                    : collider.get(Collider.HEIGHT) / 2);
            bounds = bounds.union(
                    shape.mesh().isPresent()
                            ? boundsOf(shape.mesh(), shape.node())
                            : Aabb.around(pose.position(), Vec3.ONE.times(radius)));
        }
        return bounds.expanded(PLANE_MARGIN);
    }

    private Aabb boundsOf(Optional<Mesh> mesh, int node) {
        return mesh.map(faces ->
                        MeshInstance.of(faces, poses.get(node), Vec3.ZERO).bounds())
                .orElse(Aabb.EMPTY);
    }

    /**
     * The nodes whose meshes a shape stands for: those that belong to a body with shapes, and those that have such a
     * body, with no mesh of its own, as a child. The latter is how Godot gives a mesh its collision. A body that has lost
     * a solid shape keeps its meshes, which are then the best guess at it.
     */
    private Set<Integer> replacedMeshes() {
        BitSet hasShape = new BitSet();
        BitSet hasSolid = new BitSet();
        BitSet hasLoss = new BitSet();
        BitSet replaced = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
            for (Attached attached : shapesOf(node)) {
                boolean isUsable = !(attached.geometry() instanceof GltfShapes.Unusable);
                hasShape.set(owners[node]);
                if (!attached.trigger()) {
                    (isUsable ? hasSolid : hasLoss).set(owners[node]);
                    replaced.set(node, isUsable);
                }
            }
        }
        BitSet hasMeshInSubtree = new BitSet();
        for (int node = nodes.size() - 1; node >= 0; node--) {
            int parent = nodes.get(node).parent();
            if (owners[node] >= 0 && hasShape.get(owners[node]) && !hasLoss.get(owners[node])) {
                replaced.set(node);
            }
            if (parent >= 0
                    && (hasMeshInSubtree.get(node) || nodes.get(node).mesh().isPresent())) {
                hasMeshInSubtree.set(parent);
            } else if (parent >= 0 && hasSolid.get(node) && !hasLoss.get(node)) {
                replaced.set(parent);
            }
        }
        return replaced.stream()
                .filter(node -> nodes.get(node).mesh().isPresent())
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    private void addFileRemarks(List<String> unread) {
        unread.forEach(name -> remark(
                -1,
                "The extension " + Phrases.quote(name),
                "Collision shapes in it cannot be read. Export them with the OMI or the KHR physics extensions.",
                ImportNote.Kind.LEFT_OUT));
        long moving = physics.values().stream().filter(NodePhysics::moves).count();
        if (moving > 0) {
            remark(
                    -1,
                    "The motion of " + Phrases.count(moving, "object"),
                    "Each stays where the file puts it.",
                    ImportNote.Kind.INFORMATION);
        }
        long filtered =
                physics.values().stream().filter(NodePhysics::isFiltered).count();
        if (filtered > 0) {
            remark(
                    -1,
                    "The collision filters of " + Phrases.count(filtered, "object"),
                    "They do not become layers. Use layer rules for shapes that the game's rays pass through.",
                    ImportNote.Kind.LEFT_OUT);
        }
    }

    private String nameOf(int node) {
        int owner = owners[node];
        return Phrases.quote(nodes.get(node).name())
                + (owner == node || owner < 0
                        ? ""
                        : " in " + Phrases.quote(nodes.get(owner).name()));
    }

    private void remark(int node, String subject, String reason, ImportNote.Kind kind) {
        remarks.add(new CollisionShapes.Remark(node, new SkippedItem(subject, reason).as(kind)));
    }
}
