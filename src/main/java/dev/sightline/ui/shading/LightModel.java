package dev.sightline.ui.shading;

import dev.sightline.geometry.Vec3;

/**
 * How much light a surface gets, from 0 to 1: ambient light that varies with the way it faces, so that no two faces of
 * a box look alike, and a high sun. The sun is weak, because its shadow must not be taken for a place to hide.
 */
public final class LightModel {
    /** The unit vector toward the sun, which is in the west so that its shadows fall sideways in the opening view. */
    public static final Vec3 TOWARD_SUN = new Vec3(-0.5, 1, -0.2).normalised();

    private static final double SUN = 0.2;
    /** The fraction of its light that a surface keeps in the tightest corner. */
    private static final double MIN_EXPOSURE = 0.5;
    /** The foot of a wall has about half of its sky left, and is already as dark as anything gets. */
    private static final double FULL_OCCLUSION = 0.6;

    private LightModel() {}

    /** The light on a surface that nothing shades. It is 1 for a level floor. */
    public static double unoccluded(Vec3 normal) {
        return light(normal, 0, 1);
    }

    /**
     * The light on a surface that is partly shaded.
     *
     * @param occlusion the fraction of the ambient light that is blocked
     * @param sun the fraction of the sun that is in view
     */
    static double light(Vec3 normal, double occlusion, double sun) {
        double ambient = 0.69 + normal.dot(-0.08, 0.11, -0.03);
        double direct = SUN * sun * Math.max(0, normal.dot(TOWARD_SUN)) / TOWARD_SUN.y();
        return Math.min(1, ambient + direct) * (1 - (1 - MIN_EXPOSURE) * Math.min(1, occlusion / FULL_OCCLUSION));
    }
}
