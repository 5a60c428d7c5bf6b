package dev.sightline.ui.viewport;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Sketch;
import java.util.Arrays;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Draws lines and symbols of one colour as a mesh of camera-facing quads, because JavaFX has no 3D line primitive. Each
 * segment is clipped to the near plane, projected, clipped to the viewport (Liang-Barsky) and widened in pixels. The
 * quads are then unprojected into camera space, so their width does not change with distance.
 */
final class Ribbons {
    private static final double DASH = 7;
    private static final double GAP = 5;

    /** A solid segment shorter than this is merged with the next one, if that starts where it ends. */
    private static final double SHORTEST = 3;

    private final ObjectProperty<TriangleMesh> mesh = new SimpleObjectProperty<>(meshFor(1));

    private float[] points = new float[12 * 16];
    private int quads;
    private Basis axes = Basis.WORLD;
    private Vec3 eye = Vec3.ZERO;
    private double focalLength = 1;
    private double near = 1;
    private double halfWidth;
    private double halfHeight;
    private double pull = 1;
    private @Nullable Stub stub;

    /** A short segment that is held back in case the next one continues it. */
    private record Stub(Vec3 from, Vec3 to, double width) {}

    ObservableValue<TriangleMesh> meshProperty() {
        return mesh;
    }

    /**
     * Clears the mesh. Lines are drawn at {@code perspectiveScale} times their true depth, so that they do not z-fight
     * with the surface that they lie on.
     */
    void begin(Lens lens, double depthShare) {
        quads = 0;
        stub = null;
        axes = lens.axes();
        eye = lens.eye();
        focalLength = lens.focalLength();
        near = lens.nearClip() * 1.05;
        halfWidth = lens.width() / 2 + 8;
        halfHeight = lens.height() / 2 + 8;
        pull = lens.depthShare(depthShare);
    }

    void line(Vec3 from, Vec3 to, double width, boolean dashed) {
        Vec3 start = from;
        if (stub != null && !dashed && stub.width() == width && stub.to().equals(from)) {
            start = stub.from();
            stub = null;
        }
        drawStub();
        if (!dashed
                && start.distance(to) * focalLength < SHORTEST * axes.forward().dot(to.minus(eye))) {
            stub = new Stub(start, to, width);
        } else {
            draw(start, to, width, dashed);
        }
    }

    private void drawStub() {
        if (stub != null) {
            draw(stub.from(), stub.to(), stub.width(), false);
            stub = null;
        }
    }

    private void draw(Vec3 from, Vec3 to, double width, boolean dashed) {
        Vec3 a = axes.toLocal(from.minus(eye));
        Vec3 b = axes.toLocal(to.minus(eye));
        if (a.z() < near && b.z() < near) {
            return;
        }
        Vec3 start = onScreen(a.z() < near ? a.lerp(b, (near - a.z()) / (b.z() - a.z())) : a);
        Vec3 end = onScreen(b.z() < near ? b.lerp(a, (near - b.z()) / (a.z() - b.z())) : b);
        double enter =
                Math.max(0, Math.max(entry(start.x(), end.x(), halfWidth), entry(start.y(), end.y(), halfHeight)));
        double leave =
                1 - Math.max(0, Math.max(entry(end.x(), start.x(), halfWidth), entry(end.y(), start.y(), halfHeight)));
        double length = Vec3.length(end.x() - start.x(), end.y() - start.y(), 0);
        if (!(enter < leave) || length < 0.3) {
            return;
        }
        double stride = dashed ? (DASH + GAP) / length : 2;
        for (double share = enter; share < leave; share += stride) {
            strip(
                    start.lerp(end, share),
                    start.lerp(end, dashed ? Math.min(leave, share + DASH / length) : leave),
                    width);
        }
    }

    /** The fraction of the way along a segment at which a coordinate comes within ±half, or 2 if it never does. */
    private static double entry(double from, double to, double half) {
        double excess = Math.abs(from) - half;
        double approach = (from - to) * Math.signum(from);
        return excess <= 0 ? 0 : approach <= 0 ? 2 : excess / approach;
    }

    void symbol(Vec3 at, Sketch.Symbol symbol, double pixels) {
        Vec3 local = axes.toLocal(at.minus(eye));
        if (local.z() < near) {
            return;
        }
        Vec3 center = onScreen(local);
        double radius = pixels / 2;
        if (symbol == Sketch.Symbol.CROSS) {
            strip(center.plus(-radius, -radius, 0), center.plus(radius, radius, 0), 2);
            strip(center.plus(-radius, radius, 0), center.plus(radius, -radius, 0), 2);
            return;
        }
        double inner = symbol == Sketch.Symbol.DOT ? 0 : Math.max(0, radius - 1.4);
        int sides = pixels < 5 ? 4 : pixels <= 6 ? 8 : 12;
        for (int side = 0; side < sides; side++) {
            Vec3 first = new Vec3(Math.cos(2 * Math.PI * side / sides), Math.sin(2 * Math.PI * side / sides), 0);
            Vec3 second =
                    new Vec3(Math.cos(2 * Math.PI * (side + 1) / sides), Math.sin(2 * Math.PI * (side + 1) / sides), 0);
            quad(
                    center.along(first, radius),
                    center.along(second, radius),
                    center.along(second, inner),
                    center.along(first, inner));
        }
    }

    /** Projects to pixels from the screen's centre, with 1/depth as z, because that is linear in screen space. */
    private Vec3 onScreen(Vec3 local) {
        return new Vec3(local.x() * focalLength / local.z(), local.y() * focalLength / local.z(), 1 / local.z());
    }

    private void strip(Vec3 from, Vec3 to, double width) {
        Vec3 side = new Vec3(from.y() - to.y(), to.x() - from.x(), 0).unit().times(width / 2);
        quad(from.plus(side), to.plus(side), to.minus(side), from.minus(side));
    }

    private void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        if (12 * (quads + 1) > points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        int at = 12 * quads++;
        put(at, a);
        put(at + 3, b);
        put(at + 6, c);
        put(at + 9, d);
    }

    private void put(int at, Vec3 screen) {
        double depth = pull / screen.z();
        points[at] = (float) (screen.x() * depth / focalLength);
        points[at + 1] = (float) (-screen.y() * depth / focalLength);
        points[at + 2] = (float) depth;
    }

    /**
     * Uploads the points. Unused quads are collapsed rather than removed, because JavaFX only has to copy the points
     * while the faces stay the same.
     */
    void end() {
        drawStub();
        int capacity = mesh.get().getFaces().size() / 18;
        if (quads > capacity || capacity > 2 * quads + 64) {
            capacity = quads + quads / 4 + 8;
            // A new mesh, because JavaFX forgets a change of faces if the points change again before it is drawn.
            mesh.set(meshFor(capacity));
        }
        points = points.length < 12 * capacity ? Arrays.copyOf(points, 12 * capacity) : points;
        Arrays.fill(points, 12 * quads, 12 * capacity, 0);
        mesh.get().getPoints().setAll(points, 0, 12 * capacity);
    }

    private static TriangleMesh meshFor(int quadCount) {
        int[] faces = new int[18 * quadCount];
        int[] corners = {0, 1, 2, 0, 2, 3};
        for (int slot = 0; slot < 6 * quadCount; slot++) {
            faces[3 * slot] = 4 * (slot / 6) + corners[slot % 6];
            faces[3 * slot + 2] = corners[slot % 6];
        }
        TriangleMesh created = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        created.getNormals().setAll(0, 0, -1);
        created.getTexCoords().setAll(0, 0, 1, 0, 1, 1, 0, 1);
        created.getPoints().resize(12 * quadCount);
        created.getFaces().setAll(faces);
        return created;
    }
}
