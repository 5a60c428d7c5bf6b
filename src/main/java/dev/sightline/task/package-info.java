/** What long work and whoever waits for it say to one another. */
@NullMarked
package dev.sightline.task;

import org.jspecify.annotations.NullMarked;
