/** Copies of unsaved work, kept in case the editor dies. */
@NullMarked
package dev.sightline.io.recovery;

import org.jspecify.annotations.NullMarked;
