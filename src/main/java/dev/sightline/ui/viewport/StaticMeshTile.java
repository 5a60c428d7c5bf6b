package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.overlay.Wireframes;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.viewport.BodyClassifier.StaticShape;
import dev.sightline.ui.viewport.ShapePolygons.Polygon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;

/**
 * The static geometry of one square of the level, merged into meshes by colour. Shapes are clipped at the cutaway
 * height (Sutherland-Hodgman against one plane), and convex ones are capped. Box edges and mesh creases are collected
 * as outlines. It can be built on any thread.
 */
final class StaticMeshTile {
    /** Faces that meet at more than about 35° get a line between them. */
    private static final double CREASE_COSINE = 0.82;

    /** In metres. A taller box always keeps its sides, so that it does not stop its neighbours' from being culled. */
    private static final double MAX_LOW_BOX_HEIGHT = 5;

    final List<StaticShape> shapes;
    final Map<MeshView, Surface> views = new LinkedHashMap<>();
    /**
     * An outline edge of a feature that is {@code size} metres across. It is skipped when the feature covers only a few
     * pixels, where it would merely darken it.
     */
    record Edge(Vec3 from, Vec3 to, double size) {}

    /** The edges within some bounds, with those of the largest features first. */
    record Outline(Aabb bounds, List<Edge> edges) {}

    private final List<Edge> edges = new ArrayList<>();
    final List<Edge> triggerEdges = new ArrayList<>();

    final Aabb bounds;
    private final double cut;
    private final Openings openings;
    private final boolean outlinesOpenEdges;

    /** The faces of low boxes other than their tops. They are culled when they are only a few pixels high. */
    final List<MeshView> sides = new ArrayList<>();

    /** The height of the tallest box whose sides are in {@link #sides}. */
    final double sideHeight;

    private record Batch(Surface surface, boolean twoSided, boolean isSide) {}

    StaticMeshTile(List<StaticShape> shapes, double cutHeight, Openings openings) {
        this(shapes, cutHeight, openings, true);
    }

    /** A part of a larger mesh. Its open edges are mostly where it joins the next part, so they get no line. */
    static StaticMeshTile ofPatch(StaticShape patch, double cutHeight, Openings openings) {
        return new StaticMeshTile(List.of(patch), cutHeight, openings, false);
    }

    private StaticMeshTile(
            List<StaticShape> shapes, double cutHeight, Openings allOpenings, boolean outlinesOpenEdges) {
        this.shapes = shapes;
        this.outlinesOpenEdges = outlinesOpenEdges;
        bounds =
                shapes.stream().map(staticShape -> staticShape.shape().bounds()).reduce(Aabb.EMPTY, Aabb::union);
        cut = Math.min(cutHeight, bounds.maxY());
        openings = allOpenings.within(bounds);
        sideHeight = shapes.stream()
                .map(StaticShape::shape)
                .filter(StaticMeshTile::isLowBox)
                .mapToDouble(shape -> shape.bounds().size().y())
                .max()
                .orElse(0);
        Vec3 origin = shapes.get(0).shape().bounds().center();
        Map<Batch, MeshBuilder> builders = new LinkedHashMap<>();
        for (StaticShape staticShape : shapes) {
            if (staticShape.trigger()) {
                Wireframes.edges(staticShape.shape().orientedBounds())
                        .forEach(edge -> addBelowCut(edge, Double.MAX_VALUE, triggerEdges));
            } else if (staticShape.shape().bounds().minY() <= cut) {
                add(
                        staticShape,
                        (surface, isSide) -> builders.computeIfAbsent(
                                new Batch(surface, !staticShape.shape().isConvex(), isSide),
                                batch -> new MeshBuilder(origin)));
            }
        }
        edges.sort(Comparator.comparingDouble(Edge::size).reversed());
        builders.forEach((batch, builder) -> {
            if (!builder.isEmpty()) {
                MeshView view = builder.buildUntexturedView();
                view.setCullFace(batch.twoSided() ? CullFace.NONE : CullFace.BACK);
                views.put(view, batch.surface());
                if (batch.isSide()) {
                    sides.add(view);
                }
            }
        });
    }

    Outline outline() {
        return new Outline(bounds, edges);
    }

    private static boolean isLowBox(Shape shape) {
        return shape instanceof Box && shape.bounds().size().y() <= MAX_LOW_BOX_HEIGHT;
    }

    boolean matches(List<StaticShape> others, double cutHeight, Openings allOpenings) {
        return Math.min(cutHeight, bounds.maxY()) == cut
                && allOpenings.within(bounds).equals(openings)
                && shapes.equals(others);
    }

    private void add(StaticShape staticShape, BiFunction<Surface, Boolean, MeshBuilder> builders) {
        Shape shape = staticShape.shape();
        boolean isCut = shape.bounds().maxY() > cut;
        List<Vec3> rim = new ArrayList<>();
        // The underside of what stands on the ground is never seen, and a large map has tens of thousands.
        boolean grounded = shape instanceof Box && Math.abs(shape.bounds().minY()) < 1e-6;
        ShapePolygons.of(shape)
                .filter(polygon -> !grounded || polygon.faceNormal().y() > -0.999)
                .forEach(polygon -> {
                    boolean isMeshFloor =
                            !shape.isConvex() && Math.abs(polygon.faceNormal().y()) > 0.8;
                    addOutsideOpenings(
                            isCut ? clip(polygon, rim) : polygon,
                            builders.apply(
                                    isMeshFloor ? Surface.FLOOR : staticShape.surface(),
                                    isLowBox(shape) && polygon.faceNormal().y() < 0.57));
                });
        for (int i = 0; i + 1 < rim.size(); i += 2) {
            addEdge(new Segment(rim.get(i), rim.get(i + 1)), medianSideLength(shape.orientedBounds()), edges);
        }
        Surface capSurface = staticShape.surface() == Surface.GLASS ? Surface.GLASS : Surface.CUT;
        if (shape.isConvex() && !rim.isEmpty()) {
            addCap(rim, builders.apply(capSurface, false));
        }
        if (shape instanceof Box box) {
            for (List<Vec3> cap : openings.within(box.bounds()).capsIn(box)) {
                clip(new Polygon(cap, List.of()), new ArrayList<>()).addTo(builders.apply(capSurface, false));
            }
            Wireframes.edges(box).forEach(edge -> addBelowCut(edge, medianSideLength(box), edges));
        } else if (shape instanceof MeshInstance mesh) {
            addCreases(mesh);
        }
    }

    private void addOutsideOpenings(Polygon polygon, MeshBuilder builder) {
        List<List<Vec3>> pieces = openings.subtractFrom(polygon.corners());
        if (pieces.equals(List.of(polygon.corners()))) {
            polygon.addTo(builder);
        } else {
            pieces.forEach(builder::addPolygon);
        }
    }

    private void addEdge(Segment edge, double size, List<Edge> to) {
        for (Segment piece : openings.equals(Openings.NONE) ? List.of(edge) : openings.subtractFrom(edge)) {
            to.add(new Edge(piece.from(), piece.to(), size));
        }
    }

    /** Clips a polygon to below the cutaway height, and adds the two ends of the cut edge to {@code rim}. */
    private Polygon clip(Polygon polygon, List<Vec3> rim) {
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < polygon.corners().size(); i++) {
            Vec3 from = polygon.corners().get(i);
            Vec3 to = polygon.corners().get((i + 1) % polygon.corners().size());
            if (from.y() <= cut) {
                corners.add(from);
            }
            if ((from.y() <= cut) != (to.y() <= cut)) {
                corners.add(atCut(from, to));
                rim.add(atCut(from, to));
            }
        }
        return corners.equals(polygon.corners()) ? polygon : new Polygon(corners, List.of());
    }

    private Vec3 atCut(Vec3 from, Vec3 to) {
        return from.lerp(to, (cut - from.y()) / (to.y() - from.y()));
    }

    private void addCap(List<Vec3> rim, MeshBuilder builder) {
        Vec3 middle = rim.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / rim.size());
        List<Vec3> cap = rim.stream()
                .sorted(Comparator.comparingDouble(point -> Degrees.yawOf(point.minus(middle))))
                .toList();
        addOutsideOpenings(new Polygon(cap, List.of()), builder);
    }

    private static double medianSideLength(Box box) {
        return 2
                * IntStream.range(0, 3)
                        .mapToDouble(box.halfExtents()::get)
                        .sorted()
                        .toArray()[1];
    }

    private void addCrease(Segment edge) {
        addBelowCut(edge, Math.min(2, edge.from().distance(edge.to())), edges);
    }

    private void addBelowCut(Segment edge, double size, List<Edge> to) {
        boolean fromShows = edge.from().y() <= cut + 1e-9;
        boolean toShows = edge.to().y() <= cut + 1e-9;
        if (fromShows && toShows) {
            addEdge(edge, size, to);
        } else if (fromShows || toShows) {
            addEdge(new Segment(fromShows ? edge.from() : edge.to(), atCut(edge.from(), edge.to())), size, to);
        }
    }

    /** Matches edges by position, because exporters repeat vertices wherever normals or textures change. */
    private void addCreases(MeshInstance mesh) {
        Map<Segment, Vec3> unmatched = new LinkedHashMap<>();
        for (int index = 0; index < mesh.mesh().triangleCount(); index++) {
            Triangle triangle = mesh.triangle(index);
            Vec3 normal = triangle.normal();
            for (int i = 0; i < 3 && normal.length() > 0; i++) {
                Segment edge = new Segment(triangle.corner(i), triangle.corner((i + 1) % 3));
                Vec3 neighbour = unmatched.remove(new Segment(edge.to(), edge.from()));
                if (neighbour == null) {
                    unmatched.put(edge, normal);
                } else if (Math.abs(neighbour.dot(normal)) < CREASE_COSINE) {
                    addCrease(edge);
                }
            }
        }
        if (outlinesOpenEdges) {
            unmatched.keySet().forEach(this::addCrease);
        }
    }
}
