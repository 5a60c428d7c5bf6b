/** Saves a report of the open scene from the File menu. The page itself is made in {@code io.report}. */
@NullMarked
package dev.sightline.ui.report;

import org.jspecify.annotations.NullMarked;
