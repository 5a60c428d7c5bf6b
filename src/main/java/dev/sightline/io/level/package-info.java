/**
 * What every importer shares. Start at {@link ImportableLevel}, which an importer implements to add its entities to a
 * {@link SceneBuilder}.
 */
@NullMarked
package dev.sightline.io.level;

import org.jspecify.annotations.NullMarked;
