/** Reads sight rules and patrols from a Unity project's C#, without running it. Start at {@link ScriptReader}. */
@NullMarked
package dev.sightline.io.unity.reading;

import org.jspecify.annotations.NullMarked;
