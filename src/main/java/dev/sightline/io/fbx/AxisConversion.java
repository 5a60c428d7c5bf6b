package dev.sightline.io.fbx;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import java.nio.file.Path;

/**
 * Takes a file's right-handed axes and units to Unity's, which are Sightline's too.
 *
 * <p>Unity mirrors every vertex and transform in X, and turns the top nodes so that the file's up axis becomes Y. With
 * Bake Axis Conversion it turns every vertex and transform instead, and mirrors in Z.
 *
 * @param topRotation the rotation that comes before each top node's transform, in the file's axes
 * @param axes where the file's three axes go. They are left-handed, so this is not a rotation.
 * @param metresPerUnit what multiplies vertices and positions. The scales of nodes stay as they are.
 */
record AxisConversion(Basis topRotation, Basis axes, double metresPerUnit) {
    private static final Basis MIRROR_X = new Basis(Vec3.RIGHT.times(-1), Vec3.UP, Vec3.FORWARD);
    private static final Basis MIRROR_Z = new Basis(Vec3.RIGHT, Vec3.UP, Vec3.FORWARD.times(-1));
    private static final double CENTIMETRES_PER_METRE = 100;

    static AxisConversion of(Path file, FbxProperties globals, FbxFile.Settings settings) throws FileException {
        Vec3 up = axis(globals, "UpAxis", 1);
        Vec3 front = axis(globals, "FrontAxis", up.z() == 0 ? 2 : 1);
        double unit = globals.number("UnitScaleFactor", 1);
        if (up.dot(front) != 0 || unit <= 0) {
            throw FbxRecord.damaged(file, unit <= 0 ? "its unit is not above 0" : "its up axis is also its front axis");
        }
        Basis fileAxes = new Basis(up.cross(front), up, front);
        Basis toYUp =
                new Basis(fileAxes.toLocal(Vec3.RIGHT), fileAxes.toLocal(Vec3.UP), fileAxes.toLocal(Vec3.FORWARD));
        double metresPerUnit = settings.scale() * (settings.useFileScale() ? unit / CENTIMETRES_PER_METRE : 1);
        return settings.bakeAxisConversion()
                ? new AxisConversion(Basis.WORLD, MIRROR_Z.times(toYUp), metresPerUnit)
                : new AxisConversion(toYUp, MIRROR_X, metresPerUnit);
    }

    private static Vec3 axis(FbxProperties globals, String name, int defaultIndex) throws FileException {
        int index = (int) globals.number(name, defaultIndex);
        boolean negative = globals.number(name + "Sign", name.equals("FrontAxis") && index == 1 ? -1 : 1) < 0;
        return Basis.WORLD.axis(index).times(negative ? -1 : 1);
    }

    Vec3 point(Vec3 point) {
        return axes.toWorld(point).times(metresPerUnit);
    }

    Basis rotation(Basis rotation) {
        return new Basis(
                axes.toWorld(rotation.toWorld(axes.toLocal(Vec3.RIGHT))),
                axes.toWorld(rotation.toWorld(axes.toLocal(Vec3.UP))),
                axes.toWorld(rotation.toWorld(axes.toLocal(Vec3.FORWARD))));
    }

    /** Each factor follows its axis, and keeps its sign. */
    Vec3 scale(Vec3 scale) {
        return new Vec3(
                axes.toLocal(Vec3.RIGHT).abs().dot(scale),
                axes.toLocal(Vec3.UP).abs().dot(scale),
                axes.toLocal(Vec3.FORWARD).abs().dot(scale));
    }
}
