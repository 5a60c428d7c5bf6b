/** What the analyses of a whole encounter share: patrols to look with, a target to try, cores and limits. */
@NullMarked
package dev.sightline.analysis.bulk;

import org.jspecify.annotations.NullMarked;
