package dev.sightline.ui;

import dev.sightline.io.OperatingSystem;
import java.awt.GraphicsEnvironment;
import javax.swing.JOptionPane;

/** Tells someone who started the editor by a double click why it did not start. It uses Swing, since JavaFX has failed. */
final class StartFailureDialog {
    private StartFailureDialog() {}

    static void showIfNoTerminal(String reason) {
        if (hasNoTerminal() && !GraphicsEnvironment.isHeadless()) {
            JOptionPane.showMessageDialog(
                    null,
                    "Sightline cannot start: " + reason.replace(". ", ".\n"),
                    "Sightline",
                    JOptionPane.ERROR_MESSAGE);
        }
    }

    /** A script's redirected streams do not count, because a dialog would hold the script up. */
    private static boolean hasNoTerminal() {
        return switch (OperatingSystem.CURRENT) {
            case WINDOWS ->
                ProcessHandle.current()
                        .info()
                        .command()
                        .filter(program -> program.endsWith("javaw.exe") || program.endsWith("sightline.exe"))
                        .isPresent();
            // Every shell sets this for the programs that it starts, and the Finder does not.
            case MAC -> System.getenv("SHLVL") == null;
            case LINUX -> false;
        };
    }
}
