/** Small controls that several panels share. */
@NullMarked
package dev.sightline.ui.controls;

import org.jspecify.annotations.NullMarked;
