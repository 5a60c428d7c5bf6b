/**
 * The background thread that turns what the window asks for into what it draws, with no JavaFX. Start at
 * {@link Engine}, which takes a {@link SnapshotRequest} and delivers an immutable {@link EngineSnapshot}.
 * {@link SnapshotBuilder} does the work, and reuses whatever the previous request left valid.
 */
@NullMarked
package dev.sightline.engine;

import org.jspecify.annotations.NullMarked;
