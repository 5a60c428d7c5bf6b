/** The earliest route on which nobody would see an agent. */
@NullMarked
package dev.sightline.analysis.sneak;

import org.jspecify.annotations.NullMarked;
