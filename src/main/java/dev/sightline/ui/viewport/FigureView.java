package dev.sightline.ui.viewport;

import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.Figure;
import dev.sightline.ui.settings.Palette;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Draws the figures. Each is drawn first as a translucent silhouette that ignores depth, and then solid. So it shows
 * faintly where a wall or a floor hides it, and also where the cutaway has removed its storey.
 */
final class FigureView {
    /** Below these heights in pixels, a figure is only a dot, or takes the mesh of that name. */
    private static final double DOT_PIXELS = 12;

    private static final double TINY_PIXELS = 14;

    private static final double CROWD_TINY_PIXELS = 20;
    private static final double COARSE_PIXELS = 44;

    /** More figures than this are drawn smaller and more simply, and only roused guards among them have a silhouette. */
    private static final int CROWD = 24;

    private static final double SILHOUETTE_OPACITY = 0.3;
    private static final double MIN_CAMERA_PIXELS = 22;
    private static final double MIN_PERSON_PIXELS = 30;
    private static final double MIN_CROWD_PIXELS = 18;
    private static final double MAX_CAMERA_GROWTH = 8;
    private static final double MAX_PERSON_GROWTH = 3;

    /** A figure has a dark outline, so it wears the brighter colours of the dark theme in the light one too. */
    private static final Palette CLOTHES = new Palette(true, Map.of());

    private final Group silhouettes = new Group();
    private final Group solids = new Group();
    final Group group = new Group(silhouettes, solids);

    /** There are few enough keys to keep every mesh. */
    private final Map<FigureMesh.Key, TriangleMesh> meshes = new HashMap<>();

    private final Map<ColourRole, PhongMaterial> materials = new EnumMap<>(ColourRole.class);
    private final Map<ColourRole, PhongMaterial> silhouetteMaterials = new EnumMap<>(ColourRole.class);
    private final List<Figure> dots = new ArrayList<>();
    private @Nullable Palette appliedPalette;

    private final boolean trueToLife;

    /** A view through a guard's eyes must be true to life: no figure is enlarged, and none shows through a wall. */
    FigureView(boolean trueToLife) {
        this.trueToLife = trueToLife;
        silhouettes.setDepthTest(DepthTest.DISABLE);
        silhouettes.setVisible(!trueToLife);
    }

    void show(List<Figure> figures, ViewCuller culler, double cut, Palette palette) {
        if (!palette.equals(appliedPalette)) {
            appliedPalette = palette;
            silhouetteMaterials.clear();
        }
        List<Figure> inView = figures.stream()
                .map(figure -> trueToLife ? figure : enlarged(figure, culler, figures.size()))
                .filter(figure -> culler.isVisible(figure.bounds().expanded(figure.width())))
                .toList();
        dots.clear();
        int solidCount = 0;
        int silhouetteCount = 0;
        for (Figure figure : inView) {
            double pixels = sizeOf(figure) * culler.pixelsPerMetre(figure.bounds());
            if (pixels < DOT_PIXELS && !trueToLife) {
                dots.add(figure);
                continue;
            }
            FigureMesh.Lod lod = lodOf(pixels, inView.size() > CROWD);
            TriangleMesh mesh = meshes.computeIfAbsent(FigureMesh.Key.of(figure, lod), FigureMesh::of);
            // A camera hangs above the floor that it watches, and so stays when the cutaway passes under it.
            if (figure.kind() == Figure.Kind.CAMERA || figure.bounds().minY() <= cut) {
                PhongMaterial material =
                        materials.computeIfAbsent(figure.role(), role -> FigureMesh.material(CLOTHES.of(role)));
                update(solids, solidCount++, figure, mesh, material);
            }
            if (inView.size() <= CROWD || figure.role() == ColourRole.SEES || figure.role() == ColourRole.SUSPICIOUS) {
                PhongMaterial material = silhouetteMaterials.computeIfAbsent(
                        figure.role(), role -> FigureMesh.silhouetteMaterial(palette.of(role), SILHOUETTE_OPACITY));
                update(silhouettes, silhouetteCount++, figure, mesh, material);
            }
        }
        solids.getChildren().remove(solidCount, solids.getChildren().size());
        silhouettes
                .getChildren()
                .remove(silhouetteCount, silhouettes.getChildren().size());
    }

    /** The figures that were too small to draw. As dots they share one mesh, which saves a draw call for each. */
    List<Figure> dots() {
        return dots;
    }

    private static FigureMesh.Lod lodOf(double pixels, boolean inCrowd) {
        if (pixels < (inCrowd ? CROWD_TINY_PIXELS : TINY_PIXELS)) {
            return FigureMesh.Lod.TINY;
        }
        return pixels < COARSE_PIXELS ? FigureMesh.Lod.COARSE : FigureMesh.Lod.FULL;
    }

    /** From afar a figure serves as an icon, and grows, within limits, until it can be made out. */
    static Figure enlarged(Figure figure, ViewCuller culler, int figureCount) {
        double personPixels = figureCount > CROWD ? MIN_CROWD_PIXELS : MIN_PERSON_PIXELS;
        boolean isCamera = figure.kind() == Figure.Kind.CAMERA;
        double growth = (isCamera ? MIN_CAMERA_PIXELS : personPixels)
                / (sizeOf(figure) * culler.pixelsPerMetre(figure.bounds()));
        return growth <= 1 ? figure : figure.scaled(Math.min(isCamera ? MAX_CAMERA_GROWTH : MAX_PERSON_GROWTH, growth));
    }

    /** Crouching does not change this, or a small figure would grow back to its standing height. */
    private static double sizeOf(Figure figure) {
        return figure.kind() == Figure.Kind.CAMERA ? figure.height() : 2.6 * figure.width();
    }

    private static void update(Group pool, int index, Figure figure, TriangleMesh mesh, PhongMaterial material) {
        if (index == pool.getChildren().size()) {
            pool.getChildren().add(new MeshView());
        }
        MeshView view = (MeshView) pool.getChildren().get(index);
        view.setMesh(mesh);
        view.setMaterial(material);
        if (!figure.equals(view.getUserData())) {
            view.setUserData(figure);
            view.getTransforms().setAll(transformOf(figure));
        }
    }

    private static Affine transformOf(Figure figure) {
        Vec3 scale = FigureMesh.scaleOf(figure);
        return ActorView.transformOf(
                figure.axes().right().times(scale.x()),
                figure.axes().up().times(scale.y()),
                figure.axes().forward().times(scale.z()),
                figure.position());
    }
}
