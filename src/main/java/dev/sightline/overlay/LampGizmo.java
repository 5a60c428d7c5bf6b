package dev.sightline.overlay;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.scene.Entity;
import dev.sightline.world.Lamp;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.List;

/** Draws each lamp as a marker that can be clicked, and a selected one with its range and its spot. */
final class LampGizmo {
    /** With more lamps than this, the markers are small and stand alone. */
    private static final int MAX_DETAILED = 60;

    private static final double POINTER_LENGTH = 0.7;
    private static final double MAX_DROP = 12;

    private LampGizmo() {}

    static void drawAll(DrawList drawList, World world, Selection selection) {
        Level level = world.level();
        if (!drawList.shows(GizmoType.LIGHT)
                || level.activeWith(Entity.LIGHT).findAny().isEmpty()) {
            return;
        }
        List<Lamp> lamps = world.lighting().lamps();
        List<Integer> selected = selection.entitiesIn(level);
        boolean isDetailed = lamps.size() <= MAX_DETAILED;
        Raycaster raycaster = new Raycaster().ignoring(true, -1);
        for (Lamp lamp : lamps) {
            if (!selection.isVisible(level, lamp.entity())) {
                continue;
            }
            boolean isSelected = selected.contains(lamp.entity());
            double pixels = level.isAgentDriven(lamp.entity()) || !isDetailed ? 10 : 16;
            drawList.addMarker(new DrawList.Marker(
                    lamp.position(), GizmoColour.LAMP, Symbol.SUN, isSelected ? 20 : pixels, lamp.entity()));
            if (isSelected || (isDetailed && !level.isAgentDriven(lamp.entity()))) {
                drawPlace(drawList, world, lamp, raycaster);
            }
            if (isSelected) {
                drawReach(drawList, lamp);
            }
        }
    }

    /** A line down to the floor says where a lamp hangs, which a marker alone leaves open. */
    private static void drawPlace(DrawList drawList, World world, Lamp lamp, Raycaster raycaster) {
        Ray down = new Ray().set(lamp.position(), Vec3.UP.times(-1));
        double drop = raycaster.cast(world, down, MAX_DROP, Bvh.ALL_LAYERS, world.level()::isScenery);
        drop = drop == Ray.MISS ? lamp.position().y() : drop;
        LineStyle style = GizmoColour.LAMP.lineStyle().withWidth(1);
        if (drop > 0 && drop <= MAX_DROP) {
            drawList.addLine(
                    down.at(drop), lamp.position(), style.withOpacity(0.55).withDashes());
        }
        if (lamp.isSpot()) {
            drawList.addLine(
                    lamp.position(), lamp.position().plusScaled(lamp.forward(), POINTER_LENGTH), style.withWidth(2));
        }
    }

    private static void drawReach(DrawList drawList, Lamp lamp) {
        LineStyle style = GizmoColour.LAMP_REACH
                .lineStyle()
                .withWidth(1.2)
                .withOpacity(0.8)
                .xRay();
        Vec3 at = lamp.position();
        if (!lamp.isSpot()) {
            drawList.addPolyline(Wireframes.circle(at, lamp.range()), style);
            for (Vec3 across : List.of(Vec3.RIGHT, Vec3.FORWARD)) {
                drawList.addPolyline(
                        Wireframes.arc(at, Vec3.UP.times(lamp.range()), across.times(lamp.range()), 0, 360),
                        style.withOpacity(0.3));
            }
            return;
        }
        double half = lamp.angle() / 2;
        Vec3 ahead = lamp.forward().times(lamp.range());
        Vec3 level = Vec3.UP.cross(lamp.forward());
        Vec3 right = level.length() > 1e-6 ? level.normalised() : Vec3.RIGHT;
        Vec3 up = lamp.forward().cross(right);
        for (Vec3 across : List.of(right, up)) {
            List<Vec3> arc = Wireframes.arc(at, ahead, across.times(lamp.range()), -half, half);
            drawList.addPolyline(arc, style.withOpacity(0.3));
            drawList.addLine(at, arc.get(0), style);
            drawList.addLine(at, arc.get(arc.size() - 1), style);
        }
        double radius = lamp.range() * Degrees.sin(half);
        drawList.addPolyline(
                Wireframes.arc(
                        at.plusScaled(ahead, lamp.cosHalfAngle()), right.times(radius), up.times(radius), 0, 360),
                style);
    }
}
