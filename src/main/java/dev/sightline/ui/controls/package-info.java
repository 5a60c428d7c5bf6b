/**
 * Small JavaFX controls and factories that several panels share. Start at {@link dev.sightline.ui.controls.Action},
 * which describes a command once and creates its menu items and buttons.
 */
@NullMarked
package dev.sightline.ui.controls;

import org.jspecify.annotations.NullMarked;
