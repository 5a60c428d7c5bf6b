package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;

/**
 * The lighting: an ambient light, and directional key and fill lights. The level itself has its light in its textures,
 * so it gets plain white light instead, which is also much cheaper to draw.
 */
final class Lighting {
    private static final String BAKED = "baked-light";

    private Lighting() {}

    /** Marks a node whose textures hold its light. Do so before creating the lights. */
    static void markBaked(Node node) {
        node.getStyleClass().add(BAKED);
    }

    /** Creates lights that affect only the given nodes, and adds the view transform to the lights and the nodes. */
    static Group createLights(Affine view, Node... lit) {
        return createLights(view, new AmbientLight(Color.WHITE), lit);
    }

    /** The same, with the light that falls on the level itself, whose colour can then be changed. */
    static Group createLights(Affine view, AmbientLight onLevel, Node... lit) {
        List<Node> baked = Stream.of(lit)
                .flatMap(node -> node.lookupAll("." + BAKED).stream())
                .toList();
        Group lights = new Group();
        for (LightBase light : List.of(
                new AmbientLight(Color.gray(0.56)),
                directionalLight(0.47, new Vec3(0.45, -1, 0.4)),
                directionalLight(0.14, new Vec3(-1, -0.35, -0.3)))) {
            light.getScope().addAll(lit);
            light.getExclusionScope().addAll(baked);
            lights.getChildren().add(light);
        }
        // A light with an empty scope would light everything.
        if (!baked.isEmpty()) {
            onLevel.getScope().addAll(baked);
            lights.getChildren().add(onLevel);
        }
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
