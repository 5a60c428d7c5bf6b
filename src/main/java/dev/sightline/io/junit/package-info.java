/** Test reports in the XML that CI servers read. */
@NullMarked
package dev.sightline.io.junit;

import org.jspecify.annotations.NullMarked;
