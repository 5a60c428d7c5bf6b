/**
 * The outliner: the scene's entity hierarchy as a searchable tree, in which entities are selected, renamed,
 * reordered, reparented, hidden and locked. Start at {@link Outliner}.
 */
@NullMarked
package dev.sightline.ui.outliner;

import org.jspecify.annotations.NullMarked;
