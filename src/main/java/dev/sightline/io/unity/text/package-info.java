/** Unity's YAML files as documents of properties, each with its place in the text. */
@NullMarked
package dev.sightline.io.unity.text;

import org.jspecify.annotations.NullMarked;
