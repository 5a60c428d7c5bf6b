/**
 * Finds where a game's cheap vision method disagrees with the precise one, and what its scan interval costs. Start at
 * {@link Audit}, which compares a {@link SensorPair} all over the floor. {@link DetectionDelay} measures how late a
 * target is noticed, and {@link MissableCrossings} finds where it can cross the view between two scans.
 */
@NullMarked
package dev.sightline.analysis.audit;

import org.jspecify.annotations.NullMarked;
