/** The 3D view. JavaFX has Y down, so Y is negated here, where points leave for it, and nowhere else. */
@NullMarked
package dev.sightline.ui.viewport;

import org.jspecify.annotations.NullMarked;
