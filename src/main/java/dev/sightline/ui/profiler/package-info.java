/** What the simulation and the window cost. */
@NullMarked
package dev.sightline.ui.profiler;

import org.jspecify.annotations.NullMarked;
