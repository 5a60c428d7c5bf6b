package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.world.Body;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Draws the hiding places. One that always conceals is a tinted volume. One that conceals those who crouch is a dashed
 * volume with tufts of grass in it.
 */
final class HidingPlaceGizmo {
    /** The tufts of all places together. They are spread more thinly where there would be more. */
    private static final int MAX_TUFTS = 600;

    private static final double MIN_TUFT_SPACING = 0.6;
    private static final double MAX_TUFT_HEIGHT = 0.8;

    private HidingPlaceGizmo() {}

    static void drawAll(DrawList drawList, World world, Selection selection) {
        if (!drawList.shows(GizmoType.HIDING_PLACES)) {
            return;
        }
        List<Body> places = world.level()
                .activeWith(Entity.CONCEALS)
                .filter(entity -> selection.isVisible(world.level(), entity))
                .boxed()
                .flatMap(entity -> world.body(entity).filter(Body::trigger).stream())
                .toList();
        double grassArea = places.stream()
                .filter(place -> isGrass(world, place))
                .mapToDouble(place ->
                        place.bounds().size().x() * place.bounds().size().z())
                .sum();
        double spacing = Math.max(MIN_TUFT_SPACING, Math.sqrt(grassArea / MAX_TUFTS));
        LineStyle outline = GizmoColour.HIDING_PLACE.lineStyle().withWidth(1.3).withOpacity(0.85);
        List<List<Vec3>> faces = new ArrayList<>();
        for (Body place : places) {
            boolean isGrass = isGrass(world, place);
            drawList.addPickable(place.entity(), lines -> {
                Wireframes.drawExactShape(
                        lines, place.shape(), isGrass ? outline.withOpacity(0.5).withDashes() : outline);
                if (isGrass) {
                    drawTufts(lines, place, spacing, outline);
                }
            });
            if (place.shape() instanceof Box box) {
                Wireframes.faces(box).stream()
                        .filter(face -> !isGrass || isBottom(face, box))
                        .forEach(faces::add);
            }
        }
        drawList.addFill(new DrawList.Fill(GizmoColour.HIDING_PLACE, 0.16, false, faces));
    }

    private static boolean isGrass(World world, Body place) {
        return world.level().entity(place.entity()).get(Entity.CONCEALS) == Entity.Conceals.CROUCHING;
    }

    private static boolean isBottom(List<Vec3> face, Box box) {
        return face.stream().allMatch(corner -> corner.y() < box.center().y());
    }

    /** The tufts are jittered from a seed of their own, so that they keep their places from frame to frame. */
    private static void drawTufts(DrawList drawList, Body place, double spacing, LineStyle style) {
        Aabb bounds = place.bounds();
        Shape shape = place.shape();
        double height = Math.min(MAX_TUFT_HEIGHT, bounds.size().y());
        long columns = Math.max(1, Math.min(MAX_TUFTS, Math.round(bounds.size().x() / spacing)));
        long rows = Math.max(1, Math.min(MAX_TUFTS, Math.round(bounds.size().z() / spacing)));
        SplittableRandom random = new SplittableRandom(0);
        for (int tuft = 0; tuft < columns * rows; tuft++) {
            long row = tuft / columns;
            Vec3 root = bounds.min()
                    .plus(
                            bounds.size().x() * (tuft % columns + random.nextDouble(0.25, 0.75)) / columns,
                            0,
                            bounds.size().z() * (row + random.nextDouble(0.25, 0.75)) / rows);
            if (!shape.isConvex() || shape.contains(root.x(), bounds.center().y(), root.z())) {
                for (int blade = -1; blade <= 1; blade++) {
                    drawList.addLine(
                            root,
                            root.plus(0.16 * blade, height * (blade == 0 ? 1 : 0.75), 0.1 * blade * (tuft % 3 - 1)),
                            style);
                }
            }
        }
    }
}
