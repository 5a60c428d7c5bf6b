package dev.sightline.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.sightline.io.OperatingSystem;
import dev.sightline.task.UserError;
import dev.sightline.ui.settings.Palette;
import dev.sightline.ui.settings.ViewSettings;
import java.util.List;
import java.util.Optional;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Starts the JavaFX runtime, and applies the editor's fonts and theme to its scenes. */
public final class JavaFxRuntime {
    static final String NO_3D_MESSAGE =
            "This computer offers JavaFX no 3D graphics, so the level cannot be drawn. Update the graphics driver."
                    + " On Linux, install Mesa (sudo apt-get install libgl1 libgl1-mesa-dri libxxf86vm1); over a remote desktop, turn on its graphics acceleration.";

    private static final String NO_DISPLAY_ADVICE =
            "Run it on a desktop, or on Linux under \"xvfb-run\". Every command but the editor and \"render\" works without a display.";

    /** A strong reference, because an unreferenced logger is garbage-collected and loses its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** Thrown when there is no display or no 3D support. The message says what to do. */
    public static final class UnavailableException extends Exception implements UserError {
        UnavailableException(String message) {
            super(message);
        }
    }

    private JavaFxRuntime() {}

    static void start() throws UnavailableException {
        Optional<String> mismatch = NativePlatform.ofLibrariesIn(ClassLoader.getSystemClassLoader())
                .flatMap(jar -> jar.mismatchWith(NativePlatform.ofRunningJava()));
        if (mismatch.isPresent()) {
            throw new UnavailableException(mismatch.get());
        }
        if (OperatingSystem.CURRENT == OperatingSystem.LINUX
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            throw new UnavailableException("there is no display to draw on (DISPLAY is not set). " + NO_DISPLAY_ADVICE);
        }
        // JavaFX turns 3D off for drivers that it does not know, such as Mesa's.
        System.getProperties().putIfAbsent("prism.forceGPU", "true");
        System.getProperties().putIfAbsent("prism.lcdtext", "false");
        // It also warns that it runs from the class path, which one jar cannot avoid and a designer cannot act on.
        JAVAFX_LOG.setLevel(java.util.logging.Level.SEVERE);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError failure) {
            throw new UnavailableException("the display cannot be opened (" + failure.getMessage() + "). "
                    + NO_DISPLAY_ADVICE + " Linux also needs GTK 3 (libgtk-3-0).");
        }
    }

    static boolean has3d() {
        return Platform.isSupported(ConditionalFeature.SCENE3D);
    }

    /** Gives a scene the editor's font and style, and keeps its theme in step with the settings. */
    static void applyStyle(Scene scene, ViewSettings settings) {
        for (String weight : List.of("Regular", "Bold", "Italic")) {
            Font.loadFont(resource("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf"), 12);
        }
        scene.getStylesheets().add(resource("sightline.css"));
        applyTheme(settings.palette());
        settings.paletteProperty().addListener((property, before, now) -> applyTheme(now));
    }

    private static void applyTheme(Palette palette) {
        String stylesheet = (palette.dark() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!stylesheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(stylesheet);
        }
    }

    static String resource(String name) {
        return requireNonNull(JavaFxRuntime.class.getResource(name), name).toExternalForm();
    }
}
