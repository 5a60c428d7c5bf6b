/**
 * Writes the results of a scene's checks as JUnit XML, which CI servers display as test reports. Start at
 * {@link dev.sightline.io.junit.JUnitFile}.
 */
@NullMarked
package dev.sightline.io.junit;

import org.jspecify.annotations.NullMarked;
