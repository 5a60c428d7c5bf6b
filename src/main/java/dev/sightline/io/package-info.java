/**
 * The code that all file formats share. {@link dev.sightline.io.FileException} reports a failure to the user,
 * {@link dev.sightline.io.TextFile} opens text in any common encoding, {@link dev.sightline.io.OutputGuard}
 * vets every write, and {@link dev.sightline.io.InputLimits} caps the size of input. Each format has its own
 * subpackage; start at {@link dev.sightline.io.scene.SceneFile} for Sightline's own.
 */
@NullMarked
package dev.sightline.io;

import org.jspecify.annotations.NullMarked;
