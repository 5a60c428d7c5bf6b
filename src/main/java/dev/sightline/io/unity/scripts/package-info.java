/**
 * Describes the MonoBehaviour scripts of a Unity scene, and what each does about sight and patrols. {@link ScriptClass}
 * lists them with their fields and readings, and {@link MappingProposal} says what one gets if the designer chooses
 * nothing. {@link ScriptRules} applies a mapping to a reading, and {@link ScriptSummary} puts the result in words.
 */
@NullMarked
package dev.sightline.io.unity.scripts;

import org.jspecify.annotations.NullMarked;
