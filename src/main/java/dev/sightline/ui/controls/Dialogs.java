package dev.sightline.ui.controls;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The questions and messages that commands put to the designer. Tests replace the file choosers. */
public interface Dialogs {
    enum UnsavedChoice {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What a file chooser lists. The extensions have no dot. */
    record FileKind(String label, List<String> extensions) {}

    Optional<Path> chooseFile(String title, Optional<Path> folder, FileKind kind);

    Optional<Path> chooseDestination(String title, Optional<Path> folder, String fileName, FileKind kind);

    UnsavedChoice askAboutUnsaved(String documentTitle);

    /**
     * Asks before something is lost, and returns whether the designer chose {@code action}. The default is to cancel, so
     * that a stray Enter loses nothing.
     */
    boolean confirm(String heading, String detail, String action);

    void inform(String heading, String detail);

    void showError(String heading, String detail);
}
