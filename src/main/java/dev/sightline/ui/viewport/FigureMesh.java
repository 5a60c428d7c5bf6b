package dev.sightline.ui.viewport;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Figure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.TriangleMesh;

/**
 * Models a figure from capsules and boxes, in metres, facing along Z. Each part takes its colour from one texel of a
 * small palette, so a figure is one mesh and one draw call.
 */
final class FigureMesh {
    private static final double WIDTH = 0.68;
    private static final double STANDING_HEIGHT = 1.8;
    private static final double CROUCHING_HEIGHT = 1.1;
    private static final int TEXELS_PER_COLOUR = 16;

    enum Lod {
        /** Legs, a torso, a head and the pointer, for a figure a few pixels tall. */
        TINY,
        /** Every part is a box. */
        COARSE,
        FULL
    }

    /** Figures with equal keys share a mesh. */
    record Key(Figure.Kind kind, boolean crouching, int headYaw, Lod lod) {
        private static final int HEAD_YAW_STEP = 6;

        static Key of(Figure figure, Lod lod) {
            int headYaw = lod == Lod.TINY ? 0 : HEAD_YAW_STEP * (int) Math.round(figure.headYaw() / HEAD_YAW_STEP);
            return new Key(figure.kind(), figure.crouching(), headYaw, lod);
        }
    }

    private enum Part {
        CLOTHES(0),
        TROUSERS(1),
        SKIN(2),
        GEAR(3);

        /** Its colour's place in the palette. */
        final int index;

        Part(int index) {
            this.index = index;
        }
    }

    private final Key key;
    private final MeshBuilder builder = new MeshBuilder(Vec3.ZERO);
    private final List<Part> partOfVertex = new ArrayList<>();

    private FigureMesh(Key key) {
        this.key = key;
    }

    static TriangleMesh of(Key key) {
        FigureMesh model = new FigureMesh(key);
        if (key.kind() == Figure.Kind.CAMERA) {
            model.addCamera();
        } else {
            model.addPerson();
        }
        return model.build();
    }

    /** The scale along each of its axes that brings the model to the figure's size. */
    static Vec3 scaleOf(Figure figure) {
        if (figure.kind() == Figure.Kind.CAMERA) {
            return Vec3.ONE.times(figure.height());
        }
        double across = figure.width() / WIDTH;
        return new Vec3(across, figure.height() / (figure.crouching() ? CROUCHING_HEIGHT : STANDING_HEIGHT), across);
    }

    static PhongMaterial material(Color clothes) {
        return withPalette(
                List.of(clothes, clothes.interpolate(Color.BLACK, 0.3), Color.web("#f7e6d2"), Color.web("#15181d")));
    }

    /** One translucent colour, which leaves out the outline and the disc on the floor. */
    static PhongMaterial silhouetteMaterial(Color clothes, double opacity) {
        Color faint = clothes.deriveColor(0, 1, 1, opacity);
        return withPalette(List.of(faint, faint, faint, Color.TRANSPARENT));
    }

    private static PhongMaterial withPalette(List<Color> colours) {
        WritableImage palette = new WritableImage(TEXELS_PER_COLOUR * colours.size(), 1);
        for (int x = 0; x < palette.getWidth(); x++) {
            palette.getPixelWriter().setColor(x, 0, colours.get(x / TEXELS_PER_COLOUR));
        }
        return new PhongMaterial(Color.WHITE, palette, null, null, null);
    }

    private void addPerson() {
        boolean crouching = key.crouching();
        Vec3 hips = crouching ? new Vec3(0, 0.42, -0.2) : new Vec3(0, 0.98, 0);
        Vec3 chest = crouching ? new Vec3(0, 0.68, 0.04) : new Vec3(0, 1.3, 0);
        Vec3 head = crouching ? new Vec3(0, 0.92, 0.2) : new Vec3(0, 1.62, 0.01);
        addPointer();
        if (key.lod() == Lod.TINY) {
            for (int side : new int[] {-1, 1}) {
                addLimb(Part.TROUSERS, hips.plus(0.14 * side, -0.1, 0), new Vec3(0.2 * side, 0.1, 0), 0.13);
            }
            addBox(Part.CLOTHES, hips.lerp(chest, 0.6), Basis.WORLD, new Vec3(0.36, 0.28, 0.2));
            addBox(Part.SKIN, head, Basis.WORLD, Vec3.ONE.times(0.17));
            return;
        }
        addLimb(Part.CLOTHES, hips, chest, 0.2);
        addLimb(Part.CLOTHES, chest.plus(-0.17, 0.03, 0), chest.plus(0.17, 0.03, 0), 0.14);
        for (int side : new int[] {-1, 1}) {
            addLeg(hips.plus(0.11 * side, -0.08, 0), side);
            addArm(chest.plus(0.27 * side, 0.03, 0), side);
        }
        if (key.kind() == Figure.Kind.GUARD) {
            addBox(Part.GEAR, chest.plus(0.06, -0.16, 0.5), Basis.WORLD, new Vec3(0.04, 0.055, 0.36));
        } else {
            addBox(
                    Part.TROUSERS,
                    hips.lerp(chest, 0.7).plus(0, crouching ? 0.14 : 0, -0.2),
                    Basis.WORLD,
                    new Vec3(0.15, 0.17, 0.09));
        }
        addHead(head, Basis.ofYaw(key.headYaw()));
    }

    private void addLeg(Vec3 hip, int side) {
        Vec3 ankle = new Vec3(0.15 * side, 0.11, 0.08 * side - (key.crouching() ? 0.1 : 0));
        if (key.crouching()) {
            Vec3 knee = new Vec3(0.21 * side, 0.4 + 0.06 * side, 0.24);
            addLimb(Part.TROUSERS, hip, knee, 0.115);
            addLimb(Part.TROUSERS, knee, ankle, 0.1);
        } else {
            addLimb(Part.TROUSERS, hip, ankle, 0.11);
        }
        addBox(Part.GEAR, ankle.withY(0.06).plus(0, 0, 0.07), Basis.WORLD, new Vec3(0.085, 0.06, 0.16));
    }

    /** A guard holds its weapon ahead of it, which shows its front from above. */
    private void addArm(Vec3 shoulder, int side) {
        if (key.kind() == Figure.Kind.GUARD) {
            Vec3 elbow = shoulder.plus(0.02 * side, -0.25, 0.1);
            addLimb(Part.CLOTHES, shoulder, elbow, 0.08);
            addLimb(Part.CLOTHES, elbow, new Vec3(0.06, elbow.y() + 0.02, shoulder.z() + 0.4 - 0.1 * side), 0.07);
        } else {
            addLimb(
                    Part.CLOTHES,
                    shoulder,
                    shoulder.plus(0.03 * side, key.crouching() ? -0.3 : -0.48, key.crouching() ? 0.3 : -0.12 * side),
                    0.08);
        }
    }

    /** A guard wears a peaked cap, and anyone else a hood. */
    private void addHead(Vec3 centre, Basis axes) {
        addLimb(Part.SKIN, centre, centre, 0.16);
        addBox(Part.GEAR, centre.plus(axes.toWorld(new Vec3(0, 0, 0.125))), axes, new Vec3(0.105, 0.025, 0.04));
        if (key.kind() == Figure.Kind.GUARD) {
            Vec3 cap = centre.plus(0, 0.125, 0);
            addBox(Part.CLOTHES, cap, axes, new Vec3(0.145, 0.055, 0.15));
            addBox(Part.GEAR, cap.plus(axes.toWorld(new Vec3(0, -0.045, 0.21))), axes, new Vec3(0.13, 0.015, 0.09));
        } else {
            Vec3 hood = centre.plus(axes.toWorld(new Vec3(0, 0.01, -0.05)));
            addLimb(Part.CLOTHES, hood, hood, 0.175);
        }
    }

    /** A dark disc sets the figure on its floor, and an arrowhead, which is larger from afar, says where it looks. */
    private void addPointer() {
        if (key.lod() != Lod.TINY) {
            addFlat(Part.GEAR, ring(Basis.WORLD, new Vec3(0, 0.02, 0), 0.42, key.lod() == Lod.FULL ? 20 : 8));
        }
        double size = key.lod() == Lod.FULL ? 1 : 1.5;
        addArrowhead(Part.GEAR, 0.02, 0.3, size * 0.84, size * 0.34);
        // It stands higher than the depth bias of a ground area, which would otherwise tint it.
        addArrowhead(Part.CLOTHES, 0.08, 0.42, size * 0.56, size * 0.22);
    }

    private void addArrowhead(Part part, double height, double start, double length, double halfWidth) {
        addFlat(
                part,
                Stream.of(
                                new Vec3(-halfWidth, height, start),
                                new Vec3(0, height, start + length),
                                new Vec3(halfWidth, height, start))
                        .map(Basis.ofYaw(key.headYaw())::toWorld)
                        .toList());
    }

    /** The corners of a regular polygon that faces along the up axis. */
    private static List<Vec3> ring(Basis axes, Vec3 centre, double radius, int sides) {
        return IntStream.range(0, sides)
                .mapToObj(i -> centre.plusScaled(axes.toWorld(Degrees.heading(360.0 * i / sides)), radius))
                .toList();
    }

    /** A housing on a bracket, with a flared lens hood. The lens is at the origin, and the whole is one unit long. */
    private void addCamera() {
        addBox(Part.SKIN, new Vec3(0, 0, -0.62), Basis.WORLD, new Vec3(0.17, 0.17, 0.34));
        addBox(Part.CLOTHES, new Vec3(0, 0.02, -0.78), Basis.WORLD, new Vec3(0.185, 0.185, 0.09));
        addLimb(Part.TROUSERS, new Vec3(0, -0.17, -0.6), new Vec3(0, -0.42, -0.85), 0.055);
        int sides = 10;
        Basis axes = Basis.withUp(Vec3.FORWARD);
        List<Vec3> mouth = ring(axes, Vec3.ZERO, 0.25, sides);
        List<Vec3> throat = ring(axes, new Vec3(0, 0, -0.3), 0.09, sides);
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            addFlat(Part.CLOTHES, List.of(throat.get(i), throat.get(next), mouth.get(next), mouth.get(i)));
        }
        addFlat(Part.GEAR, mouth);
        addFlat(Part.SKIN, ring(axes, new Vec3(0, 0, 0.01), 0.09, sides));
    }

    private void addLimb(Part part, Vec3 from, Vec3 to, double radius) {
        double length = from.distance(to);
        Basis axes = length == 0 ? Basis.WORLD : Basis.withUp(to.minus(from).normalised());
        Vec3 centre = from.lerp(to, 0.5);
        if (key.lod() == Lod.FULL) {
            add(part, margin -> new Capsule(centre, axes, length / 2, radius + margin));
        } else {
            addBox(part, centre, axes, new Vec3(0.85 * radius, length / 2 + 0.85 * radius, 0.85 * radius));
        }
    }

    private void addBox(Part part, Vec3 centre, Basis axes, Vec3 halfExtents) {
        add(part, margin -> new Box(centre, axes, halfExtents.plus(margin, margin, margin)));
    }

    /**
     * Adds a shape with an outline, which sets a guard off against a cone of its own colour. The outline is an inverted
     * hull: a larger copy, turned inside out, of which only the rim shows.
     */
    private void add(Part part, DoubleFunction<Shape> enlargedBy) {
        ShapePolygons.coarse(enlargedBy.apply(0)).forEach(polygon -> add(part, polygon));
        if (part != Part.GEAR && key.lod() != Lod.TINY) {
            ShapePolygons.coarse(enlargedBy.apply(key.lod() == Lod.FULL ? 0.022 : 0.032))
                    .forEach(polygon -> {
                        List<Vec3> corners = new ArrayList<>(polygon.corners());
                        Collections.reverse(corners);
                        addFlat(Part.GEAR, corners);
                    });
        }
    }

    private void addFlat(Part part, List<Vec3> corners) {
        add(part, new ShapePolygons.Polygon(corners, List.of()));
    }

    private void add(Part part, ShapePolygons.Polygon polygon) {
        int count = polygon.corners().size();
        builder.addPolygon(
                polygon.corners(),
                polygon.normals().isEmpty() ? Collections.nCopies(count, polygon.faceNormal()) : polygon.normals());
        partOfVertex.addAll(Collections.nCopies(count, part));
    }

    private TriangleMesh build() {
        float[] texCoords = new float[2 * partOfVertex.size()];
        for (int i = 0; i < partOfVertex.size(); i++) {
            texCoords[2 * i] = (partOfVertex.get(i).index + 0.5f) / Part.values().length;
            texCoords[2 * i + 1] = 0.5f;
        }
        TriangleMesh mesh = builder.build();
        mesh.getTexCoords().setAll(texCoords);
        return mesh;
    }
}
