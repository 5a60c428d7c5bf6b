/**
 * Reads Unity's files, text or binary, as the text form's documents of flattened properties. Each property keeps its
 * offsets in the text, so that write-back can change one value and leave the rest of the file alone. Start at
 * {@link UnityFile}.
 */
@NullMarked
package dev.sightline.io.unity.text;

import org.jspecify.annotations.NullMarked;
