/**
 * Saves the viewport as a picture or a clip. {@link dev.sightline.ui.capture.OffscreenRenderer} draws a view that is in
 * no window, for the editor's dialog and for the {@code render} command alike.
 */
@NullMarked
package dev.sightline.ui.capture;

import org.jspecify.annotations.NullMarked;
