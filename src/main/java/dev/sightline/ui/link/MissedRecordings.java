package dev.sightline.ui.link;

import dev.sightline.io.link.Recording;
import dev.sightline.ui.files.FileCommands;
import dev.sightline.ui.model.Banner;
import dev.sightline.ui.model.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Offers the latest recordings that ended while other unsaved work was on screen. */
final class MissedRecordings {
    private static final String TOPIC = "missed-recordings";
    private static final int MAX_KEPT = 3;

    private final Document document;
    private final FileCommands files;
    private final List<Recording> missed = new ArrayList<>();

    MissedRecordings(Document document, FileCommands files) {
        this.document = document;
        this.files = files;
    }

    void add(Recording recording) {
        if (recording.isWorthKeeping()) {
            if (missed.size() == MAX_KEPT) {
                missed.remove(0);
            }
            missed.add(recording);
            offer();
        }
    }

    int count() {
        return missed.size();
    }

    private void offer() {
        files.banners().dismiss(TOPIC);
        if (!missed.isEmpty()) {
            files.banners()
                    .show(new Banner(
                            TOPIC,
                            "Recorded but not shown (the last " + MAX_KEPT + " are kept):",
                            missed.stream()
                                    .map(recording -> new Banner.Choice(
                                            "Open " + LinkWording.summary(recording.scene()),
                                            () -> files.confirmUnsavedChanges(() -> open(recording))))
                                    .toList(),
                            true));
        }
    }

    private void open(Recording recording) {
        missed.removeIf(other -> other.number() == recording.number());
        document.recover(recording.toSceneFile(Path.of("").toAbsolutePath()), Optional.empty());
        offer();
    }
}
