/** The scene file: JSON, read as people type it and written the same way every time. */
@NullMarked
package dev.sightline.io.scene;

import org.jspecify.annotations.NullMarked;
