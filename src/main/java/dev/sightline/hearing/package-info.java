/** Decides who hears a noise, through walls and round corners, and records why. */
@NullMarked
package dev.sightline.hearing;

import org.jspecify.annotations.NullMarked;
