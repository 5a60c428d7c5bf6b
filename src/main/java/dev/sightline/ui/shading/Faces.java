package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Box;
import dev.sightline.geometry.Capsule;
import dev.sightline.geometry.MeshInstance;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.overlay.Wireframes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides a shape's surface into the faces that are baked. They depend on no other shape, and not on the cutaway. */
final class Faces {
    /** The y of the normal of the steepest floor, which is about 45°. */
    static final double STEEPEST_FLOOR = 0.7;

    /** Triangles are in one plane if their normals are this alike, and their corners this near to it in metres. */
    private static final double COPLANAR_COSINE = 0.9995;

    private static final double COPLANAR_DISTANCE = 0.005;
    /** A face that fills less of its grid than this, as the tops of a ring of walls do, is baked in pieces. */
    private static final double MIN_FILL = 0.3;

    private static final int PROBE_RAYS = 8;
    private static final double PROBE_REACH = 1.5;

    private final Shape shape;
    private final BakeSettings settings;
    private final List<Face> faces = new ArrayList<>();
    private final Ray ray = new Ray().anyHit(true);

    private Faces(Shape shape, BakeSettings settings) {
        this.shape = shape;
        this.settings = settings;
    }

    static List<Face> of(Shape shape, BakeSettings settings) {
        Faces finder = new Faces(shape, settings);
        if (shape instanceof Box box) {
            for (List<Vec3> corners : Wireframes.faces(box)) {
                finder.add(List.of(corners), 0);
            }
        } else if (shape instanceof Capsule capsule) {
            finder.addAmbientCube(capsule);
        } else {
            finder.addMesh(new MeshAdjacency((MeshInstance) shape));
        }
        return finder.faces;
    }

    /** A capsule is sampled where it faces along each axis, in the order −X, +X, −Y, +Y, −Z, +Z. */
    private void addAmbientCube(Capsule capsule) {
        for (int side = 0; side < 6; side++) {
            Vec3 normal = Vec3.ZERO.with(side / 2, side % 2 == 0 ? -1 : 1);
            Vec3 axis = capsule.axes().up();
            Vec3 point = capsule.center()
                    .plusScaled(axis, capsule.halfLength() * axis.dot(normal))
                    .plusScaled(normal, capsule.radius());
            faces.add(Face.sampledAt(point, List.of(), 0, normal));
        }
    }

    private void addMesh(MeshAdjacency mesh) {
        BitSet taken = new BitSet();
        for (int seed = 0; seed < mesh.triangles.size(); seed = taken.nextClearBit(seed + 1)) {
            Vec3 normal = mesh.triangles.get(seed).normal();
            Vec3 point = mesh.triangles.get(seed).a();
            List<Integer> region = mesh.fill(
                    seed,
                    taken,
                    next -> Math.abs(mesh.triangles.get(next).normal().dot(normal)) > COPLANAR_COSINE
                            && mesh.corners(next).stream()
                                    .allMatch(corner ->
                                            Math.abs(corner.minus(point).dot(normal))
                                                    < COPLANAR_DISTANCE * settings.unit()));
            add(region.stream().map(mesh::corners).toList(), seed);
        }
    }

    private void add(List<List<Vec3>> polygons, int source) {
        List<Vec3> largest = Polygons.largest(polygons);
        Vec3 front = Polygons.areaVector(largest).normalised();
        if (front.length() == 0) {
            return;
        }
        Vec3 normal = shape.isConvex() ? front : litSide(Polygons.centre(largest), front);
        Map<Boolean, List<List<Vec3>>> byBaked = splitAtRegion(polygons).stream()
                // The camera is nearly always above the level, so undersides are not worth their rays.
                .collect(Collectors.groupingBy(polygon -> normal.y() > -STEEPEST_FLOOR && isInRegion(polygon)));
        byBaked.forEach((isBaked, part) -> {
            if (isBaked) {
                addBaked(part, source, normal);
            } else {
                faces.add(Face.unbaked(part, source, normal));
            }
        });
    }

    private void addBaked(List<List<Vec3>> polygons, int source, Vec3 normal) {
        Face face = Face.of(polygons, source, normal, settings.texel());
        if (polygons.size() > 1
                && face.sampleCount() > 256
                && polygons.stream().mapToDouble(Polygons::area).sum() < MIN_FILL * face.gridArea()) {
            // The flood fill lists neighbours together, so each half is more compact than the whole.
            addBaked(polygons.subList(0, polygons.size() / 2), source, normal);
            addBaked(polygons.subList(polygons.size() / 2, polygons.size()), source, normal);
        } else {
            faces.add(face);
        }
    }

    /**
     * A mesh is drawn from both sides, but has one lightmap, and its winding cannot be trusted. The side that is lit is
     * the upper side of a floor and the front of a wall, unless the mesh itself shuts that side in.
     */
    private Vec3 litSide(Vec3 point, Vec3 front) {
        Vec3 preferred = front.y() < -STEEPEST_FLOOR ? front.times(-1) : front;
        double open = openness(point, preferred);
        return open < 0.3 && openness(point, preferred.times(-1)) > open + 0.4 ? preferred.times(-1) : preferred;
    }

    private double openness(Vec3 point, Vec3 normal) {
        Vec3 from = point.plusScaled(normal, 0.002 * settings.unit());
        return LightSampler.directions(normal, 1, PROBE_RAYS).stream()
                        .filter(direction ->
                                shape.cast(ray.set(from, direction), PROBE_REACH * settings.unit()) == Ray.MISS)
                        .count()
                / (double) PROBE_RAYS;
    }

    private boolean isInRegion(List<Vec3> polygon) {
        Vec3 centre = Polygons.centre(polygon);
        return settings.region().distanceTo(centre.x(), centre.y(), centre.z()) == 0;
    }

    /** Every piece is split by all four of the region's planes, so that no corner lies in another piece's edge. */
    private List<List<Vec3>> splitAtRegion(List<List<Vec3>> polygons) {
        Aabb region = settings.region();
        if (shape.bounds().intersection(region).equals(shape.bounds())) {
            return polygons;
        }
        Stream<List<Vec3>> pieces = split(polygons.stream(), Vec3.RIGHT, region.minX());
        pieces = split(pieces, Vec3.RIGHT, region.maxX());
        pieces = split(pieces, Vec3.FORWARD, region.minZ());
        return split(pieces, Vec3.FORWARD, region.maxZ()).toList();
    }

    private static Stream<List<Vec3>> split(Stream<List<Vec3>> polygons, Vec3 normal, double offset) {
        return polygons.flatMap(polygon -> Stream.of(
                        Polygons.behind(polygon, normal, offset), Polygons.behind(polygon, normal.times(-1), -offset)))
                .filter(piece -> Polygons.area(piece) > 0);
    }
}
