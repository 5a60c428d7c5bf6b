/**
 * Finds sight rules and patrols in the symbolic execution of a guard's scripts. The condition under which each statement
 * runs is split into clauses, the statement whose clauses best describe sight is chosen, and those clauses become sensors.
 * Start at {@link ScriptReader}.
 */
@NullMarked
package dev.sightline.io.unity.reading;

import org.jspecify.annotations.NullMarked;
