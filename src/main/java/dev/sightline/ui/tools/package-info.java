/**
 * Mouse and keyboard interaction in the viewport: camera controls, picking, handles and drawing tools. Start
 * at {@link ViewportInput}, which routes the events. A {@link PointerRay} is the picking ray under the mouse.
 * Pressing on a {@link Handle} starts a {@link Gesture}, which {@link GestureController} previews and then commits as
 * one undo step.
 */
@NullMarked
package dev.sightline.ui.tools;

import org.jspecify.annotations.NullMarked;
