/**
 * Reads Unity's binary serialized files by the type trees that they carry, and gives each object's values under the
 * property paths of the text form. Start at {@link SerializedFile}.
 */
@NullMarked
package dev.sightline.io.unity.binary;

import org.jspecify.annotations.NullMarked;
