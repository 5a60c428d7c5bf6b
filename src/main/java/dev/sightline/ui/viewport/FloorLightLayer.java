package dev.sightline.ui.viewport;

import dev.sightline.analysis.lightmap.FloorLight;
import dev.sightline.analysis.lightmap.FloorLight.Corner;
import dev.sightline.analysis.lightmap.FloorLight.Patch;
import dev.sightline.analysis.lightmap.FloorLight.Tile;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.GizmoColour;
import dev.sightline.ui.settings.Palette;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;

/**
 * Draws the lamps' pools of light over the dimmed floors. A vertex looks its opacity up in a ramp texture, in which u is
 * the light. A tile that has not changed keeps its mesh.
 */
final class FloorLightLayer {
    /** The depth bias puts the light over the floor, and under the ground's grid lines, the cells and the fills. */
    private static final double DEPTH_SCALE = 0.9995;

    private static final int RAMP_WIDTH = 256;

    /** The texture repeats, so this fraction at each end is left unused. */
    private static final double MARGIN = 1.0 / 32;

    private static final List<Vec3> NORMALS = Collections.nCopies(4, Vec3.UP);

    final Group group = new Group();

    private final Affine viewTransform = new Affine();
    private final PhongMaterial material = new PhongMaterial();
    private Map<Tile, Optional<MeshView>> views = Map.of();
    private List<Object> materialKey = List.of();
    private double builtCut = Double.NaN;

    FloorLightLayer() {
        group.getTransforms().add(viewTransform);
    }

    void setCamera(OrbitCamera camera) {
        double depthScale = camera.depthScale(DEPTH_SCALE);
        viewTransform.setToTransform(camera.viewTransform());
        viewTransform.prependScale(depthScale, depthScale, depthScale);
    }

    void show(FloorLight light, double cut, Palette palette) {
        if (!light.tiles().isEmpty() && !materialKey.equals(List.of(light.ambient(), palette))) {
            materialKey = List.of(light.ambient(), palette);
            paint(light.ambient(), palette);
        }
        Map<Tile, Optional<MeshView>> old = cut == builtCut ? views : Map.of();
        builtCut = cut;
        views = new LinkedHashMap<>();
        for (Tile tile : light.tiles()) {
            Optional<MeshView> known = old.get(tile);
            views.put(tile, known != null ? known : build(tile, cut));
        }
        List<MeshView> nodes = views.values().stream().flatMap(Optional::stream).toList();
        if (!nodes.equals(group.getChildren())) {
            group.getChildren().setAll(nodes);
        }
    }

    private void paint(double ambient, Palette palette) {
        WritableImage ramp = new WritableImage(RAMP_WIDTH, 4);
        for (int x = 0; x < RAMP_WIDTH; x++) {
            double light = Math.min(1, ((x + 0.5) / RAMP_WIDTH - MARGIN) / (1 - 2 * MARGIN));
            Color colour = Color.color(1, 1, 1, opacity(light, ambient, palette));
            for (int y = 0; y < 4; y++) {
                ramp.getPixelWriter().setColor(x, y, colour);
            }
        }
        material.setDiffuseColor(palette.of(GizmoColour.LIGHT_POOL));
        material.setDiffuseMap(ramp);
    }

    /** How much of a floor the colour of light covers. A dark theme's floor would glare if it were covered fully. */
    private static double opacity(double light, double ambient, Palette palette) {
        double added = Math.max(0, light - ambient);
        return (palette.dark() ? 0.6 : 0.95) * added / Math.sqrt(Math.max(1e-6, 1 - ambient));
    }

    private Optional<MeshView> build(Tile tile, double cut) {
        List<Patch> patches = tile.patches().stream()
                .filter(patch -> patch.corners().get(0).point().y() <= cut)
                .toList();
        if (patches.isEmpty()) {
            return Optional.empty();
        }
        MeshBuilder builder = new MeshBuilder(patches.get(0).corners().get(0).point());
        float[] texCoords = new float[8 * patches.size()];
        int next = 0;
        for (Patch patch : patches) {
            List<Corner> corners = splitAlongEdge(patch.corners());
            builder.addPolygon(corners.stream().map(Corner::point).toList(), NORMALS);
            for (Corner corner : corners) {
                texCoords[next++] = (float) (MARGIN + (1 - 2 * MARGIN) * corner.light());
                texCoords[next++] = 0.5f;
            }
        }
        MeshView view = builder.buildView(texCoords);
        view.setCullFace(CullFace.NONE);
        view.setMaterial(material);
        return Optional.of(view);
    }

    /**
     * A square is split from its first corner. Along the diagonal whose ends are most alike, a shadow's edge is least
     * jagged.
     */
    private static List<Corner> splitAlongEdge(List<Corner> square) {
        double across = Math.abs(square.get(0).light() - square.get(2).light());
        return across <= Math.abs(square.get(1).light() - square.get(3).light())
                ? square
                : List.of(square.get(1), square.get(2), square.get(3), square.get(0));
    }
}
