/** History: getting to any tick, forward or back, without playing from the start. */
@NullMarked
package dev.sightline.replay;

import org.jspecify.annotations.NullMarked;
