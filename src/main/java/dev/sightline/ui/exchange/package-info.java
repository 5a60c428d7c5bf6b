/** Levels in from game engines, and tuned values back out. */
@NullMarked
package dev.sightline.ui.exchange;

import org.jspecify.annotations.NullMarked;
