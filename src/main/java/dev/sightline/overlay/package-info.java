/** Results turned into lines, fills, marks and labels in world space, with no toolkit in sight. */
@NullMarked
package dev.sightline.overlay;

import org.jspecify.annotations.NullMarked;
