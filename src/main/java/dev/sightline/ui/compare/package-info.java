/**
 * Pins a scene as the baseline, and flips the viewport to it. {@link PinCommands} has the commands, and {@link
 * FlipOverlay} marks the viewport while it shows the baseline.
 */
@NullMarked
package dev.sightline.ui.compare;

import org.jspecify.annotations.NullMarked;
