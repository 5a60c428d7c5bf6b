package dev.sightline.overlay;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.OffMeshLink;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Draws the components that steer paths: doors, links, path obstacles, and selected navmeshes. */
public final class NavigationOverlay {
    /** With more links than this, only the selected ones are drawn in full. */
    private static final int MAX_DETAILED_LINKS = 100;

    /** A navmesh of more triangles than this shows only its border, and not the edges inside it. */
    private static final int MAX_OUTLINED_TRIANGLES = 5000;

    /** A navmesh lies on its floor or a little under it, where it could not be seen. */
    private static final Vec3 NAVMESH_LIFT = new Vec3(0, 0.05, 0);

    private NavigationOverlay() {}

    public static boolean hasNavigationPart(Entity entity) {
        return entity.has(Entity.NAV_LINK) || entity.has(Entity.NAV_OBSTACLE) || entity.has(Entity.NAV_MESH);
    }

    /** The bounds of an entity's own link, path obstacle and navmesh. They are empty if it has none. */
    public static Aabb boundsOf(Level level, int entity) {
        Aabb link = OffMeshLink.of(level, entity)
                .map(found -> Aabb.of(found.trajectory(found.start(), found.end())))
                .orElse(Aabb.EMPTY);
        return Stream.concat(obstacleOf(level, entity).stream(), navMeshOf(level, entity).stream())
                .map(Shape::bounds)
                .reduce(link, Aabb::union);
    }

    private static Optional<Shape> obstacleOf(Level level, int entity) {
        return level.entity(entity)
                .getIfSet(Entity.NAV_OBSTACLE)
                .flatMap(obstacle -> level.shapeOn(entity, obstacle.asCollider()));
    }

    private static Optional<Shape> navMeshOf(Level level, int entity) {
        return level.entity(entity)
                .getIfSet(Entity.NAV_MESH)
                .flatMap(navMesh -> level.shapeOn(entity, navMesh.asCollider()));
    }

    static void draw(DrawList drawList, Frame frame, Selection selection) {
        Level level = frame.level();
        DoorGizmo.draw(drawList, frame.world(), selection);
        List<Integer> entities = Stream.of(Entity.NAV_LINK, Entity.NAV_OBSTACLE, Entity.NAV_MESH)
                .flatMapToInt(level::activeWith)
                .sorted()
                .distinct()
                .filter(entity -> !level.isAgentDriven(entity)
                        && frame.world().doors().exists(entity)
                        && selection.isVisible(level, entity))
                .boxed()
                .toList();
        Set<Integer> selected = entities.isEmpty() ? Set.of() : selection.subtreesIn(level);
        if (drawList.shows(GizmoType.LINKS)) {
            drawLinks(
                    drawList,
                    entities.stream()
                            .flatMap(entity -> OffMeshLink.of(level, entity).stream())
                            .toList(),
                    selected);
        }
        for (int entity : entities) {
            if (drawList.shows(GizmoType.PATH_OBSTACLES)) {
                obstacleOf(level, entity)
                        .ifPresent(shape -> drawObstacle(drawList, shape, entity, selected.contains(entity)));
            }
            if (drawList.shows(GizmoType.NAVMESH)
                    && selected.contains(entity)
                    && navMeshOf(level, entity).orElse(null) instanceof MeshInstance mesh) {
                drawNavMesh(drawList, mesh);
            }
        }
    }

    private static void drawLinks(DrawList drawList, List<OffMeshLink> links, Set<Integer> selected) {
        boolean selectsFew =
                links.stream().filter(link -> selected.contains(link.entity())).count() <= MAX_DETAILED_LINKS;
        for (OffMeshLink link : links) {
            boolean isSelected = selectsFew && selected.contains(link.entity());
            boolean isDetailed = isSelected || links.size() <= MAX_DETAILED_LINKS;
            drawList.addPickable(link.entity(), lines -> {
                LinkGizmo gizmo = new LinkGizmo(lines, link, isSelected);
                if (isDetailed) {
                    gizmo.draw();
                } else {
                    gizmo.drawSimplified();
                }
            });
        }
    }

    private static void drawObstacle(DrawList drawList, Shape shape, int entity, boolean isSelected) {
        LineStyle style = GizmoColour.PATH_OBSTACLE.lineStyle();
        drawList.addPickable(
                entity,
                outline -> Wireframes.drawShape(
                        outline, shape, isSelected ? style.withWidth(2.5).xRay() : style));
    }

    private static void drawNavMesh(DrawList drawList, MeshInstance mesh) {
        List<List<Vec3>> polygons = new ArrayList<>();
        // For each edge, whether it is on the border. Corners are matched by position, since tiles share no vertices.
        Map<DrawList.Segment, Boolean> edges = new LinkedHashMap<>();
        for (int i = 0; i < mesh.mesh().triangleCount(); i++) {
            Triangle triangle = mesh.triangle(i).translated(NAVMESH_LIFT);
            polygons.add(List.of(triangle.a(), triangle.b(), triangle.c()));
            for (int corner = 0; corner < 3; corner++) {
                Vec3 from = triangle.corner(corner);
                Vec3 to = triangle.corner((corner + 1) % 3);
                if (edges.replace(new DrawList.Segment(to, from), false) == null) {
                    edges.merge(new DrawList.Segment(from, to), true, (known, added) -> false);
                }
            }
        }
        drawList.addFill(new DrawList.Fill(GizmoColour.NAVMESH, 0.3, false, polygons));
        LineStyle border = GizmoColour.NAVMESH.lineStyle().xRay();
        LineStyle inner = GizmoColour.NAVMESH.lineStyle().withWidth(1).withOpacity(0.4);
        edges.forEach((edge, isBorder) -> {
            if (isBorder || polygons.size() <= MAX_OUTLINED_TRIANGLES) {
                drawList.addLine(edge.from(), edge.to(), isBorder ? border : inner);
            }
        });
    }
}
