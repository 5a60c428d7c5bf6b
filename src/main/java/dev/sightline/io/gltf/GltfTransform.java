package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.Node;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.mesh.Quaternions;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A node's local transform in Sightline's axes. A sheared transform keeps only its position, and holds the rest as a
 * matrix in {@code shear}.
 */
record GltfTransform(Vec3 position, Basis rotation, Vec3 scale, Optional<Matrix3d> shear) {
    private static final double ORTHOGONALITY_TOLERANCE = 1e-5;

    static GltfTransform of(GltfContainer container, Node node, @Nullable Integer index) throws FileException {
        if (!(isValid(node.getMatrix(), 16)
                && isValid(node.getTranslation(), 3)
                && isValid(node.getRotation(), 4)
                && isValid(node.getScale(), 3))) {
            throw container.damaged("node " + index + " has a transform with a number that is missing or not finite");
        }
        float[] matrix = node.getMatrix();
        if (matrix != null) {
            return ofColumns(
                    GltfFile.mirrorX(vector(matrix, 12)),
                    GltfFile.mirrorX(vector(matrix, 0)).times(-1),
                    GltfFile.mirrorX(vector(matrix, 4)),
                    GltfFile.mirrorX(vector(matrix, 8)));
        }
        float[] quaternion = node.getRotation();
        return ofRightHanded(
                node.getTranslation() == null ? Vec3.ZERO : vector(node.getTranslation(), 0),
                quaternion == null ? Vec3.ZERO : vector(quaternion, 0),
                quaternion == null ? 1 : quaternion[3],
                node.getScale() == null ? Vec3.ONE : vector(node.getScale(), 0));
    }

    private static boolean isValid(float @Nullable [] numbers, int length) {
        return numbers == null
                || (numbers.length == length && IntStream.range(0, length).allMatch(i -> Float.isFinite(numbers[i])));
    }

    /** The transforms of the instances that {@code EXT_mesh_gpu_instancing} describes. */
    static List<GltfTransform> instances(GltfContainer container, Map<?, ?> attributes) throws FileException {
        Optional<GltfAccessor> positions = accessor(container, attributes.get("TRANSLATION"), 3);
        Optional<GltfAccessor> rotations = accessor(container, attributes.get("ROTATION"), 4);
        Optional<GltfAccessor> scales = accessor(container, attributes.get("SCALE"), 3);
        int count = Stream.of(positions, rotations, scales)
                .flatMap(Optional::stream)
                .mapToInt(GltfAccessor::count)
                .min()
                .orElse(1);
        InputLimits.requireEntities(container.file(), count);
        List<GltfTransform> copies = IntStream.range(0, count)
                .mapToObj(i -> ofRightHanded(
                        positions.map(accessor -> accessor.vector(i)).orElse(Vec3.ZERO),
                        rotations.map(accessor -> accessor.vector(i)).orElse(Vec3.ZERO),
                        rotations.map(accessor -> accessor.get(i, 3)).orElse(1.0),
                        scales.map(accessor -> accessor.vector(i)).orElse(Vec3.ONE)))
                .toList();
        if (copies.stream().anyMatch(copy -> !Double.isFinite(copy.position.length() + copy.scale.length()))) {
            throw container.damaged("an instance has a transform that is not finite");
        }
        return copies;
    }

    private static Optional<GltfAccessor> accessor(GltfContainer container, @Nullable Object index, int width)
            throws FileException {
        return index == null
                ? Optional.empty()
                : Optional.of(new GltfAccessor(
                        container, index instanceof Long id && id == id.intValue() ? id.intValue() : null, width));
    }

    private static Vec3 vector(float[] numbers, int first) {
        return new Vec3(numbers[first], numbers[first + 1], numbers[first + 2]);
    }

    private static GltfTransform ofRightHanded(Vec3 position, Vec3 axis, double w, Vec3 scale) {
        return new GltfTransform(
                shortestDecimal(GltfFile.mirrorX(position)),
                Quaternions.toBasis(axis.x(), -axis.y(), -axis.z(), w),
                shortestDecimal(scale),
                Optional.empty());
    }

    /** Converts each float to its shortest decimal, which is what the author typed: 0.1 and not 0.10000000149. */
    private static Vec3 shortestDecimal(Vec3 vector) {
        return new Vec3(shortestDecimal(vector.x()), shortestDecimal(vector.y()), shortestDecimal(vector.z()));
    }

    static double shortestDecimal(double number) {
        return Float.isFinite((float) number) ? Double.parseDouble(Numbers.exactFloat((float) number)) : number;
    }

    private static GltfTransform ofColumns(Vec3 position, Vec3 x, Vec3 y, Vec3 z) {
        double handedness = x.cross(y).dot(z) < 0 ? -1 : 1;
        Basis axes = new Basis(x.normalised().times(handedness), y.normalised(), z.normalised());
        if (axes.right().cross(axes.up()).distance(axes.forward()) < ORTHOGONALITY_TOLERANCE
                && Math.abs(axes.right().dot(axes.up())) < ORTHOGONALITY_TOLERANCE
                && z.length() > 0) {
            return new GltfTransform(
                    shortestDecimal(position),
                    axes,
                    shortestDecimal(new Vec3(handedness * x.length(), y.length(), z.length())),
                    Optional.empty());
        }
        return new GltfTransform(
                shortestDecimal(position),
                Basis.WORLD,
                Vec3.ONE,
                Optional.of(new Matrix3d(x.mutable(), y.mutable(), z.mutable())));
    }

    Vec3 apply(Vec3 point) {
        return position.plus(shear.map(matrix -> Vec3.of(matrix.transform(point.mutable())))
                .orElseGet(() -> rotation.toWorld(point.times(scale))));
    }

    /** This transform with its parent's shear matrix applied to it. */
    GltfTransform withParentShear(Matrix3d parentShear) {
        IntFunction<Vec3> column =
                axis -> Vec3.of(parentShear.transform(shear.map(matrix -> matrix.getColumn(axis, new Vector3d()))
                        .orElse(rotation.axis(axis).times(scale.get(axis)).mutable())));
        return ofColumns(
                Vec3.of(parentShear.transform(position.mutable())), column.apply(0), column.apply(1), column.apply(2));
    }
}
