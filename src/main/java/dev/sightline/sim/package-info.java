/** The fixed tick. It is deterministic: no clock, no hash order, stable ties and strict trigonometry. */
@NullMarked
package dev.sightline.sim;

import org.jspecify.annotations.NullMarked;
