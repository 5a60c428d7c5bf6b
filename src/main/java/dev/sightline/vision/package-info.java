/**
 * Decides which targets a sensor sees, and explains why it misses the others. Start at {@link VisionScanner}, which
 * takes a {@link SensorView} and gives a {@link Verdict} for each target. Each {@link SightMethod} reports how
 * it decided to an evidence sink, which is switched off in bulk runs.
 */
@NullMarked
package dev.sightline.vision;

import org.jspecify.annotations.NullMarked;
