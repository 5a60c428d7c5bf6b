package dev.sightline.ui.viewport;

import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.AgentGrid;
import dev.sightline.nav.Grid;
import dev.sightline.nav.SearchTrace;
import dev.sightline.overlay.ColourRole;
import dev.sightline.overlay.GizmoType;
import dev.sightline.overlay.GridDebugData;
import dev.sightline.text.Numbers;
import dev.sightline.ui.settings.Palette;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;

/**
 * Annotates the cells of a path search when zoomed in: a line toward each node's parent and, closer still, its g, h and
 * f scores.
 */
final class SearchCellAnnotations extends Canvas {
    private static final double PIXELS_FOR_PARENTS = 13;
    private static final double PIXELS_FOR_SCORES = 54;
    private static final int MAX_CELL_RADIUS = 70;

    private final Ray ray = new Ray();
    private final Raycaster caster = new Raycaster();

    SearchCellAnnotations() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void show(EngineSnapshot snapshot, OrbitCamera camera, ViewTile tile, double cut, Palette palette) {
        Optional<GridDebugData> view =
                snapshot.grid().filter(grid -> snapshot.drawList().shows(GizmoType.SEARCH));
        SearchTrace trace = view.flatMap(GridDebugData::trace).orElse(null);
        setVisible(trace != null
                && view.get().grid().rules().cellSize() / camera.metresPerPixel(camera.pivot())
                        >= PIXELS_FOR_PARENTS / 2);
        if (trace == null || !isVisible()) {
            return;
        }
        GraphicsContext graphics = clearFor(tile);
        graphics.setFont(Font.font("Inter", 10));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setFill(palette.of(ColourRole.SELECTED));
        graphics.setStroke(palette.of(ColourRole.SELECTED).deriveColor(0, 1, 1, 0.4));
        Grid grid = view.get().grid();
        OrbitCamera.Projector projector = camera.projector();
        grid.rules()
                .cellsUnder(Aabb.around(
                        camera.pivot(),
                        Vec3.ONE.times(MAX_CELL_RADIUS * grid.rules().cellSize())))
                .forEach((i, j) -> grid.floorsOf(i, j)
                        .filter(node -> trace.status(node, view.get().step()) != SearchTrace.Status.UNSEEN
                                && isUnoccluded(grid.center(node), projector, snapshot.world(), cut))
                        .forEach(node -> trace.scores(node, view.get().step())
                                .ifPresent(scores ->
                                        draw(graphics, projector, view.get().agentGrid(), node, scores))));
    }

    /** Covers the tile with one of the canvas's pixels for each of the picture's, to be drawn on in the view's units. */
    private GraphicsContext clearFor(ViewTile tile) {
        Rectangle2D area = tile.area();
        double scale = tile.scale();
        setWidth(area.getWidth() * scale);
        setHeight(area.getHeight() * scale);
        getTransforms().setAll(new Affine(1 / scale, 0, area.getMinX(), 0, 1 / scale, area.getMinY()));
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.setTransform(new Affine());
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.scale(scale, scale);
        graphics.translate(-area.getMinX(), -area.getMinY());
        return graphics;
    }

    /** A canvas has no depth test, so a raycast leaves out the cells behind walls and under upper floors. */
    private boolean isUnoccluded(Vec3 center, OrbitCamera.Projector projector, World world, double cut) {
        Rectangle2D view = ViewTile.whole(projector.camera()).area();
        if (center.y() > cut || projector.project(center).filter(view::contains).isEmpty()) {
            return false;
        }
        Vec3 from = center.plus(0, 0.1, 0);
        Vec3 eye = projector.eye();
        double length = ray.aim(from, eye.x(), eye.y(), eye.z());
        double belowCut = eye.y() > cut ? Math.max(0, (cut - from.y()) / (eye.y() - from.y())) : 1;
        return caster.cast(world, ray.anyHit(true), length * belowCut, Bvh.ALL_LAYERS, body -> !body.trigger())
                == Ray.MISS;
    }

    private void draw(
            GraphicsContext graphics,
            OrbitCamera.Projector projector,
            AgentGrid agentGrid,
            int node,
            SearchTrace.Scores scores) {
        Grid grid = agentGrid.grid();
        Vec3 center = grid.center(node);
        Point2D at = projector.project(center).orElseThrow();
        double pixels = grid.rules().cellSize() / projector.metresPerPixel(center);
        if (pixels < PIXELS_FOR_PARENTS) {
            return;
        }
        boolean withScores = pixels >= PIXELS_FOR_SCORES;
        if (scores.parent() != Grid.NONE) {
            projector.project(agentGrid.position(scores.parent())).ifPresent(parent -> {
                Point2D from = at.interpolate(parent, withScores ? 0.36 : 0);
                Point2D to = at.interpolate(parent, withScores ? 0.56 : 0.42);
                graphics.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
                graphics.strokeRect(from.getX() - 0.75, from.getY() - 0.75, 1.5, 1.5);
            });
        }
        if (withScores) {
            graphics.fillText("g " + Numbers.rounded(scores.g(), 1), at.getX(), at.getY() - 10);
            graphics.fillText("h " + Numbers.rounded(scores.h(), 1), at.getX(), at.getY());
            graphics.fillText("f " + Numbers.rounded(scores.f(), 1), at.getX(), at.getY() + 10);
        }
    }
}
