package dev.sightline.geometry;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/**
 * Cuts a beam down to a part that one occluder is certain to stop, given one ray of it that the occluder stops. Reusable, and
 * not thread-safe.
 *
 * <p>On a mesh it walks from the triangle that the ray hit, over each edge that crosses the beam. While the triangle across an
 * edge lies on that edge's other side as the eye sees it, the surface goes on without a gap. Any other edge is a silhouette, at
 * which the beam is cut. So the cost depends on the triangles that cover the beam, and not on the size of the mesh. A box stands for the face
 * that was hit, and a capsule for a polygon inside it that faces the eye. All their edges count as silhouettes.
 */
final class OccluderClipper {
    /** The beam that is being clipped. */
    interface Beam {
        BeamSection section();

        /** Keeps the side of a plane through the eye that holds the ray. Returns false if no more cuts are allowed. */
        boolean cut(Vector3d normal);
    }

    /** A walk over more triangles than this would take longer than the rays that it saves. */
    private static final int MAX_TRIANGLES = 1024;

    /** The ray must pass inside its face by this many radians, or it is not certain on which side of an edge that lies. */
    private static final double MIN_INSET = 1e-10;

    /** Directions from the centre of a capsule's cap to the corners on it, with Z across the axis and X along it. */
    private static final List<Vec3> CAP_CORNERS = Stream.of(7.5, 40.5, 73.5, 106.5, 139.5, 172.5)
            .map(Degrees::heading)
            .toList();

    private final BeamSpace space;
    private final TriangleAdjacency adjacency = new TriangleAdjacency();
    private final Matrix4x3d meshToBeam = new Matrix4x3d();
    private final Vector3d[] face =
            Stream.generate(Vector3d::new).limit(2L * CAP_CORNERS.size()).toArray(Vector3d[]::new);
    private final Vector3d[] neighbour = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d edgeNormal = new Vector3d();

    /** The triangles of this walk, in the order in which they were reached. */
    private final int[] reached = new int[MAX_TRIANGLES];

    /** A sparse set over {@link #reached}, with linear probing. An entry counts only if the two arrays point at each other. */
    private final int[] indexBySlot = new int[4 * MAX_TRIANGLES];

    private final int[] slotByIndex = new int[MAX_TRIANGLES];
    private int reachedCount;

    OccluderClipper(BeamSpace space) {
        this.space = space;
    }

    /** Clips the beam to the face of a box that a ray hits at this distance. Returns whether all that is left is stopped. */
    boolean clip(Beam beam, Vector3d rayPoint, Box box, Ray ray, double distance) {
        loadFace(box, ray, distance);
        return clipToFace(beam, rayPoint, 4);
    }

    /** Clips the beam to a polygon inside a capsule. Returns whether all that is left is stopped. */
    boolean clip(Beam beam, Vector3d rayPoint, Capsule capsule) {
        Vec3 middle = capsule.center();
        Vec3 up = capsule.axes().up();
        Vector3d center = space.pointToBeam(neighbour[0].set(middle.x(), middle.y(), middle.z()));
        Vector3d along = space.directionToBeam(neighbour[1].set(up.x(), up.y(), up.z()));
        Vector3d across = along.cross(center, neighbour[2]);
        if (across.length() <= capsule.radius()) {
            return false;
        }
        across.normalize();
        for (int corner = 0; corner < face.length; corner++) {
            Vec3 direction = CAP_CORNERS.get(corner % CAP_CORNERS.size());
            double end = corner < CAP_CORNERS.size() ? 1 : -1;
            face[corner]
                    .set(center)
                    .fma(end * (capsule.halfLength() + capsule.radius() * direction.x()), along)
                    .fma(end * capsule.radius() * direction.z(), across);
        }
        return clipToFace(beam, rayPoint, face.length);
    }

    private boolean clipToFace(Beam beam, Vector3d rayPoint, int corners) {
        if (!space.isBeforeTarget(face, corners) || !surrounds(rayPoint, corners)) {
            return false;
        }
        for (int edge = 0; edge < corners; edge++) {
            if (crosses(beam, face[edge], face[(edge + 1) % corners]) && !beam.cut(edgeNormal)) {
                return false;
            }
        }
        return true;
    }

    private void loadFace(Box box, Ray ray, double distance) {
        Vector3d hit = ray.at(distance, edgeNormal);
        int axis = 0;
        double height = 0;
        double leastDepth = Double.POSITIVE_INFINITY;
        for (int each = 0; each < 3; each++) {
            double coordinate = box.localCoordinate(each, hit.x, hit.y, hit.z);
            double depth = box.halfExtents().get(each) - Math.abs(coordinate);
            if (depth < leastDepth) {
                axis = each;
                height = coordinate;
                leastDepth = depth;
            }
        }
        int base = height < 0 ? 0 : 1 << axis;
        int first = 1 << ((axis + 1) % 3);
        int second = 1 << ((axis + 2) % 3);
        space.pointToBeam(box.corner(base, face[0]));
        space.pointToBeam(box.corner(base | first, face[1]));
        space.pointToBeam(box.corner(base | first | second, face[2]));
        space.pointToBeam(box.corner(base | second, face[3]));
    }

    /** Clips the beam to the surface around a triangle that a ray hits. Returns whether all that is left is stopped. */
    boolean clip(Beam beam, Vector3d rayPoint, MeshInstance instance, int hitTriangle) {
        Mesh mesh = instance.mesh();
        space.fromMesh(instance.toWorld, meshToBeam);
        load(mesh, hitTriangle, face);
        if (!space.isBeforeTarget(face, 3) || !surrounds(rayPoint, 3)) {
            return false;
        }
        reachedCount = 0;
        reach(hitTriangle);
        for (int index = 0; index < reachedCount; index++) {
            load(mesh, reached[index], face);
            for (int edge = 0; edge < 3; edge++) {
                Vector3d from = face[edge];
                Vector3d to = face[(edge + 1) % 3];
                from.cross(to, edgeNormal);
                // Walking a little too far does no harm, and on a fine mesh it saves nearly all the exact tests.
                boolean isNear = beam.section().isNear(from) || beam.section().isNear(to);
                if ((isNear || crosses(beam, from, to))
                        && !goesOn(mesh, reached[index], edge)
                        && crosses(beam, from, to)
                        && !beam.cut(edgeNormal)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the surface goes on across an edge of the loaded face. If so, the walk will visit the triangle there. */
    private boolean goesOn(Mesh mesh, int triangle, int edge) {
        int next = adjacency.across(mesh, triangle, edge);
        if (next == TriangleAdjacency.NONE) {
            return false;
        }
        load(mesh, next, neighbour);
        // Two of the neighbour's corners are on the edge, so the sum has the sign of the third.
        double side = edgeNormal.dot(neighbour[0]) + edgeNormal.dot(neighbour[1]) + edgeNormal.dot(neighbour[2]);
        return side * edgeNormal.dot(face[(edge + 2) % 3]) < 0
                && (isReached(slotOf(next)) || (space.isBeforeTarget(neighbour, 3) && reach(next)));
    }

    private boolean crosses(Beam beam, Vector3d from, Vector3d to) {
        return beam.section().isCrossedBy(from, to, from.cross(to, edgeNormal));
    }

    /** Whether the ray through a point of the image plane passes well inside the loaded face, in front of the eye. */
    private boolean surrounds(Vector3d point, int corners) {
        for (int edge = 0; edge < corners; edge++) {
            Vector3d normal = face[edge].cross(face[(edge + 1) % corners], edgeNormal);
            if (Math.signum(normal.dot(face[(edge + 2) % corners])) * normal.dot(point)
                    <= MIN_INSET * (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z))) {
                return false;
            }
        }
        return true;
    }

    private void load(Mesh mesh, int triangle, Vector3d[] out) {
        for (int corner = 0; corner < 3; corner++) {
            meshToBeam.transformPosition(mesh.vertex(mesh.vertexOf(triangle, corner), out[corner]));
        }
    }

    private boolean reach(int triangle) {
        if (reachedCount == MAX_TRIANGLES) {
            return false;
        }
        int slot = slotOf(triangle);
        indexBySlot[slot] = reachedCount;
        slotByIndex[reachedCount] = slot;
        reached[reachedCount++] = triangle;
        return true;
    }

    /** The slot that holds a triangle, or else the free one where it belongs. */
    private int slotOf(int triangle) {
        int mask = indexBySlot.length - 1;
        int slot = ((triangle * 0x9E3779B9) >>> 16) & mask;
        while (isReached(slot) && reached[indexBySlot[slot]] != triangle) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean isReached(int slot) {
        return indexBySlot[slot] < reachedCount && slotByIndex[indexBySlot[slot]] == slot;
    }
}
