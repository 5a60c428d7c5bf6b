/** What all file formats share: refusing with a cause, reading text as people save it, and saving atomically. */
@NullMarked
package dev.sightline.io;

import org.jspecify.annotations.NullMarked;
