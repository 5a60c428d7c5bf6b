/**
 * Formats numbers and phrases as text that is the same in every locale and on every JDK. {@link Numbers}
 * formats and parses numbers, {@link Phrases} builds the pieces of English that messages share, and
 * {@link Digest} makes short content hashes.
 */
@NullMarked
package dev.sightline.text;

import org.jspecify.annotations.NullMarked;
