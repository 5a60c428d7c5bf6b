/** The panels that judge a whole encounter. */
@NullMarked
package dev.sightline.ui.analysis;

import org.jspecify.annotations.NullMarked;
