/**
 * Autosaves unsaved work, so that it can be recovered after the editor crashes. Start at
 * {@link dev.sightline.io.recovery.RecoveryFolder}.
 */
@NullMarked
package dev.sightline.io.recovery;

import org.jspecify.annotations.NullMarked;
