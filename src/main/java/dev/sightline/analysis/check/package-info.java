/**
 * Runs the checks that a designer has saved in a scene: whether a target is seen or hidden, whether it is reachable,
 * and whether an unseen route exists. Start at {@link CheckRunner}, which returns one {@link CheckResult} for each check.
 */
@NullMarked
package dev.sightline.analysis.check;

import org.jspecify.annotations.NullMarked;
