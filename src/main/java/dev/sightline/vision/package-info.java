/** Who sees what, and why not. Every method reports to an evidence sink, which is off in bulk runs. */
@NullMarked
package dev.sightline.vision;

import org.jspecify.annotations.NullMarked;
