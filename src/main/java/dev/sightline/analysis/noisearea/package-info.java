/** Finds the part of a floor on which a listener would hear a noise. */
@NullMarked
package dev.sightline.analysis.noisearea;

import org.jspecify.annotations.NullMarked;
