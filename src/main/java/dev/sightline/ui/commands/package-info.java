/**
 * Commands that edit the open scene, each as one undo step. Start at {@link SelectionCommands} for the Edit menu, or
 * at {@link CheckCommands} for pinning checks and taking tuned values.
 */
@NullMarked
package dev.sightline.ui.commands;

import org.jspecify.annotations.NullMarked;
