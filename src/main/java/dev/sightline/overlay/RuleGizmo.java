package dev.sightline.overlay;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Symbol;
import dev.sightline.overlay.RuleRegion.Edge;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Numbers;
import dev.sightline.vision.Frustum;
import dev.sightline.vision.SensorView;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the parts of a rule that do not depend on a target: its range and angle, its trigger volumes, its fixed rays
 * and its radius all round. A direction without a limit ends in dashes, and has no far edge.
 */
final class RuleGizmo implements SensorGizmo {
    private static final int MAX_FAN_LINES = 48;

    private final DrawList drawList;
    private final RuleRegion region;
    private final SensorView view;
    private final Sensor sensor;
    private final Basis frame;

    RuleGizmo(DrawList drawList, RuleRegion region) {
        this.drawList = drawList;
        this.region = region;
        view = region.view();
        sensor = view.sensor();
        frame = region.frame();
    }

    @Override
    public double size() {
        return region.size();
    }

    @Override
    public void drawOutline(LineStyle lineStyle) {
        drawTriggers(lineStyle);
        drawNearCircle(lineStyle);
        if (region.isOnlyTriggers()) {
            return;
        }
        if (region.isOnlyRays()) {
            drawRaysOutline(lineStyle);
        } else {
            drawSlice(region.sliceApex(), frame.right(), region.halfAngle(), lineStyle);
        }
    }

    @Override
    public void drawFull(LineStyle lineStyle) {
        LineStyle faint = lineStyle.withWidth(1).withOpacity(0.45);
        drawTriggers(region.isOnlyTriggers() ? lineStyle : faint);
        if (!region.isOnlyTriggers()) {
            if (region.isOnlyRays()) {
                drawRaysOutline(lineStyle);
            }
            if (!region.isOnlyRays() || region.rule().testsAngle()) {
                drawVolume(region.isOnlyRays() ? faint : lineStyle, faint);
            }
            if (region.isFan()) {
                Wireframes.spread(region.fixedDirections(), MAX_FAN_LINES)
                        .forEach(direction -> drawSpoke(view.rayOrigin(), direction, faint));
            }
        }
        drawNearCircle(lineStyle);
        drawPivot(faint);
        drawLabels();
        if (drawList.shows(GizmoType.CONSTRUCTION)) {
            drawConstructionLines();
        }
    }

    private void drawTriggers(LineStyle lineStyle) {
        view.triggerVolumes().forEach(volume -> Wireframes.drawExactShape(drawList, volume.shape(), lineStyle));
    }

    private void drawNearCircle(LineStyle lineStyle) {
        if (sensor.get(Sensor.NEAR_RADIUS) > 0) {
            drawList.addPolyline(Wireframes.circle(region.rangeOrigin(), sensor.get(Sensor.NEAR_RADIUS)), lineStyle);
        }
    }

    private void drawRaysOutline(LineStyle lineStyle) {
        Vec3 from = view.rayOrigin();
        List<Vec3> directions = region.fixedDirections();
        for (Vec3 direction : Stream.of(directions.get(0), directions.get(directions.size() - 1))
                .distinct()
                .toList()) {
            drawSpoke(from, direction, lineStyle);
            if (sensor.get(Sensor.RAY_RADIUS) > 0) {
                Wireframes.drawSweptSphere(
                        drawList, from, region.edge(from, direction).point(), sensor.get(Sensor.RAY_RADIUS), lineStyle);
            }
        }
        drawRim(from, Wireframes.spread(directions, 4 * MAX_FAN_LINES), lineStyle);
    }

    private void drawVolume(LineStyle lineStyle, LineStyle faint) {
        Vec3 apex = region.sliceApex();
        double half = region.halfAngle();
        if (region.isFlatAngle()) {
            drawSlice(apex, frame.right(), half, lineStyle);
            drawHeights(lineStyle, faint);
        } else if (view.volume() instanceof Frustum frustum) {
            drawFrustum(frustum, lineStyle);
        } else {
            drawSlice(apex, frame.right(), half, lineStyle);
            drawSlice(apex, frame.up(), half, lineStyle);
            drawRim(
                    apex,
                    Wireframes.arc(
                            frame.forward().times(Degrees.cos(half)),
                            frame.up().times(Degrees.sin(half)),
                            frame.right().times(Degrees.sin(half)),
                            0,
                            360),
                    lineStyle);
        }
    }

    /** Draws what lies above and below the slice of a flat angle: the height limit, or how the range curves over. */
    private void drawHeights(LineStyle lineStyle, LineStyle faint) {
        Vec3 apex = region.sliceApex();
        double half = region.halfAngle();
        sensor.getIfSet(Sensor.HALF_HEIGHT).ifPresent(height -> {
            for (double side : List.of(-1.0, 1.0)) {
                drawSlice(apex.withY(region.rangeOrigin().y() + side * height), frame.right(), half, lineStyle);
            }
        });
        for (double yaw : half < 180 ? List.of(-half, half) : List.of(0.0, 90.0, 180.0, 270.0)) {
            Vec3 outward = frame.toWorld(Degrees.heading(yaw));
            Edge edge = region.edge(apex, outward);
            if (!region.isFlatRange()) {
                drawRim(apex, Wireframes.arc(Vec3.ZERO, outward, Vec3.UP, -90, 90), faint);
            } else if (!edge.isOpen()) {
                drawUpright(edge.point(), faint);
            }
        }
        if (half < 180) {
            drawUpright(apex, faint);
            drawList.addLine(region.apex(), apex, faint);
        }
    }

    /** A vertical edge, which is short and dashed if nothing limits the height. */
    private void drawUpright(Vec3 point, LineStyle lineStyle) {
        Vec3 up = Vec3.UP.times(sensor.getIfSet(Sensor.HALF_HEIGHT).orElse(Math.min(2, region.size())));
        drawList.addLine(
                point.minus(up), point.plus(up), sensor.has(Sensor.HALF_HEIGHT) ? lineStyle : lineStyle.withDashes());
    }

    private void drawFrustum(Frustum frustum, LineStyle lineStyle) {
        List<Vec3> corners = Stream.of(new Vec3(-1, -1, 1), new Vec3(1, -1, 1), new Vec3(1, 1, 1), new Vec3(-1, 1, 1))
                .map(new Vec3(frustum.halfWidth(), frustum.halfHeight(), frustum.distance())::times)
                .map(frame::toWorld)
                .toList();
        for (int i = 0; i < 4; i++) {
            Vec3 from = corners.get(i);
            Vec3 to = corners.get((i + 1) % 4);
            drawSpoke(region.apex(), from.normalised(), lineStyle);
            drawRim(
                    region.apex(),
                    IntStream.rangeClosed(0, 12)
                            .mapToObj(step -> from.lerp(to, step / 12.0).normalised())
                            .toList(),
                    lineStyle);
        }
    }

    /** Draws the cross-section through the facing direction and {@code sideways}. */
    private void drawSlice(Vec3 apex, Vec3 sideways, double half, LineStyle lineStyle) {
        List<Vec3> directions = Wireframes.arc(Vec3.ZERO, frame.forward(), sideways, -half, half);
        drawRim(apex, directions, lineStyle);
        if (half < 180) {
            drawSpoke(apex, directions.get(0), lineStyle);
            drawSpoke(apex, directions.get(directions.size() - 1), lineStyle);
            if (region.edge(apex, frame.forward()).isOpen()) {
                // With no far edge, an arc near the apex shows which side of the spokes is the inside.
                drawList.addPolyline(
                        directions.stream()
                                .map(direction -> apex.plusScaled(direction, region.size() / 6))
                                .toList(),
                        lineStyle.withWidth(1));
            }
        }
    }

    private void drawRim(Vec3 from, List<Vec3> directions, LineStyle lineStyle) {
        List<Edge> edges = directions.stream()
                .map(direction -> region.edge(from, direction))
                .toList();
        for (int i = 1; i < edges.size(); i++) {
            if (!edges.get(i - 1).isOpen() && !edges.get(i).isOpen()) {
                drawList.addLine(edges.get(i - 1).point(), edges.get(i).point(), lineStyle);
            }
        }
    }

    private void drawSpoke(Vec3 from, Vec3 direction, LineStyle lineStyle) {
        Edge edge = region.edge(from, direction);
        Vec3 solidEnd = edge.isOpen() ? from.lerp(edge.point(), 0.6) : edge.point();
        drawList.addLine(from, solidEnd, lineStyle);
        if (edge.isOpen()) {
            drawList.addLine(solidEnd, edge.point(), lineStyle.withDashes());
        }
    }

    private boolean usesEyeAndPivot() {
        return Sensor.EYE_OFFSET.appliesTo(sensor)
                && Sensor.PIVOT_ENTITY.appliesTo(sensor)
                && view.eye().distance(view.pivot()) > 1e-3;
    }

    /** The eye has its marker already, as for every method. */
    private void drawPivot(LineStyle lineStyle) {
        if (usesEyeAndPivot()) {
            drawList.addMarker(view.pivot(), lineStyle.gizmoColour(), Symbol.RING, 10);
            drawList.addLine(view.pivot(), view.eye(), lineStyle.withDashes());
        }
    }

    /** Says in words what the lines cannot. */
    private void drawLabels() {
        if (!drawList.shows(GizmoType.VOLUME)) {
            return;
        }
        if (region.isUnlimited()) {
            drawLabel(region.sliceApex().plusScaled(frame.forward(), region.size() / 2), "no range limit");
        } else if (region.rule().needsTrigger() && view.triggerVolumes().isEmpty()) {
            drawLabel(region.apex().plus(frame.forward()), "no trigger volume");
        }
        double near = sensor.get(Sensor.NEAR_RADIUS);
        if (near > 0) {
            drawLabel(
                    region.rangeOrigin().plusScaled(region.levelFrame().forward(), -near),
                    Numbers.metres(near) + " all round");
        }
    }

    private void drawConstructionLines() {
        LineStyle lineStyle = GizmoColour.CONSTRUCTION
                .lineStyle()
                .withWidth(1)
                .withOpacity(0.85)
                .xRay();
        if (region.rule().measuresRange()) {
            Vec3 ahead = (region.isFlatRange() ? region.levelFrame() : frame).forward();
            double distance = view.volume().distance();
            drawList.addLine(region.rangeOrigin(), region.rangeOrigin().plusScaled(ahead, distance), lineStyle);
            drawLabel(region.rangeOrigin().plusScaled(ahead, 0.6 * distance), "distance " + Numbers.metres(distance));
        }
        if (region.rule().testsAngle()) {
            double radius = region.size() / 5;
            List<Vec3> arc = Wireframes.arc(
                    region.apex(), frame.forward().times(radius), frame.right().times(radius), 0, region.halfAngle());
            drawList.addPolyline(arc, lineStyle);
            drawList.addPolyline(List.of(arc.get(0), region.apex(), arc.get(arc.size() - 1)), lineStyle);
            drawLabel(arc.get(arc.size() / 2), Numbers.degrees(region.halfAngle()));
        }
        if (usesEyeAndPivot()) {
            drawLabel(view.eye(), "eye");
            drawLabel(view.pivot(), "pivot");
        }
    }

    private void drawLabel(Vec3 position, String text) {
        drawList.addLabel(position, text, ColourRole.NEUTRAL, 2);
    }
}
