package dev.sightline.io.link;

import org.joml.Matrix4x3dc;

/**
 * One use of a shape by an entity.
 *
 * @param transform from the shape's space to that of the entity's pose
 * @param name may be empty
 */
record GameCollider(GameShape shape, Matrix4x3dc transform, String name, int layers, boolean trigger) {}
