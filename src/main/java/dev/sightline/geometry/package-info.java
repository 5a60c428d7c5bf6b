/** Shapes, rays and intersections in Unity's axes: left-handed, +Y up, +Z forward, metres and degrees. */
@NullMarked
package dev.sightline.geometry;

import org.jspecify.annotations.NullMarked;
