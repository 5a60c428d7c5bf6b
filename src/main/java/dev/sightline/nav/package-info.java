/**
 * Grid pathfinding. A level's colliders are rasterised into a layered {@link Grid} with a clearance field,
 * which is searched with A* or jump point search, and the path is then smoothed. A floor is a walkable
 * surface in a cell, and a node is one floor of one cell. Start at {@link GridTimeline}, which gives the
 * {@link Pathfinder} for any tick.
 */
@NullMarked
package dev.sightline.nav;

import org.jspecify.annotations.NullMarked;
