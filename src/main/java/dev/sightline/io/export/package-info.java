/**
 * Exports a tuning sheet: a scene's sensors, agents and patrols in the axes, units and names of Unity, Godot
 * or Unreal. Start at {@link dev.sightline.io.export.TuningSheet}, which
 * {@link dev.sightline.io.export.TuningSheetFile} writes as JSON or CSV.
 */
@NullMarked
package dev.sightline.io.export;

import org.jspecify.annotations.NullMarked;
