/** The panels around the viewport: the outliner, and the tabs beneath. */
@NullMarked
package dev.sightline.ui.panels;

import org.jspecify.annotations.NullMarked;
