package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.shading.Lightmap;
import dev.sightline.ui.shading.LitFace;
import dev.sightline.ui.shading.SurfaceColours;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;

/**
 * Merges one tile's polygons into a few meshes. Those in even light share their surface's ramp texture, and the others
 * get lightmaps. A lightmap whose faces have not changed is taken over from the tile's last build, so a drag paints and
 * uploads none.
 */
final class StaticMeshes {
    /**
     * What the polygons of one mesh have in common.
     *
     * @param isSide whether they are the sides of low boxes, which are culled when they are only a few pixels high
     */
    record Batch(Surface surface, boolean twoSided, boolean isSide) {}

    /** A finished mesh, with the material of its lightmap if it has one. */
    record Part(MeshView view, Batch batch, Optional<PhongMaterial> lightmap) {
        /** Call it on the JavaFX thread, because a material that is on screen keeps a list of its users. */
        void paint(Map<Surface, PhongMaterial> ramps) {
            view.setMaterial(lightmap.orElse(ramps.get(batch.surface())));
        }
    }

    /** All that a lightmap depends on. */
    record LightmapKey(List<LitFace> faces, Surface surface, SurfaceColours colours) {}

    record Painted(Lightmap lightmap, PhongMaterial material) {}

    private record Page(Batch batch, Optional<LitFace> largeFace) {}

    private final Vec3 origin;
    private final SurfaceColours colours;
    private final Map<Batch, TexturedMeshBuilder> ramped = new LinkedHashMap<>();
    private final Map<Page, Map<LitFace, List<List<Vec3>>>> lightmapped = new LinkedHashMap<>();

    /** The lightmaps that {@link #build} used. */
    final Map<LightmapKey, Painted> lightmaps = new HashMap<>();

    StaticMeshes(Vec3 origin, SurfaceColours colours) {
        this.origin = origin;
        this.colours = colours;
    }

    /** Adds polygons that need no lightmap, with the function that gives the light at a corner. */
    void add(Batch batch, List<List<Vec3>> polygons, ToDoubleFunction<Vec3> light) {
        for (List<Vec3> polygon : polygons) {
            ramped.computeIfAbsent(batch, first -> new TexturedMeshBuilder(origin))
                    .addPolygon(
                            polygon,
                            corner -> SurfaceColours.u(light.applyAsDouble(corner)),
                            corner -> colours.v(corner.y()));
        }
    }

    /** Adds what is drawn of a baked face. */
    void add(Batch batch, List<List<Vec3>> polygons, LitFace face) {
        if (face.isUniform()) {
            add(batch, polygons, corner -> face.uniformLight());
        } else if (!polygons.isEmpty()) {
            lightmapped
                    .computeIfAbsent(
                            new Page(batch, Optional.of(face).filter(Lightmap::isLarge)),
                            first -> new LinkedHashMap<>())
                    .put(face, polygons);
        }
    }

    List<Part> build(Map<LightmapKey, Painted> earlier) {
        List<Part> parts = new ArrayList<>();
        ramped.forEach((batch, builder) -> {
            if (!builder.isEmpty()) {
                parts.add(new Part(viewOf(builder, batch), batch, Optional.empty()));
            }
        });
        lightmapped.forEach((page, faces) -> {
            LightmapKey key =
                    new LightmapKey(List.copyOf(faces.keySet()), page.batch().surface(), colours);
            Painted painted = earlier.containsKey(key) ? earlier.get(key) : paint(key);
            lightmaps.put(key, painted);
            TexturedMeshBuilder builder = new TexturedMeshBuilder(origin);
            faces.forEach((face, polygons) -> polygons.forEach(polygon -> builder.addPolygon(
                    polygon,
                    corner -> painted.lightmap().u(face, corner),
                    corner -> painted.lightmap().v(face, corner))));
            parts.add(new Part(viewOf(builder, page.batch()), page.batch(), Optional.of(painted.material())));
        });
        return parts;
    }

    private static Painted paint(LightmapKey key) {
        Lightmap lightmap = new Lightmap(key.faces(), key.surface(), key.colours());
        return new Painted(lightmap, Materials.textured(lightmap.image(), 1));
    }

    private static MeshView viewOf(TexturedMeshBuilder builder, Batch batch) {
        MeshView view = builder.buildView();
        view.setCullFace(batch.twoSided() ? CullFace.NONE : CullFace.BACK);
        return view;
    }
}
