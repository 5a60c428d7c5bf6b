package dev.sightline.io.gltf;

import de.javagl.jgltf.impl.v2.Node;
import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileRefusal;
import dev.sightline.io.Limits;
import dev.sightline.io.mesh.Turns;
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
record GltfPlacement(Vec3 position, Basis rotation, Vec3 scale, Optional<Matrix3d> shear) {
    private static final double SQUARE_ENOUGH = 1e-5;

    /** Returns empty if a number is missing or not finite. */
    static Optional<GltfPlacement> of(Node node) {
        if (!(isSound(node.getMatrix(), 16)
                && isSound(node.getTranslation(), 3)
                && isSound(node.getRotation(), 4)
                && isSound(node.getScale(), 3))) {
            return Optional.empty();
        }
        float[] matrix = node.getMatrix();
        if (matrix != null) {
            return Optional.of(ofColumns(
                    GltfFile.mirrored(vector(matrix, 12)),
                    GltfFile.mirrored(vector(matrix, 0)).times(-1),
                    GltfFile.mirrored(vector(matrix, 4)),
                    GltfFile.mirrored(vector(matrix, 8))));
        }
        float[] turn = node.getRotation();
        return Optional.of(mirrored(
                node.getTranslation() == null ? Vec3.ZERO : vector(node.getTranslation(), 0),
                turn == null ? Vec3.ZERO : vector(turn, 0),
                turn == null ? 1 : turn[3],
                node.getScale() == null ? Vec3.ONE : vector(node.getScale(), 0)));
    }

    private static boolean isSound(float @Nullable [] numbers, int length) {
        return numbers == null
                || (numbers.length == length && IntStream.range(0, length).allMatch(i -> Float.isFinite(numbers[i])));
    }

    /** The transforms of the instances that {@code EXT_mesh_gpu_instancing} describes. */
    static List<GltfPlacement> instances(GltfContainer container, Map<?, ?> attributes) throws FileRefusal {
        Optional<GltfValues> positions = values(container, attributes.get("TRANSLATION"), 3);
        Optional<GltfValues> turns = values(container, attributes.get("ROTATION"), 4);
        Optional<GltfValues> scales = values(container, attributes.get("SCALE"), 3);
        int count = Stream.of(positions, turns, scales)
                .flatMap(Optional::stream)
                .mapToInt(GltfValues::count)
                .min()
                .orElse(1);
        Limits.requireEntities(container.file(), count);
        List<GltfPlacement> copies = IntStream.range(0, count)
                .mapToObj(i -> mirrored(
                        positions.map(all -> all.vector(i)).orElse(Vec3.ZERO),
                        turns.map(all -> all.vector(i)).orElse(Vec3.ZERO),
                        turns.map(all -> all.get(i, 3)).orElse(1.0),
                        scales.map(all -> all.vector(i)).orElse(Vec3.ONE)))
                .toList();
        if (copies.stream().anyMatch(copy -> !Double.isFinite(copy.position.length() + copy.scale.length()))) {
            throw container.damaged("an instance has a transform that is not finite");
        }
        return copies;
    }

    private static Optional<GltfValues> values(GltfContainer container, @Nullable Object index, int width)
            throws FileRefusal {
        return index == null
                ? Optional.empty()
                : Optional.of(new GltfValues(container, index instanceof Integer whole ? whole : null, width));
    }

    private static Vec3 vector(float[] numbers, int first) {
        return new Vec3(numbers[first], numbers[first + 1], numbers[first + 2]);
    }

    private static GltfPlacement mirrored(Vec3 position, Vec3 axis, double w, Vec3 scale) {
        return new GltfPlacement(
                tidy(GltfFile.mirrored(position)),
                Turns.basis(axis.x(), -axis.y(), -axis.z(), w),
                tidy(scale),
                Optional.empty());
    }

    /** Converts each float to its shortest decimal, which is what the author typed: 0.1 and not 0.10000000149. */
    private static Vec3 tidy(Vec3 vector) {
        return new Vec3(tidy(vector.x()), tidy(vector.y()), tidy(vector.z()));
    }

    private static double tidy(double number) {
        return Float.isFinite((float) number) ? Double.parseDouble(Numbers.exactFloat((float) number)) : number;
    }

    private static GltfPlacement ofColumns(Vec3 position, Vec3 x, Vec3 y, Vec3 z) {
        double hand = x.cross(y).dot(z) < 0 ? -1 : 1;
        Basis axes = new Basis(x.unit().times(hand), y.unit(), z.unit());
        if (axes.right().cross(axes.up()).distance(axes.forward()) < SQUARE_ENOUGH
                && Math.abs(axes.right().dot(axes.up())) < SQUARE_ENOUGH
                && z.length() > 0) {
            return new GltfPlacement(
                    tidy(position), axes, tidy(new Vec3(hand * x.length(), y.length(), z.length())), Optional.empty());
        }
        return new GltfPlacement(
                tidy(position),
                Basis.WORLD,
                Vec3.ONE,
                Optional.of(new Matrix3d(x.mutable(), y.mutable(), z.mutable())));
    }

    /** This transform with its parent's shear matrix applied to it. */
    GltfPlacement under(Matrix3d outer) {
        IntFunction<Vec3> column = axis -> Vec3.of(outer.transform(shear.map(own -> own.getColumn(axis, new Vector3d()))
                .orElse(rotation.axis(axis).times(scale.get(axis)).mutable())));
        return ofColumns(
                Vec3.of(outer.transform(position.mutable())), column.apply(0), column.apply(1), column.apply(2));
    }
}
