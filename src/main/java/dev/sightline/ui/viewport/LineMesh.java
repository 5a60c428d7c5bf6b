package dev.sightline.ui.viewport;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList;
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
final class LineMesh {
    private static final double DASH_PIXELS = 7;
    private static final double GAP_PIXELS = 5;
    private static final double ARROWHEAD_PIXELS = 13;

    /** A solid segment shorter than this is merged with the next one, if that starts where it ends. */
    private static final double MIN_SEGMENT_PIXELS = 3;

    private final ObjectProperty<TriangleMesh> mesh = new SimpleObjectProperty<>(meshFor(1));

    private float[] points = new float[12 * 16];
    private int quadCount;
    private Basis axes = Basis.WORLD;
    private Vec3 eye = Vec3.ZERO;
    private double focalLength = 1;
    private double near = 1;
    private double halfWidth;
    private double halfHeight;
    private double depthScale = 1;
    private @Nullable PendingSegment pending;

    /** A short segment that is held back in case the next one continues it. */
    private record PendingSegment(Vec3 from, Vec3 to, double width) {}

    ObservableValue<TriangleMesh> meshProperty() {
        return mesh;
    }

    /**
     * Clears the mesh. Lines are drawn at {@code perspectiveScale} times their true depth, so that they do not z-fight
     * with the surface that they lie on.
     */
    void begin(OrbitCamera camera, double perspectiveScale) {
        quadCount = 0;
        pending = null;
        axes = camera.axes();
        eye = camera.eye();
        focalLength = camera.focalLength();
        near = camera.nearClip() * 1.05;
        halfWidth = camera.width() / 2 + 8;
        halfHeight = camera.height() / 2 + 8;
        depthScale = camera.depthScale(perspectiveScale);
    }

    void addLine(Vec3 from, Vec3 to, double width, boolean dashed) {
        Vec3 start = from;
        if (pending != null
                && !dashed
                && pending.width() == width
                && pending.to().equals(from)) {
            start = pending.from();
            pending = null;
        }
        flushPending();
        if (!dashed
                && start.distance(to) * focalLength
                        < MIN_SEGMENT_PIXELS * axes.forward().dot(to.minus(eye))) {
            pending = new PendingSegment(start, to, width);
        } else {
            clipAndAdd(start, to, width, dashed);
        }
    }

    private void flushPending() {
        if (pending != null) {
            clipAndAdd(pending.from(), pending.to(), pending.width(), false);
            pending = null;
        }
    }

    private void clipAndAdd(Vec3 from, Vec3 to, double width, boolean dashed) {
        Vec3 a = axes.toLocal(from.minus(eye));
        Vec3 b = axes.toLocal(to.minus(eye));
        if (a.z() < near && b.z() < near) {
            return;
        }
        Vec3 start = toScreen(a.z() < near ? a.lerp(b, (near - a.z()) / (b.z() - a.z())) : a);
        Vec3 end = toScreen(b.z() < near ? b.lerp(a, (near - b.z()) / (a.z() - b.z())) : b);
        double enter = Math.max(
                0,
                Math.max(entryFraction(start.x(), end.x(), halfWidth), entryFraction(start.y(), end.y(), halfHeight)));
        double leave = 1
                - Math.max(
                        0,
                        Math.max(
                                entryFraction(end.x(), start.x(), halfWidth),
                                entryFraction(end.y(), start.y(), halfHeight)));
        double length = Vec3.length(end.x() - start.x(), end.y() - start.y(), 0);
        if (!(enter < leave) || length < 0.3) {
            return;
        }
        double stride = dashed ? (DASH_PIXELS + GAP_PIXELS) / length : 2;
        for (double fraction = enter; fraction < leave; fraction += stride) {
            addStrip(
                    start.lerp(end, fraction),
                    start.lerp(end, dashed ? Math.min(leave, fraction + DASH_PIXELS / length) : leave),
                    width);
        }
    }

    /** The fraction of the way along a segment at which a coordinate comes within ±half, or 2 if it never does. */
    private static double entryFraction(double from, double to, double half) {
        double excess = Math.abs(from) - half;
        double approach = (from - to) * Math.signum(from);
        return excess <= 0 ? 0 : approach <= 0 ? 2 : excess / approach;
    }

    void addSymbol(Vec3 at, DrawList.Symbol symbol, double pixels) {
        Vec3 local = axes.toLocal(at.minus(eye));
        if (local.z() < near) {
            return;
        }
        Vec3 center = toScreen(local);
        double radius = pixels / 2;
        if (symbol == DrawList.Symbol.CROSS) {
            addStrip(center.plus(-radius, -radius, 0), center.plus(radius, radius, 0), 2);
            addStrip(center.plus(-radius, radius, 0), center.plus(radius, -radius, 0), 2);
            return;
        }
        if (symbol == DrawList.Symbol.SUN) {
            addSymbol(at, DrawList.Symbol.DOT, 0.5 * pixels);
            for (int ray = 0; ray < 8; ray++) {
                Vec3 outward = new Vec3(Math.cos(Math.PI * ray / 4), Math.sin(Math.PI * ray / 4), 0);
                addStrip(center.plusScaled(outward, 0.7 * radius), center.plusScaled(outward, radius), 1.4);
            }
            return;
        }
        double inner = symbol == DrawList.Symbol.DOT ? 0 : Math.max(0, radius - 1.4);
        int sides = pixels < 5 ? 4 : symbol == DrawList.Symbol.DIAMOND ? 4 : pixels <= 6 ? 8 : 12;
        for (int side = 0; side < sides; side++) {
            Vec3 first = new Vec3(Math.cos(2 * Math.PI * side / sides), Math.sin(2 * Math.PI * side / sides), 0);
            Vec3 second =
                    new Vec3(Math.cos(2 * Math.PI * (side + 1) / sides), Math.sin(2 * Math.PI * (side + 1) / sides), 0);
            addQuad(
                    center.plusScaled(first, radius),
                    center.plusScaled(second, radius),
                    center.plusScaled(second, inner),
                    center.plusScaled(first, inner));
        }
    }

    /** Adds a head whose tip is at {@code to}, and which points along the line as it appears on screen. */
    void addArrowhead(Vec3 from, Vec3 to) {
        Vec3 end = axes.toLocal(to.minus(eye));
        Vec3 justBefore = axes.toLocal(to.lerp(from, 0.01).minus(eye));
        if (Math.min(end.z(), justBefore.z()) < near) {
            return;
        }
        Vec3 tip = toScreen(end);
        Vec3 back = toScreen(justBefore).minus(tip).with(2, 0).normalised().times(ARROWHEAD_PIXELS);
        Vec3 aside = new Vec3(-back.y(), back.x(), 0).times(0.42);
        addQuad(
                tip,
                tip.plus(back).plus(aside),
                tip.plusScaled(back, 0.8),
                tip.plus(back).minus(aside));
    }

    /** Projects to pixels from the screen's centre, with 1/depth as z, because that is linear in screen space. */
    private Vec3 toScreen(Vec3 local) {
        return new Vec3(local.x() * focalLength / local.z(), local.y() * focalLength / local.z(), 1 / local.z());
    }

    private void addStrip(Vec3 from, Vec3 to, double width) {
        Vec3 side =
                new Vec3(from.y() - to.y(), to.x() - from.x(), 0).normalised().times(width / 2);
        addQuad(from.plus(side), to.plus(side), to.minus(side), from.minus(side));
    }

    private void addQuad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        if (12 * (quadCount + 1) > points.length) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        int at = 12 * quadCount++;
        put(at, a);
        put(at + 3, b);
        put(at + 6, c);
        put(at + 9, d);
    }

    private void put(int at, Vec3 screen) {
        double depth = depthScale / screen.z();
        points[at] = (float) (screen.x() * depth / focalLength);
        points[at + 1] = (float) (-screen.y() * depth / focalLength);
        points[at + 2] = (float) depth;
    }

    /**
     * Uploads the points. Unused quads are collapsed rather than removed, because JavaFX only has to copy the points
     * while the faces stay the same.
     */
    void end() {
        flushPending();
        int capacity = mesh.get().getFaces().size() / 18;
        if (quadCount > capacity || capacity > 2 * quadCount + 64) {
            capacity = quadCount + quadCount / 4 + 8;
            // A new mesh, because JavaFX forgets a change of faces if the points change again before it is drawn.
            mesh.set(meshFor(capacity));
        }
        points = points.length < 12 * capacity ? Arrays.copyOf(points, 12 * capacity) : points;
        Arrays.fill(points, 12 * quadCount, 12 * capacity, 0);
        mesh.get().getPoints().setAll(points, 0, 12 * capacity);
    }

    private static TriangleMesh meshFor(int capacity) {
        int[] faces = new int[18 * capacity];
        int[] corners = {0, 1, 2, 0, 2, 3};
        for (int slot = 0; slot < 6 * capacity; slot++) {
            faces[3 * slot] = 4 * (slot / 6) + corners[slot % 6];
            faces[3 * slot + 2] = corners[slot % 6];
        }
        TriangleMesh created = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        created.getNormals().setAll(0, 0, -1);
        created.getTexCoords().setAll(0, 0, 1, 0, 1, 1, 0, 1);
        created.getPoints().resize(12 * capacity);
        created.getFaces().setAll(faces);
        return created;
    }
}
