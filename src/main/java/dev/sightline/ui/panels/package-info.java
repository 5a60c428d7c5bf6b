/**
 * The tabs beneath the viewport, and the Sightings, Path and Problems panels that they hold. Each panel
 * displays the workspace's latest snapshot. Start at {@link dev.sightline.ui.panels.BottomTabs} for the container, or
 * at {@link dev.sightline.ui.panels.SightingsPanel} for a typical panel.
 */
@NullMarked
package dev.sightline.ui.panels;

import org.jspecify.annotations.NullMarked;
