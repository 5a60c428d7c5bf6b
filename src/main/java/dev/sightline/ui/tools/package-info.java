/** What the mouse and the keys do in the viewport: the camera, picking, handles and drawing tools. */
@NullMarked
package dev.sightline.ui.tools;

import org.jspecify.annotations.NullMarked;
