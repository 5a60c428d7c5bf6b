/** Changes to the document. Each is a function from a scene to a scene, and undo keeps the old ones. */
@NullMarked
package dev.sightline.edit;

import org.jspecify.annotations.NullMarked;
