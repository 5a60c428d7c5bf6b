package dev.sightline.io.link;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Mesh;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.heightmap.HeightmapFile;
import dev.sightline.io.level.SceneBuilder;
import dev.sightline.io.mesh.IndexedMeshBuilder;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.scene.Collider;
import dev.sightline.scene.ImportNote;
import dev.sightline.scene.Range;
import dev.sightline.text.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * Turns a game's collider into a scene's. A game gives any affine transform, and a scene has only a position, a rotation
 * and a scale. So a sheared shape, and a round one that is scaled unevenly, is baked into a mesh.
 */
final class ColliderConverter {
    private static final double TOLERANCE = 1e-5;

    /** The axes of a body that a game keeps turning drift a little. That is ignored up to this many metres. */
    private static final double MAX_DRIFT = 1e-3;

    /** A collider, with its transform relative to the game's entity. Only a mesh has a scale. */
    record Placed(Collider collider, Vec3 position, Vec3 angles, Vec3 scale) {
        /** Whether the game's entity can hold it itself, with the position as its centre. */
        boolean isOnlyOffset() {
            return angles.equals(Vec3.ZERO) && scale.equals(Vec3.ONE);
        }
    }

    private record Baked(GameShape shape, List<Vec3> axes) {}

    private final RecordedScene scene;
    private final Map<Baked, Mesh> baked = new HashMap<>();
    private final Map<Mesh, Double> radii = new HashMap<>();
    private final Set<Mesh> heightfields = new HashSet<>();
    private long triangles;
    private long heights;

    ColliderConverter(RecordedScene scene) {
        this.scene = scene;
    }

    /** The result is empty for a collider that blocks nothing, or that had to be left out with a note. */
    Optional<Placed> convert(GameCollider collider, GameEntity entity) {
        try {
            return place(
                    collider, Range.WORLD_LIMIT - entity.pose.position().abs().maxComponent());
        } catch (LinkException | FileException leftOut) {
            scene.note(ImportNote.of(
                    ImportNote.Kind.LOST_SHAPE,
                    "A collider of " + Phrases.quote(entity.name),
                    Objects.requireNonNull(leftOut.getMessage())));
            return Optional.empty();
        }
    }

    private Optional<Placed> place(GameCollider collider, double room) throws LinkException, FileException {
        GameShape shape = collider.shape();
        Matrix4x3d matrix = new Matrix4x3d(collider.transform());
        if (shape instanceof GameShape.Unusable unusable) {
            throw new LinkException(unusable.reason());
        } else if (shape instanceof GameShape.Triangles mesh) {
            matrix.mul(mesh.transform());
        } else if (shape instanceof GameShape.Primitive primitive) {
            matrix.translate(primitive.center().mutable());
        } else {
            return Optional.empty();
        }
        List<Vec3> axes = List.of(column(matrix, 0), column(matrix, 1), column(matrix, 2));
        Vec3 position = column(matrix, 3);
        Vec3 lengths =
                new Vec3(axes.get(0).length(), axes.get(1).length(), axes.get(2).length());
        double skew = matrix.determinant() / (lengths.x() * lengths.y() * lengths.z());
        if (!matrix.isFinite() || !(Math.abs(skew) > TOLERANCE)) {
            throw new LinkException("Its scale is zero, or its transform is not finite.");
        }
        if (!(position.length() + Math.max(1, lengths.maxComponent()) * radiusOf(shape) < room)) {
            throw new LinkException("It reaches beyond the limit of 100 km from the origin.");
        }
        position = SceneBuilder.rounded(position);
        if (!fits(
                shape,
                axes,
                lengths,
                Math.max(TOLERANCE, MAX_DRIFT / 2 / (lengths.maxComponent() * radiusOf(shape))))) {
            return Optional.of(new Placed(colliderOf(bake(shape, axes)), position, Vec3.ZERO, Vec3.ONE));
        }
        Vec3 forward = axes.get(2).normalised();
        Vec3 right = axes.get(1).cross(forward).normalised();
        Vec3 angles = Quaternions.eulerAngles(new Basis(right, forward.cross(right), forward));
        if (shape instanceof GameShape.Triangles mesh) {
            Vec3 scale = new Vec3(Math.signum(skew) * tidy(lengths.x()), tidy(lengths.y()), tidy(lengths.z()));
            return Optional.of(new Placed(colliderOf(mesh.mesh()), position, angles, scale));
        }
        return Optional.of(
                new Placed(scaled(((GameShape.Primitive) shape).collider(), lengths), position, angles, Vec3.ONE));
    }

    /** Whether a collider differs only by drift from one that has been converted. */
    boolean isNearlyEqual(GameCollider converted, GameCollider other) {
        if (!converted.equals(new GameCollider(
                other.shape(), converted.transform(), other.name(), other.layers(), other.trigger()))) {
            return false;
        }
        double reach = converted.shape() instanceof GameShape.Triangles listed
                ? radiusOf(listed) + column(listed.transform(), 3).length()
                : radiusOf(converted.shape());
        return IntStream.range(0, 4)
                .allMatch(i ->
                        column(converted.transform(), i).distance(column(other.transform(), i)) * (i < 3 ? reach : 1)
                                <= MAX_DRIFT);
    }

    private static Vec3 column(Matrix4x3dc matrix, int index) {
        return Vec3.of(matrix.getColumn(index, new Vector3d()));
    }

    /** Rounds to the six digits that a float is good for, so that a scale of 1 or a radius of 0.4 reads as that. */
    private static double tidy(double length) {
        return Math.max(
                ShapeReader.MIN_LENGTH,
                new BigDecimal(length).round(new MathContext(6)).doubleValue());
    }

    /** Whether a rotation and a scale can stand for the axes. */
    private static boolean fits(GameShape shape, List<Vec3> axes, Vec3 lengths, double tolerance) {
        boolean isRound = shape instanceof GameShape.Primitive primitive
                && !primitive.collider().is(Collider.Type.BOX);
        return IntStream.range(0, 3).allMatch(i -> {
            int next = (i + 1) % 3;
            return Math.abs(axes.get(i).dot(axes.get(next))) <= tolerance * lengths.get(i) * lengths.get(next)
                    && lengths.get(i) > 1e-5
                    && lengths.get(i) < 1e5
                    && (!isRound || Math.abs(lengths.get(i) / lengths.get(next) - 1) <= tolerance);
        });
    }

    private static Collider scaled(Collider primitive, Vec3 lengths) {
        if (primitive.is(Collider.Type.BOX)) {
            Vec3 size = primitive.get(Collider.SIZE).times(lengths);
            return primitive.with(Collider.SIZE, new Vec3(tidy(size.x()), tidy(size.y()), tidy(size.z())));
        }
        Collider round = primitive.with(Collider.RADIUS, tidy(primitive.get(Collider.RADIUS) * lengths.y()));
        return round.has(Collider.HEIGHT)
                ? round.with(Collider.HEIGHT, tidy(round.get(Collider.HEIGHT) * lengths.y()))
                : round;
    }

    /** How far the shape reaches from the origin of its collider or its mesh. */
    private double radiusOf(GameShape shape) {
        if (shape instanceof GameShape.Triangles listed) {
            return radii.computeIfAbsent(
                    listed.mesh(),
                    mesh -> IntStream.range(0, mesh.vertexCount())
                            .mapToDouble(i -> mesh.vertex(i).length())
                            .max()
                            .orElse(0));
        }
        Collider primitive = ((GameShape.Primitive) shape).collider();
        return primitive.is(Collider.Type.BOX)
                ? primitive.get(Collider.SIZE).length() / 2
                : Math.max(
                        primitive.get(Collider.RADIUS),
                        primitive.getIfSet(Collider.HEIGHT).orElse(0.0) / 2);
    }

    private Mesh bake(GameShape shape, List<Vec3> axes) throws FileException {
        Baked key = new Baked(shape, axes);
        Mesh mesh = baked.get(key);
        if (mesh == null) {
            mesh = IndexedMeshBuilder.transformed(
                    "A shape",
                    shape instanceof GameShape.Triangles listed
                            ? listed.mesh()
                            : ShapeReader.TESSELLATOR.of(((GameShape.Primitive) shape).collider()),
                    point -> axes.get(0)
                            .times(point.x())
                            .plusScaled(axes.get(1), point.y())
                            .plusScaled(axes.get(2), point.z()));
            baked.put(key, mesh);
        }
        return mesh;
    }

    /** Counts as a scene that is being opened does, so that the saved recording can be opened. */
    private Collider colliderOf(Mesh mesh) throws FileException {
        if (mesh.heightfield().isEmpty()) {
            InputLimits.requireTriangles("The recording", triangles + mesh.triangleCount());
            triangles += mesh.triangleCount();
        } else if (!heightfields.contains(mesh)) {
            HeightmapFile.requireHeights("The recording", heights + mesh.vertexCount());
            heights += mesh.vertexCount();
            heightfields.add(mesh);
        }
        return scene.colliderOf(mesh);
    }
}
