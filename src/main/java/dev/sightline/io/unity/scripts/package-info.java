/**
 * Lists the MonoBehaviour scripts of a Unity scene with their serialised fields, and guesses which fields
 * describe vision or a patrol. Start at {@link ScriptClass} for the scripts and at {@link MappingProposal} for the
 * guessed mappings.
 */
@NullMarked
package dev.sightline.io.unity.scripts;

import org.jspecify.annotations.NullMarked;
