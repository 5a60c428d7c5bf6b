/** The maps and scenarios of the Moving AI grid benchmarks. */
@NullMarked
package dev.sightline.io.movingai;

import org.jspecify.annotations.NullMarked;
