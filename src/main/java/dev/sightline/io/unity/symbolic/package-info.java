/**
 * Executes a guard's C# symbolically. What the scene has saved is known, while positions, physics queries and time stay
 * symbols. Both sides of every branch are followed, each under its path condition, and the result is a {@link Trace} of
 * what the scripts do under which tests. None of the game's code is run. Start at {@link Execution}.
 */
@NullMarked
package dev.sightline.io.unity.symbolic;

import org.jspecify.annotations.NullMarked;
