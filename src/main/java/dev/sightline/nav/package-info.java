/** The navigation grid, its clearance, and searches over it. A node is one floor of one cell. */
@NullMarked
package dev.sightline.nav;

import org.jspecify.annotations.NullMarked;
