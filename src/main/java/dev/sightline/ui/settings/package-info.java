/**
 * What the editor remembers between starts. Start at {@link ViewSettings}, which holds the gizmo switches and the
 * {@link Palette}, and stores them in {@link Preferences}.
 */
@NullMarked
package dev.sightline.ui.settings;

import org.jspecify.annotations.NullMarked;
