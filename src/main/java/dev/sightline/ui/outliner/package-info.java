/** The tree of a scene's entities. */
@NullMarked
package dev.sightline.ui.outliner;

import org.jspecify.annotations.NullMarked;
