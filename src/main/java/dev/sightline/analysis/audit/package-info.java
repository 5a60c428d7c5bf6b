/**
 * Finds where a game's cheap vision method disagrees with the precise one, and what its scan interval costs. Start at
 * {@link Audit}, which compares a {@link Twins} all over the floor. {@link Lag} measures how late a
 * target is noticed, and {@link Slips} finds where it can cross the view between two scans.
 */
@NullMarked
package dev.sightline.analysis.audit;

import org.jspecify.annotations.NullMarked;
