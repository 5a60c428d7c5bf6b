package dev.sightline.io.unity.navmesh;

import dev.sightline.geometry.Triangle;
import dev.sightline.geometry.Vec3;
import java.util.List;

/**
 * One convex polygon of a navmesh, in world space.
 *
 * @param area the number of its navigation area: 0 is Walkable, 1 Not Walkable and 2 Jump
 * @param outline its three to six corners
 * @param detail triangles that cover the outline and follow the ground's height more closely
 */
public record NavPolygon(int area, List<Vec3> outline, List<Triangle> detail) {}
