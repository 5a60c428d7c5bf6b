package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Scale;

/** Translucent fills that lie on the level's surfaces. A fill that has not changed keeps its mesh. */
final class FillLayer {
    /**
     * The depth bias. Each fill is drawn a little nearer than its surface and the previous fill, to avoid z-fighting.
     */
    private static final double FIRST_DEPTH_SCALE = 0.9985;

    private static final double DEPTH_STEP = 1.5e-5;

    final Group group = new Group();

    private final Image stripes = Materials.stripes();
    private final Affine viewTransform = new Affine();
    private List<Object> cacheKey = List.of();
    private Map<List<List<Vec3>>, FillMesh> meshes = new HashMap<>();
    private List<FillMesh> drawn = List.of();

    void setCamera(OrbitCamera camera) {
        viewTransform.setToTransform(camera.viewTransform());
        ViewCuller culler = ViewCuller.of(camera);
        drawn.forEach(mesh -> mesh.updateLod(culler));
        for (int i = 0; i < group.getChildren().size(); i++) {
            double depthScale = camera.depthScale(FIRST_DEPTH_SCALE - DEPTH_STEP * i);
            group.getChildren().get(i).getTransforms().set(0, new Scale(depthScale, depthScale, depthScale));
        }
    }

    void show(List<DrawList.Fill> fills, OrbitCamera camera, double cut, Palette palette) {
        List<Object> key = List.of(fills, cut, palette);
        if (key.equals(cacheKey)) {
            return;
        }
        cacheKey = key;
        Map<List<List<Vec3>>, FillMesh> used = new HashMap<>();
        List<FillMesh> views = new ArrayList<>();
        for (DrawList.Fill fill : fills) {
            List<List<Vec3>> polygons = cut == ViewSettings.NO_CUT
                    ? fill.polygons()
                    : fill.polygons().stream()
                            .filter(corners -> corners.get(0).y() <= cut)
                            .toList();
            if (polygons.isEmpty()) {
                continue;
            }
            FillMesh mesh = meshes.remove(polygons);
            mesh = mesh != null ? mesh : new FillMesh(polygons, List.of(new Scale(), viewTransform));
            used.put(polygons, mesh);
            PhongMaterial material = Materials.of(palette.of(fill.gizmoColour()), fill.opacity());
            material.setDiffuseMap(fill.hatched() ? stripes : null);
            mesh.node.setMaterial(material);

            views.add(mesh);
        }
        meshes = used;
        drawn = views;
        group.getChildren().setAll(views.stream().map(mesh -> mesh.node).toList());
        setCamera(camera);
    }
}
