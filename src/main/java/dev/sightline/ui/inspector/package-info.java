/** Controls for the selected entity or the scene, made from the fields' descriptions. */
@NullMarked
package dev.sightline.ui.inspector;

import org.jspecify.annotations.NullMarked;
