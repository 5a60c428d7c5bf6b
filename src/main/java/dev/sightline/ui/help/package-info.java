/**
 * What the Help menu shows. {@link ManualWindow} shows the {@link Manual}, which is the project's own Markdown pages, and
 * {@link FirstStepsCard} leads a newcomer through the courtyard sample.
 */
@NullMarked
package dev.sightline.ui.help;

import org.jspecify.annotations.NullMarked;
