/**
 * Remembers how each scene was being looked at, in the editor's own folder and never in the scene file. Start at
 * {@link ViewStateSync}, which restores a {@link ViewState} when a scene opens and hands each change to the
 * {@link ViewStateStore}.
 */
@NullMarked
package dev.sightline.ui.viewstate;

import org.jspecify.annotations.NullMarked;
