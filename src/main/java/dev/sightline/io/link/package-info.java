/**
 * Records a running game, which connects over loopback TCP and speaks the protocol in {@code docs/link-protocol.md}.
 * {@link dev.sightline.io.link.LinkServer} owns the sockets. {@code GameLevel} holds what the game has said about the
 * present, and {@code Recorder} turns each frame's changes into a longer scene, which is handed out as an immutable
 * {@link dev.sightline.io.link.Recording}.
 */
@NullMarked
package dev.sightline.io.link;

import org.jspecify.annotations.NullMarked;
