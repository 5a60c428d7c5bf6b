package dev.sightline.io.fbx;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import java.util.List;

/**
 * A node's transform in the file's own axes and units, reduced to a position, a rotation and a scale.
 *
 * <p>FBX defines the matrix as Translation · RotationOffset · RotationPivot · PreRotation · Rotation · PostRotation⁻¹ ·
 * RotationPivot⁻¹ · ScalingOffset · ScalingPivot · Scaling · ScalingPivot⁻¹. Unity puts the object's origin at
 * RotationPivot less ScalingOffset, which is where Maya shows the pivot. So the position here is where that matrix takes
 * the origin, and the origin is subtracted from the node's vertices and from its children's positions.
 */
record FbxTransform(Vec3 position, Basis rotation, Vec3 scale, VertexTransform vertices) {
    /** The geometric transform, which moves a node's vertices and not its children, and then the change of origin. */
    record VertexTransform(Vec3 translation, Basis rotation, Vec3 scale, Vec3 origin) {
        Vec3 apply(Vec3 vertex) {
            return rotation.toWorld(vertex.times(scale)).plus(translation).minus(origin);
        }
    }

    /** The axes in the order in which each value of RotationOrder turns about them. */
    private static final List<String> ROTATION_ORDERS = List.of("xyz", "xzy", "yzx", "yxz", "zxy", "zyx");

    static FbxTransform of(FbxProperties node) throws FileException {
        Vec3 angles = node.vector("Lcl Rotation", Vec3.ZERO);
        Basis rotation = rotation(angles, 0);
        // The order, the pre-rotation and the post-rotation count only while RotationActive is set.
        if (node.number("RotationActive", 0) != 0) {
            rotation = rotation(node.vector("PreRotation", Vec3.ZERO), 0)
                    .times(rotation(angles, (int) node.number("RotationOrder", 0)))
                    .times(rotation(node.vector("PostRotation", Vec3.ZERO).times(-1), ROTATION_ORDERS.indexOf("zyx")));
        }
        Vec3 scale = node.vector("Lcl Scaling", Vec3.ONE);
        Vec3 pivot = node.vector("RotationPivot", Vec3.ZERO);
        Vec3 scalingPivot = node.vector("ScalingPivot", Vec3.ZERO);
        Vec3 scalingOffset = node.vector("ScalingOffset", Vec3.ZERO);
        Vec3 origin = pivot.minus(scalingOffset);
        Vec3 scaledOrigin =
                origin.minus(scalingPivot).times(scale).plus(scalingPivot).plus(scalingOffset);
        return new FbxTransform(
                rotation.toWorld(scaledOrigin.minus(pivot))
                        .plus(pivot)
                        .plus(node.vector("RotationOffset", Vec3.ZERO))
                        .plus(node.vector("Lcl Translation", Vec3.ZERO)),
                rotation,
                scale,
                new VertexTransform(
                        node.vector("GeometricTranslation", Vec3.ZERO),
                        rotation(node.vector("GeometricRotation", Vec3.ZERO), 0),
                        node.vector("GeometricScaling", Vec3.ONE),
                        origin));
    }

    /** The one further order, a spherical XYZ, differs from XYZ only between the keys of an animation. */
    private static Basis rotation(Vec3 angles, int order) {
        String axes = ROTATION_ORDERS.get(order >= 0 && order < ROTATION_ORDERS.size() ? order : 0);
        Basis rotation = Basis.WORLD;
        for (int i = 0; i < axes.length(); i++) {
            Vec3 aboutOneAxis = angles.times(Basis.WORLD.axis(axes.charAt(i) - 'x'));
            rotation = Basis.ofEuler(aboutOneAxis).times(rotation);
        }
        return rotation;
    }
}
