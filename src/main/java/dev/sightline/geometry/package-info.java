/**
 * Vectors, collider shapes, intersection tests and the acceleration structures for ray casts. Coordinates
 * follow Unity: left-handed, +Y up and +Z forward, in metres and degrees. Start at {@link Shape} and
 * {@link Ray}. {@link Bvh} and {@link UniformGrid} speed up queries over many shapes.
 */
@NullMarked
package dev.sightline.geometry;

import org.jspecify.annotations.NullMarked;
