/**
 * Starts the editor. All JavaFX code is in this package and those below it. Start at {@link MainWindow}, which puts
 * the window together from its panels. {@link Editor} runs it, and {@link HeadlessCapture} draws the viewport
 * without it.
 */
@NullMarked
package dev.sightline.ui;

import org.jspecify.annotations.NullMarked;
