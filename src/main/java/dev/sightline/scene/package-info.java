/** The authored document: immutable parts, each field described once with its range, unit and default. */
@NullMarked
package dev.sightline.scene;

import org.jspecify.annotations.NullMarked;
