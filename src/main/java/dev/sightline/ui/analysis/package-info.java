/**
 * The Analyse and Checks tabs, which run the coverage, sneak, audit and tuning analyses and the scene's checks in the
 * background, and rerun them after edits. Start at {@link dev.sightline.ui.analysis.AnalysisTabs}, which adds the tabs to
 * the window. The panes of the Analyse tab extend {@code AbstractAnalysisPane}.
 */
@NullMarked
package dev.sightline.ui.analysis;

import org.jspecify.annotations.NullMarked;
