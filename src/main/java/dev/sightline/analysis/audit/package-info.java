/** Where a game's cheap check is wrong, and what its interval costs. */
@NullMarked
package dev.sightline.analysis.audit;

import org.jspecify.annotations.NullMarked;
