/**
 * The editing operations on a scene. Each is a pure function from a scene to a new scene, and throws
 * {@link dev.sightline.edit.EditException} if the result would be invalid. Start at
 * {@link dev.sightline.edit.FieldEdits}, which sets the fields of the parts that a
 * {@link dev.sightline.edit.PartRef} refers to. {@link dev.sightline.edit.UndoHistory} implements undo by keeping
 * the earlier scenes.
 */
@NullMarked
package dev.sightline.edit;

import org.jspecify.annotations.NullMarked;
