package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import java.util.stream.Stream;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;

/** The level's lighting: an ambient light, and directional key and fill lights. */
final class Lighting {
    private Lighting() {}

    /** Creates lights that affect only the given nodes, and adds the view transform to the lights and the nodes. */
    static Group createLights(Affine view, Node... lit) {
        Group lights = new Group(
                new AmbientLight(Color.gray(0.56)),
                directionalLight(0.47, new Vec3(0.45, -1, 0.4)),
                directionalLight(0.14, new Vec3(-1, -0.35, -0.3)));
        lights.getChildren().forEach(light -> ((LightBase) light).getScope().addAll(lit));
        Stream.concat(Stream.of(lights), Stream.of(lit))
                .forEach(node -> node.getTransforms().add(view));
        return lights;
    }

    private static DirectionalLight directionalLight(double intensity, Vec3 direction) {
        DirectionalLight light = new DirectionalLight(Color.gray(intensity));
        light.setDirection(new Point3D(direction.x(), -direction.y(), direction.z()).normalize());
        return light;
    }
}
