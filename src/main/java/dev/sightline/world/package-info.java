/**
 * Resolves a scene into world space and answers ray and overlap queries on it. Start at {@link Level}, which
 * holds the authored poses and colliders and indexes the static ones. {@link World} adds the dynamic bodies of
 * one tick, and {@link Raycaster} casts rays against both.
 */
@NullMarked
package dev.sightline.world;

import org.jspecify.annotations.NullMarked;
