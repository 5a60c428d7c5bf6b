/**
 * Finds likely mistakes in a scene that nevertheless runs, such as an empty mask or an unreachable waypoint. Start at
 * {@link ProblemFinder}, which gathers each {@link Problem} with the help of {@link SightProblems} and
 * {@link NavigationProblems}. {@link PlannedRoute} and {@link ObstacleImpact} tell the viewport what a route and an
 * obstacle do on the grid.
 */
@NullMarked
package dev.sightline.analysis.problems;

import org.jspecify.annotations.NullMarked;
