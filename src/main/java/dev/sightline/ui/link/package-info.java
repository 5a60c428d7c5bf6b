/**
 * The live link in the window. {@link dev.sightline.ui.link.LinkSession} listens for a game and makes its recording the
 * document, {@code LiveHistory} turns edits into settings for the game, and the bar and the panel show their state.
 */
@NullMarked
package dev.sightline.ui.link;

import org.jspecify.annotations.NullMarked;
