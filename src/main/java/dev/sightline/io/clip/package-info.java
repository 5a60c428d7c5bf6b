/**
 * Writes pictures as PNG, and clips as GIF or MP4. {@link dev.sightline.io.clip.Clip} says which ticks a clip shows and
 * for how long, and writes it one frame at a time. Nothing here draws: that is the job of {@code ui.capture}.
 */
@NullMarked
package dev.sightline.io.clip;

import org.jspecify.annotations.NullMarked;
