/**
 * Writes one self-contained HTML page about an encounter, for a reader who does not have Sightline. {@link
 * dev.sightline.io.report.ReportPage} puts it together from sections, which only lay out the results of the analyses and
 * the viewport's draw lists. The page is a tree of {@code Element}s, which cannot hold raw markup, so a name is always
 * text. It needs no display, and the same scene gives the same bytes.
 */
@NullMarked
package dev.sightline.io.report;

import org.jspecify.annotations.NullMarked;
