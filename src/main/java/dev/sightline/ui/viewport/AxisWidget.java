package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;

/**
 * The orientation gizmo, which shows where X, Y and Z point. Clicking an axis looks along it. Dragging orbits the
 * camera, for desktops whose window manager captures Alt+drag.
 */
final class AxisWidget extends Pane {
    private static final double SIZE = 76;
    private static final double ARM_LENGTH = 26;

    private record Arm(Vec3 direction, Line line, Label tip) {}

    private final List<Arm> arms = new ArrayList<>();
    private Point2D lastMouse = Point2D.ZERO;

    AxisWidget(ObjectProperty<OrbitCamera> camera) {
        setMinSize(SIZE, SIZE);
        setMaxSize(SIZE, SIZE);
        setPickOnBounds(true);
        setId("axis-widget");
        setOnMousePressed(event -> lastMouse = new Point2D(event.getX(), event.getY()));
        setOnMouseDragged(event -> {
            OrbitCamera current = camera.get();
            camera.set(current.facing(
                    current.yaw() + event.getX() - lastMouse.getX(),
                    current.pitch() + event.getY() - lastMouse.getY()));
            lastMouse = new Point2D(event.getX(), event.getY());
        });
        addArm(camera, "X", Vec3.RIGHT, -90, 0, "Look along −X");
        addArm(camera, "Y", Vec3.UP, 0, 90, "Plan view, from straight above");
        addArm(camera, "Z", Vec3.FORWARD, 180, 0, "Look along −Z");
        camera.addListener((property, before, current) -> update(current));
        update(camera.get());
    }

    private void addArm(
            ObjectProperty<OrbitCamera> camera, String name, Vec3 direction, double yaw, double pitch, String tooltip) {
        Line line = new Line(SIZE / 2, SIZE / 2, 0, 0);
        Label tip = new Label(name);
        line.getStyleClass().addAll("axis-arm", "axis-" + name);
        tip.getStyleClass().addAll("axis-tip", "axis-" + name);
        tip.setTooltip(new Tooltip(tooltip));
        tip.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                camera.set(pitch == 90 ? camera.get().asTopDown() : camera.get().facing(yaw, pitch));
            }
        });
        getChildren().addAll(line, tip);
        arms.add(new Arm(direction, line, tip));
    }

    private void update(OrbitCamera camera) {
        for (Arm arm : arms) {
            Vec3 inView = camera.axes().toLocal(arm.direction());
            arm.line().setEndX(SIZE / 2 + ARM_LENGTH * inView.x());
            arm.line().setEndY(SIZE / 2 - ARM_LENGTH * inView.y());
            arm.line().setViewOrder(2);
            arm.tip().relocate(arm.line().getEndX() - 9, arm.line().getEndY() - 9);
            arm.tip().setViewOrder(inView.z());
        }
    }
}
