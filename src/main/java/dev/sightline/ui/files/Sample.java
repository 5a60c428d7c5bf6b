package dev.sightline.ui.files;

import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** The scenes that come in the jar. */
public enum Sample {
    COURTYARD("courtyard", "Courtyard", "gate-guard"),
    WAREHOUSE("warehouse", "Warehouse on two storeys", "floor-guard"),
    NIGHT_HEIST("night-heist", "Night heist"),
    POINTS("lesson-points", "Lesson: one ray"),
    FOUR_CORNERS("lesson-four-corners", "Lesson: four corners"),
    CLOSEST_POINT("lesson-closest-point", "Lesson: closest point"),
    CROWD("crowd", "Crowd of 50 guards"),
    VILLAGE("village", "Village", "ox-cart");

    private final String fileName;
    private final String label;

    private final String selected;

    Sample(String stem, String label) {
        this(stem, label, "");
    }

    Sample(String stem, String label, String selected) {
        this.selected = selected;
        fileName = stem + SceneFile.EXTENSION;
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** What is selected when it opens, so that there is a slider to try at once. */
    Selection initialSelection() {
        return selected.isEmpty() ? Selection.NONE : Selection.of(selected);
    }

    /** What the player must do, in a sample that is meant to be played. */
    Optional<String> goal() {
        return this == NIGHT_HEIST
                ? Optional.of("Steal the diamond upstairs without being caught. Keep to the dark, crouch in the grass,"
                        + " and throw stones to draw guards away.")
                : Optional.empty();
    }

    public SceneFile open() throws FileException {
        return SceneFile.open(
                fileName,
                () -> {
                    InputStream in = Sample.class.getResourceAsStream("/dev/sightline/scenes/" + fileName);
                    if (in == null) {
                        throw FileException.of(fileName, "this sample is missing from the installation.");
                    }
                    return new InputStreamReader(in, StandardCharsets.UTF_8);
                },
                Path.of("").toAbsolutePath());
    }
}
