package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.DrawList.Segment;
import dev.sightline.overlay.Wireframes;
import dev.sightline.ui.settings.Palette.Surface;
import dev.sightline.ui.shading.BakedLight;
import dev.sightline.ui.shading.Face;
import dev.sightline.ui.shading.LightModel;
import dev.sightline.ui.shading.LitFace;
import dev.sightline.ui.shading.MeshFloors;
import dev.sightline.ui.shading.Polygons;
import dev.sightline.ui.shading.Storeys;
import dev.sightline.ui.shading.SurfaceColours;
import dev.sightline.ui.viewport.ShapePolygons.Polygon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The static geometry of one square of the level, merged into meshes by surface. Shapes are clipped at the cutaway
 * height (Sutherland-Hodgman against one plane), and convex ones are capped. Box edges and mesh creases are collected
 * as outlines. It can be built on any thread.
 */
final class StaticMeshTile {
    /** Faces that meet at more than about 35° get a line between them. */
    private static final double CREASE_COSINE = 0.82;

    /** In metres. A taller box always keeps its sides, so that it does not stop its neighbours' from being culled. */
    private static final double MAX_LOW_BOX_HEIGHT = 5;

    final List<StaticShape> shapes;
    final List<StaticMeshes.Part> parts;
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

    /** The height of the tallest box whose sides are culled when they are only a few pixels high. */
    final double sideHeight;

    private final SurfaceColours colours;
    /** Each shape's baked faces. */
    private final List<List<LitFace>> light;

    private final Map<StaticMeshes.LightmapKey, StaticMeshes.Painted> lightmaps;

    /** How the level is cut, tinted and lit. */
    record Style(double cutHeight, Openings openings, SurfaceColours colours, BakedLight light) {}

    /** The earlier tile if it is still right, or else a new one that takes over what lightmaps it can. */
    static StaticMeshTile of(List<StaticShape> shapes, Style style, @Nullable StaticMeshTile earlier) {
        return earlier != null && earlier.matches(shapes, style)
                ? earlier
                : new StaticMeshTile(shapes, style, earlier == null ? Map.of() : earlier.lightmaps, true);
    }

    /** A part of a larger mesh. Its open edges are mostly where it joins the next part, so they get no line. */
    static StaticMeshTile ofPatch(StaticShape patch, double cutHeight, Openings openings, Storeys storeys) {
        // Only a lightmap depends on the theme, and a patch has none.
        Style style = new Style(cutHeight, openings, new SurfaceColours(true, storeys), BakedLight.NONE);
        return new StaticMeshTile(List.of(patch), style, Map.of(), false);
    }

    private StaticMeshTile(
            List<StaticShape> shapes,
            Style style,
            Map<StaticMeshes.LightmapKey, StaticMeshes.Painted> earlierLightmaps,
            boolean outlinesOpenEdges) {
        this.shapes = shapes;
        this.outlinesOpenEdges = outlinesOpenEdges;
        colours = style.colours();
        light = lightOn(shapes, style.light());
        bounds =
                shapes.stream().map(staticShape -> staticShape.shape().bounds()).reduce(Aabb.EMPTY, Aabb::union);
        cut = Math.min(style.cutHeight(), bounds.maxY());
        openings = style.openings().within(bounds);
        sideHeight = shapes.stream()
                .map(StaticShape::shape)
                .filter(StaticMeshTile::isLowBox)
                .mapToDouble(shape -> shape.bounds().size().y())
                .max()
                .orElse(0);
        StaticMeshes meshes = new StaticMeshes(shapes.get(0).shape().bounds().center(), colours);
        Map<Set<Vec3>, Edge> floorEdges = new LinkedHashMap<>();
        for (int i = 0; i < shapes.size(); i++) {
            StaticShape staticShape = shapes.get(i);
            if (staticShape.trigger()) {
                Wireframes.edges(staticShape.shape().orientedBounds())
                        .forEach(edge -> addBelowCut(edge, Double.MAX_VALUE, triggerEdges));
            } else if (staticShape.shape().bounds().minY() <= cut) {
                int first = edges.size();
                add(staticShape, light.get(i), meshes);
                if (staticShape.surface() == Surface.FLOOR) {
                    moveUnlessShared(edges.subList(first, edges.size()), floorEdges);
                }
            }
        }
        edges.addAll(floorEdges.values());
        edges.sort(Comparator.comparingDouble(Edge::size).reversed());
        parts = meshes.build(earlierLightmaps);
        lightmaps = meshes.lightmaps;
    }

    /** An edge that two floors share is only a seam between tiles, and gets no line. */
    private static void moveUnlessShared(List<Edge> from, Map<Set<Vec3>, Edge> to) {
        for (Edge edge : from) {
            to.merge(Set.copyOf(List.of(rounded(edge.from()), rounded(edge.to()))), edge, (first, second) -> null);
        }
        from.clear();
    }

    private static Vec3 rounded(Vec3 point) {
        return new Vec3(Math.rint(64 * point.x()), Math.rint(64 * point.y()), Math.rint(64 * point.z()));
    }

    private static List<List<LitFace>> lightOn(List<StaticShape> shapes, BakedLight baked) {
        return shapes.stream()
                .map(shape -> shape.isOpaque() ? baked.facesOf(shape.shape()) : List.<LitFace>of())
                .toList();
    }

    Outline outline() {
        return new Outline(bounds, edges);
    }

    private static boolean isLowBox(Shape shape) {
        return shape instanceof Box && shape.bounds().size().y() <= MAX_LOW_BOX_HEIGHT;
    }

    private boolean matches(List<StaticShape> others, Style style) {
        return Math.min(style.cutHeight(), bounds.maxY()) == cut
                && style.openings().within(bounds).equals(openings)
                && style.colours().storeys().equals(colours.storeys())
                && (style.colours().equals(colours) || lightmaps.isEmpty())
                && shapes.equals(others)
                && lightOn(others, style.light()).equals(light);
    }

    private void add(StaticShape staticShape, List<LitFace> faces, StaticMeshes meshes) {
        Shape shape = staticShape.shape();
        List<Vec3> rim = new ArrayList<>();
        if (shape instanceof Capsule capsule) {
            meshes.add(
                    new StaticMeshes.Batch(staticShape.surface(), false, false),
                    drawnPartsOf(ShapePolygons.of(shape).map(Polygon::corners).toList(), rim),
                    corner -> faces.isEmpty()
                            ? LightModel.unoccluded(capsule.normalAt(corner, corner))
                            : LitFace.onCapsule(faces, capsule.normalAt(corner, corner)));
        } else if (faces.isEmpty()) {
            addUnbaked(staticShape, rim, meshes);
        } else {
            for (LitFace lit : faces) {
                Face face = lit.face();
                if (!isHiddenUnderside(shape, face.normal())) {
                    meshes.add(
                            batchOf(staticShape, face.normal(), face.source()),
                            drawnPartsOf(face.polygons(), rim),
                            lit);
                }
            }
        }
        for (int i = 0; i + 1 < rim.size(); i += 2) {
            addEdge(new Segment(rim.get(i), rim.get(i + 1)), medianSideLength(shape.orientedBounds()), edges);
        }
        addCaps(staticShape, rim, meshes);
        if (shape instanceof Box box) {
            Wireframes.edges(box).forEach(edge -> addBelowCut(edge, medianSideLength(box), edges));
        } else if (shape instanceof MeshInstance mesh) {
            addCreases(mesh);
        }
    }

    private void addUnbaked(StaticShape staticShape, List<Vec3> rim, StaticMeshes meshes) {
        Shape shape = staticShape.shape();
        Iterator<Polygon> polygons = ShapePolygons.of(shape).iterator();
        for (int index = 0; polygons.hasNext(); index++) {
            Polygon polygon = polygons.next();
            Vec3 normal = polygon.faceNormal();
            if (normal.length() > 0 && !isHiddenUnderside(shape, normal)) {
                // A mesh's floor is seen from above, whichever way it is wound.
                boolean isFlipped = !shape.isConvex() && normal.y() < 0 && MeshFloors.isGentle(normal);
                double unoccluded = LightModel.unoccluded(isFlipped ? normal.times(-1) : normal);
                meshes.add(
                        batchOf(staticShape, normal, index),
                        drawnPartsOf(List.of(polygon.corners()), rim),
                        corner -> unoccluded);
            }
        }
    }

    /** The underside of what stands on the ground is never seen, and a large map has tens of thousands. */
    private static boolean isHiddenUnderside(Shape shape, Vec3 normal) {
        return normal.y() <= -0.999
                && shape instanceof Box
                && Math.abs(shape.bounds().minY()) < 1e-6;
    }

    private static StaticMeshes.Batch batchOf(StaticShape staticShape, Vec3 normal, int triangle) {
        Shape shape = staticShape.shape();
        return new StaticMeshes.Batch(
                staticShape.surfaceOf(normal, triangle), !shape.isConvex(), normal.y() < 0.57 && isLowBox(shape));
    }

    /** What the cutaway and the openings leave of some polygons. The ends of each cut edge are added to {@code rim}. */
    private List<List<Vec3>> drawnPartsOf(List<List<Vec3>> polygons, List<Vec3> rim) {
        List<List<Vec3>> drawn = new ArrayList<>();
        for (List<Vec3> polygon : polygons) {
            List<Vec3> below = clip(polygon, rim);
            if (below.size() >= 3) {
                drawn.addAll(openings.subtractFrom(below));
            }
        }
        return drawn;
    }

    private void addEdge(Segment edge, double size, List<Edge> to) {
        for (Segment piece : openings.equals(Openings.NONE) ? List.of(edge) : openings.subtractFrom(edge)) {
            to.add(new Edge(piece.from(), piece.to(), size));
        }
    }

    /** Clips a polygon to below the cutaway height, and adds the two ends of the cut edge to {@code rim}. */
    private List<Vec3> clip(List<Vec3> polygon, List<Vec3> rim) {
        if (cut >= bounds.maxY()) {
            return polygon;
        }
        List<Vec3> corners = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 from = polygon.get(i);
            Vec3 to = polygon.get((i + 1) % polygon.size());
            if (from.y() <= cut) {
                corners.add(from);
            }
            if ((from.y() <= cut) != (to.y() <= cut)) {
                corners.add(atCut(from, to));
                rim.add(atCut(from, to));
            }
        }
        return corners;
    }

    private Vec3 atCut(Vec3 from, Vec3 to) {
        return from.lerp(to, (cut - from.y()) / (to.y() - from.y()));
    }

    /** Closes a solid where the cutaway or an opening has cut it. */
    private void addCaps(StaticShape staticShape, List<Vec3> rim, StaticMeshes meshes) {
        List<List<Vec3>> caps = new ArrayList<>();
        if (staticShape.shape().isConvex() && !rim.isEmpty()) {
            Vec3 middle = Polygons.centre(rim);
            caps.addAll(openings.subtractFrom(rim.stream()
                    .sorted(Comparator.comparingDouble(point -> Degrees.yawOf(point.minus(middle))))
                    .toList()));
        }
        if (staticShape.shape() instanceof Box box) {
            openings.within(box.bounds()).capsIn(box).forEach(cap -> caps.add(clip(cap, new ArrayList<>())));
        }
        Surface surface = staticShape.surface() == Surface.GLASS ? Surface.GLASS : Surface.CUT;
        for (List<Vec3> cap : caps) {
            double unoccluded = LightModel.unoccluded(Polygons.areaVector(cap).normalised());
            meshes.add(new StaticMeshes.Batch(surface, false, false), List.of(cap), corner -> unoccluded);
        }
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
