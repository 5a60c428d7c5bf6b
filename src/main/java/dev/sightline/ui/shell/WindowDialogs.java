package dev.sightline.ui.shell;

import dev.sightline.io.OperatingSystem;
import dev.sightline.ui.controls.Dialogs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.Stage;

/** Implements {@link Dialogs} with JavaFX file choosers and alerts. */
public class WindowDialogs implements Dialogs {

    private static final int MAX_LABEL_LINES = 12;

    private final Stage owner;

    public WindowDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFile(String title, Optional<Path> folder, FileKind kind) {
        return Optional.ofNullable(chooser(title, folder, kind).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> chooseDestination(String title, Optional<Path> folder, String fileName, FileKind kind) {
        FileChooser chooser = chooser(title, folder, kind);
        chooser.setInitialFileName(fileName);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, Optional<Path> folder, FileKind kind) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        // GTK's file filters are case-sensitive.
        List<String> patterns = kind.extensions().stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters()
                .addAll(new FileChooser.ExtensionFilter(kind.label(), patterns), allFiles(OperatingSystem.CURRENT));
        folder.filter(Files::isDirectory).ifPresent(path -> chooser.setInitialDirectory(path.toFile()));
        return chooser;
    }

    /** A Mac looks only at a pattern's extension, whereas on Linux "*.*" would hide the files that have none. */
    static FileChooser.ExtensionFilter allFiles(OperatingSystem system) {
        return new FileChooser.ExtensionFilter("All files", system == OperatingSystem.LINUX ? "*" : "*.*");
    }

    @Override
    public UnsavedChoice askAboutUnsaved(String documentTitle) {
        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
        ButtonType answer = ask(
                Alert.AlertType.WARNING,
                "Save the changes to " + documentTitle + "?",
                "They are lost if you don't.",
                save,
                discard,
                ButtonType.CANCEL);
        return answer.equals(save)
                ? UnsavedChoice.SAVE
                : answer.equals(discard) ? UnsavedChoice.DISCARD : UnsavedChoice.CANCEL;
    }

    @Override
    public boolean confirm(String heading, String detail, String action) {
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        Alert alert = alert(Alert.AlertType.WARNING, heading, detail, yes, ButtonType.CANCEL);
        ((Button) alert.getDialogPane().lookupButton(yes)).setDefaultButton(false);
        ((Button) alert.getDialogPane().lookupButton(ButtonType.CANCEL)).setDefaultButton(true);
        return alert.showAndWait().equals(Optional.of(yes));
    }

    @Override
    public void inform(String heading, String detail) {
        ask(Alert.AlertType.INFORMATION, heading, detail, ButtonType.OK);
    }

    @Override
    public void showError(String heading, String detail) {
        ask(Alert.AlertType.ERROR, heading, detail, ButtonType.OK);
    }

    private ButtonType ask(Alert.AlertType type, String heading, String detail, ButtonType... buttons) {
        return alert(type, heading, detail, buttons).showAndWait().orElse(ButtonType.CANCEL);
    }

    private Alert alert(Alert.AlertType type, String heading, String detail, ButtonType... buttons) {
        Alert alert = new Alert(type, detail, buttons);
        alert.initOwner(owner);
        alert.setTitle("Sightline");
        alert.setHeaderText(heading);
        alert.getDialogPane().setPrefWidth(480);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        if (detail.lines().count() > MAX_LABEL_LINES) {
            // A long list of files would push the buttons off the screen.
            TextArea text = new TextArea(detail);
            text.setEditable(false);
            text.setWrapText(true);
            alert.getDialogPane().setContent(text);
        }
        return alert;
    }
}
