package dev.sightline.ui.model;

import java.nio.file.Path;
import java.util.Optional;

/** What the file commands ask the designer. */
public interface Dialogs {
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    Optional<Path> chooseScene(Optional<Path> folder);

    Optional<Path> chooseLevel(Optional<Path> folder);

    Optional<Path> chooseLog(Optional<Path> folder);

    Optional<Path> chooseDestination(String title, Optional<Path> folder, String fileName);

    Unsaved askAboutUnsaved(String documentTitle);

    /** Whether the designer chose {@code action} over cancelling. */
    boolean confirm(String heading, String detail, String action);

    void inform(String heading, String detail);

    void showError(String heading, String detail);
}
