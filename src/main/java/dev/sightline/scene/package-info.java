/**
 * The data model of a scene file. Start at {@link dev.sightline.scene.Scene}, which holds the entities,
 * with their colliders, sensors and agents. Every object in the file is an immutable
 * {@link dev.sightline.scene.Part}, whose {@link dev.sightline.scene.Schema} lists its fields. Each
 * {@link dev.sightline.scene.Field} declares its key, type, range, unit and default once, and reading,
 * validation, saving and the inspector all work from that.
 */
@NullMarked
package dev.sightline.scene;

import org.jspecify.annotations.NullMarked;
