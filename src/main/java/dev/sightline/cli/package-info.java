/**
 * The command line, built on picocli. Start at {@link dev.sightline.cli.Main}, the entry point, which lists
 * the commands and opens the editor if none is given. Each command is one subclass of
 * {@link dev.sightline.cli.ReportingCommand}, and fills in a {@link dev.sightline.cli.Report} that is
 * printed as text or as JSON.
 */
@NullMarked
package dev.sightline.cli;

import org.jspecify.annotations.NullMarked;
