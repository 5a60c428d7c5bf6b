/** The command line: one class a command, and the entry point. */
@NullMarked
package dev.sightline.cli;

import org.jspecify.annotations.NullMarked;
