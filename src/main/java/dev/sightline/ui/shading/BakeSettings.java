package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.Optional;

/**
 * How finely a level is baked. The values come in coarse steps, so that an ordinary edit leaves them alone.
 *
 * @param texel the distance between samples
 * @param minSize a shape that is smaller than this casts shade but gets none
 * @param region in XZ, what is baked. A game's ground often runs on for far beyond everything that stands on it.
 * @param unit the length that stands for a metre
 */
record BakeSettings(double texel, double minSize, Aabb region, int ambientRays, int sunRays, double unit) {
    /** The most rays that a whole bake should need, if nothing is out in the open. */
    static final double MAX_RAYS = 16e6;
    /** Each face is kept in memory, at about 400 bytes. */
    static final double MAX_FACES = 120_000;

    /** In metres, from the finest. Samples further apart than the last would show only blotches. */
    private static final double[] TEXELS = {0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1};

    private static final double REGION_STEP = 16;
    /** No shade reaches further than this from what casts it, in metres. */
    private static final double REGION_MARGIN = 6;

    /** The surface of a shape within the region: its area, the length of its faces' edges, and their number. */
    private record Extent(double size, double area, double edges, int faces) {}

    /** The finest settings within the budgets. There are none for a level that is too large to bake. */
    static Optional<BakeSettings> of(DrawnLevel level) {
        double unit = level.unit();
        Aabb region = regionOf(level);
        List<Extent> extents =
                level.receivers().stream().map(shape -> extentOf(shape, region)).toList();
        for (int step = 0; step < TEXELS.length; step++) {
            double texel = TEXELS[step] * unit;
            int sunRays = step < 3 ? 6 : 3;
            int ambientRays = 4 * sunRays;
            // At the coarsest spacing, the smaller shapes give up their shade so that the floors may keep theirs.
            for (double minSize = texel; minSize <= (step + 1 < TEXELS.length ? 1 : 16) * texel; minSize *= 2) {
                double samples = 0;
                long faces = 0;
                for (Extent extent : extents) {
                    if (extent.size() >= minSize) {
                        samples += extent.area() / (texel * texel) + 0.5 * extent.edges() / texel + extent.faces();
                        faces += extent.faces();
                    }
                }
                if (samples * (ambientRays + sunRays) <= MAX_RAYS && faces <= MAX_FACES) {
                    return Optional.of(new BakeSettings(texel, minSize, region, ambientRays, sunRays, unit));
                }
            }
        }
        return Optional.empty();
    }

    static double sizeOf(Shape shape) {
        return 2 * shape.orientedBounds().halfExtents().maxComponent();
    }

    /** The surroundings of everything but the wide, flat shapes, which are the ground. */
    private static Aabb regionOf(DrawnLevel level) {
        double step = REGION_STEP * level.unit();
        Aabb all = level.occluders().stream()
                .filter(shape -> !isGround(shape, level.unit()))
                .map(Shape::bounds)
                .reduce(Aabb::union)
                .orElse(Aabb.around(Vec3.ZERO, Vec3.ZERO))
                .expanded(REGION_MARGIN * level.unit());
        return new Aabb(
                Math.floor(all.minX() / step) * step,
                Double.NEGATIVE_INFINITY,
                Math.floor(all.minZ() / step) * step,
                Math.ceil(all.maxX() / step) * step,
                Double.POSITIVE_INFINITY,
                Math.ceil(all.maxZ() / step) * step);
    }

    private static boolean isGround(Shape shape, double unit) {
        Vec3 size = shape.bounds().size();
        double width = Math.min(size.x(), size.z());
        return width > 4 * REGION_STEP * unit && size.y() < (shape instanceof Box ? 0.05 * width : 0.1 * unit);
    }

    private static Extent extentOf(Shape shape, Aabb region) {
        double area = 0;
        double edges = 0;
        int faces = 6;
        if (shape instanceof Box box) {
            for (int axis = 0; axis < 3; axis++) {
                double width = 2 * box.halfExtents().get((axis + 1) % 3);
                double height = 2 * box.halfExtents().get((axis + 2) % 3);
                int sides = Math.abs(box.axes().axis(axis).y()) > Faces.STEEPEST_FLOOR ? 1 : 2;
                area += sides * width * height;
                edges += sides * 2 * (width + height);
            }
        } else if (shape instanceof MeshInstance mesh) {
            faces = mesh.mesh().triangleCount();
            for (int i = 0; i < faces; i++) {
                Triangle triangle = mesh.triangle(i);
                Vec3 first = triangle.b().minus(triangle.a());
                Vec3 second = triangle.c().minus(triangle.a());
                area += first.cross(second).length() / 2;
                edges += (first.length() + second.length()) / 2;
            }
        }
        Vec3 whole = shape.bounds().size();
        Vec3 part = shape.bounds().intersection(region).size();
        double inside = fraction(part.x(), whole.x()) * fraction(part.z(), whole.z());
        return new Extent(sizeOf(shape), inside * area, inside * edges, faces);
    }

    private static double fraction(double part, double whole) {
        return part < 0 ? 0 : whole > 0 ? part / whole : 1;
    }
}
