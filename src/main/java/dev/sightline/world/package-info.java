/** A scene placed in space: transforms, colliders, and ray and overlap queries. */
@NullMarked
package dev.sightline.world;

import org.jspecify.annotations.NullMarked;
