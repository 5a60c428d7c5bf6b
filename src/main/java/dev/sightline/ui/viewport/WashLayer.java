package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Sketch;
import dev.sightline.ui.model.Palette;
import dev.sightline.ui.model.ViewSettings;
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
final class WashLayer {
    /**
     * The depth bias. Each fill is drawn a little nearer than its surface and the previous fill, to avoid z-fighting.
     */
    private static final double FIRST_DEPTH_SHARE = 0.9985;

    private static final double DEPTH_STEP = 1.5e-5;

    final Group group = new Group();

    private final Image stripes = Materials.stripes();
    private final Affine view = new Affine();
    private List<Object> shown = List.of();
    private Map<List<List<Vec3>>, WashMesh> meshes = new HashMap<>();
    private List<WashMesh> drawn = List.of();

    void look(Lens lens) {
        view.setToTransform(lens.viewTransform());
        ViewCone sight = ViewCone.of(lens);
        drawn.forEach(mesh -> mesh.look(sight));
        for (int i = 0; i < group.getChildren().size(); i++) {
            double share = lens.depthShare(FIRST_DEPTH_SHARE - DEPTH_STEP * i);
            group.getChildren().get(i).getTransforms().set(0, new Scale(share, share, share));
        }
    }

    void show(List<Sketch.Wash> washes, Lens lens, double cut, Palette palette) {
        List<Object> wanted = List.of(washes, cut, palette);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        Map<List<List<Vec3>>, WashMesh> used = new HashMap<>();
        List<WashMesh> views = new ArrayList<>();
        for (Sketch.Wash wash : washes) {
            List<List<Vec3>> polygons = cut == ViewSettings.NO_CUT
                    ? wash.polygons()
                    : wash.polygons().stream()
                            .filter(corners -> corners.get(0).y() <= cut)
                            .toList();
            if (polygons.isEmpty()) {
                continue;
            }
            WashMesh mesh = meshes.remove(polygons);
            mesh = mesh != null ? mesh : new WashMesh(polygons, List.of(new Scale(), view));
            used.put(polygons, mesh);
            PhongMaterial material = Materials.of(palette.of(wash.ink()), wash.opacity());
            material.setDiffuseMap(wash.hatched() ? stripes : null);
            mesh.node.setMaterial(material);

            views.add(mesh);
        }
        meshes = used;
        drawn = views;
        group.getChildren().setAll(views.stream().map(mesh -> mesh.node).toList());
        look(lens);
    }
}
