/** Numbers and phrases as text, the same in every locale and on every JDK. */
@NullMarked
package dev.sightline.text;

import org.jspecify.annotations.NullMarked;
