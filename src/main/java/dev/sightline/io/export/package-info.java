/** A tuning sheet: sensors, agents and patrols in the terms of one engine. */
@NullMarked
package dev.sightline.io.export;

import org.jspecify.annotations.NullMarked;
