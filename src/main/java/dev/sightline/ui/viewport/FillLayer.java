package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javafx.scene.Group;
import javafx.scene.transform.Affine;

/** Translucent fills that lie on the level's surfaces. A fill that has not changed keeps its mesh. */
final class FillLayer {
    /**
     * The depth bias. Each fill is drawn a little nearer than its surface and the previous fill, to avoid z-fighting.
     */
    private static final double FIRST_DEPTH_SCALE = 0.9985;

    private static final double DEPTH_STEP = 1.5e-5;

    final Group group = new Group();

    private final FillTextures textures = new FillTextures();
    private final Affine viewTransform = new Affine();
    private List<Object> cacheKey = List.of();
    private Map<FillMesh.Key, FillMesh> meshes = new HashMap<>();

    /** From the furthest to the nearest, which is by rank and then in the order of drawing. */
    private List<FillMesh> drawn = List.of();

    void setCamera(OrbitCamera camera) {
        Groups.setTransform(viewTransform, camera.viewTransform());
        ViewCuller culler = ViewCuller.of(camera);
        drawn.forEach(mesh -> mesh.updateLod(culler));
        for (int i = 0; i < drawn.size(); i++) {
            drawn.get(i).setDepthScale(camera.depthScale(FIRST_DEPTH_SCALE - DEPTH_STEP * i));
        }
    }

    void show(List<DrawList.Fill> fills, OrbitCamera camera, double cut, Palette palette) {
        List<Object> key = List.of(fills, cut, palette);
        if (key.equals(cacheKey)) {
            return;
        }
        cacheKey = key;
        Map<FillMesh.Key, FillMesh> used = new HashMap<>();
        SortedMap<Integer, List<FillMesh>> byRank = new TreeMap<>();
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
            FillMesh.Key meshKey = new FillMesh.Key(polygons, fill.centre(), fill.hatched());
            FillMesh mesh = meshes.remove(meshKey);
            mesh = mesh != null ? mesh : new FillMesh(meshKey, viewTransform);
            used.put(meshKey, mesh);
            byRank.computeIfAbsent(fill.rank(), first -> new ArrayList<>()).add(mesh);
            mesh.paint(palette.of(fill.gizmoColour()), fill.opacity(), textures.of(fill));
            views.add(mesh);
        }
        meshes = used;
        drawn = byRank.values().stream().flatMap(List::stream).toList();
        Groups.setChildren(group, views.stream().map(mesh -> mesh.node).toList());
        setCamera(camera);
    }
}
