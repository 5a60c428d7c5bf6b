/**
 * Runs every analysis of one encounter with one target, goal and range of ticks, for a comparison or a report. {@link
 * EncounterSetup#choose} completes what the user asked for from the scene, and {@link Encounter#analyse} gives the
 * results. Each is an {@link Outcome}, so an analysis that cannot be run says why and does not stop the others.
 */
@NullMarked
package dev.sightline.analysis.encounter;

import org.jspecify.annotations.NullMarked;
