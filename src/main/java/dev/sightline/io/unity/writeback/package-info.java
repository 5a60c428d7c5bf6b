/**
 * Writes the designer's edits back into the Unity files that a scene was imported from, and changes no
 * other line. Start at {@link WriteBack}. {@link EditFinder} finds the edits, {@link EditTranslator} turns each
 * into assignments to Unity properties, and {@link FilePatch} splices those into a file's text.
 */
@NullMarked
package dev.sightline.io.unity.writeback;

import org.jspecify.annotations.NullMarked;
