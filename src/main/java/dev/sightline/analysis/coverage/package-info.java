/** How much of the time each floor is seen. */
@NullMarked
package dev.sightline.analysis.coverage;

import org.jspecify.annotations.NullMarked;
