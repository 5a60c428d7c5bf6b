/**
 * Picks the reader for a model file, whether it is imported as a level, named by a mesh collider or used in a Unity
 * project. To support another format, add it to {@link dev.sightline.io.model.ModelFormat}.
 */
@NullMarked
package dev.sightline.io.model;

import org.jspecify.annotations.NullMarked;
