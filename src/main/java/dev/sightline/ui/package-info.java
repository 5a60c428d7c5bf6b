/** The editor's window, put together from its panels. All JavaFX code is in this package and those below it. */
@NullMarked
package dev.sightline.ui;

import org.jspecify.annotations.NullMarked;
