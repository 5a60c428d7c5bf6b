/** Judgements about a whole scene. */
@NullMarked
package dev.sightline.analysis;

import org.jspecify.annotations.NullMarked;
