package dev.sightline.ui.files;

import dev.sightline.ui.settings.Preferences;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The scenes last opened or saved, newest first. */
public final class RecentFiles {
    private static final int MAX_FILES = 8;

    private final Preferences preferences;
    private final ObservableList<Path> files = FXCollections.observableArrayList();

    public RecentFiles(Preferences preferences) {
        this.preferences = preferences;
        for (int i = 0; i < MAX_FILES; i++) {
            try {
                preferences
                        .text("recent." + i)
                        .map(Path::of)
                        .filter(Path::isAbsolute)
                        .ifPresent(files::add);
            } catch (InvalidPathException damaged) {
                preferences.remove("recent." + i);
            }
        }
    }

    public ObservableList<Path> files() {
        return files;
    }

    void add(Path file) {
        files.setAll(Stream.concat(Stream.of(file.toAbsolutePath().normalize()), files.stream())
                .distinct()
                .limit(MAX_FILES)
                .toList());
        for (int i = 0; i < files.size(); i++) {
            preferences.put("recent." + i, files.get(i).toString());
        }
    }

    public Optional<Path> latestFolder() {
        return files.stream().findFirst().map(Path::getParent);
    }
}
