/** Runs what the designer pinned. */
@NullMarked
package dev.sightline.analysis.check;

import org.jspecify.annotations.NullMarked;
