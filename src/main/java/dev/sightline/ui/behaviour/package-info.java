/**
 * The Behaviour panel, which shows a guard's behaviour tree as it runs and edits it. {@link
 * dev.sightline.ui.behaviour.BehaviourPanel} puts the parts together. {@code TreeSelection} says which tree and node
 * are shown, {@code TreeDiagram} draws them, and {@code NodeCommands} and {@code TreeMenus} make the edits.
 */
@NullMarked
package dev.sightline.ui.behaviour;

import org.jspecify.annotations.NullMarked;
