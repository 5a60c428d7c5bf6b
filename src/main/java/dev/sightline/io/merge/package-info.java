/**
 * Merges a fresh import of a level into a scene that the designer has edited. It is a three-way merge whose
 * base, the {@link ImportBaseline}, holds the values that each entity had at the latest import. Start at
 * {@link SceneMerge}.
 */
@NullMarked
package dev.sightline.io.merge;

import org.jspecify.annotations.NullMarked;
