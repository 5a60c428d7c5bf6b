package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.geometry.Vec3;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.viewport.OrbitCamera;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CaptureWindowTest extends EditorDriver {
    @BeforeEach
    void openScene() throws Exception {
        open(save(Scenes.entities(
                "{'id': 'g', 'position': [-3, 0, 0], 'sensors': [{'id': 's', 'distance': 1}]}",
                "{'id': 'tall', 'position': [2, 2, 1], 'collider': {'type': 'box', 'size': [3, 4, 3]}}",
                "{'id': 'hidden', 'position': [-2, 1, 3], 'collider': {'type': 'box', 'size': [3, 2, 3]}}")));
    }

    private void setText(String query, String text) {
        TextField field = lookup(query).query();
        interact(() -> field.setText(text));
    }

    private void chooseSize(String size) {
        ComboBox<?> presets = lookup("#capture-size").query();
        interact(() -> presets.getSelectionModel().selectLast());
        setText("#capture-custom-size", size);
    }

    private void saveAs(String name) {
        chosenFile = folder.resolve(name);
        clickOn("#go");
        await(() -> workspace().noticeProperty().get().startsWith("Saved " + name));
    }

    @Test
    void aPictureOfManyTilesShowsWhatTheViewportShows() throws Exception {
        interact(() -> {
            workspace().view().setDark(false);
            workspace().view().legendProperty().set(false);
            workspace().view().cutHeightProperty().set(2.5);
            workspace().toolSettings().hiddenProperty().set(Set.of("hidden"));
            view().cameraProperty()
                    .set(new OrbitCamera(Vec3.ZERO, 35, 30, 9, view().getWidth(), view().getHeight(), false));
        });
        settle();
        Image shown = pixels();
        int width = (int) shown.getWidth();
        int height = (int) shown.getHeight();
        clickOn("File").clickOn("Save picture…");
        chooseSize(4 * width + "x" + 4 * height);
        saveAs("view");

        BufferedImage saved = ImageIO.read(folder.resolve("view.png").toFile());
        assertThat(saved.getWidth()).isEqualTo(4 * width).isGreaterThan(1280);
        int differing = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int green = shown.getPixelReader().getArgb(x, y) >> 8 & 255;
                differing += Math.abs(green - (saved.getRGB(4 * x + 2, 4 * y + 2) >> 8 & 255)) > 20 ? 1 : 0;
            }
        }
        // Only the caption, the label and the edges of lines differ.
        assertThat(differing).isBetween(1, width * height / 50);
    }

    @Test
    void aClipCoversTheLoopAndCancellingAnotherKeepsIt() throws Exception {
        interact(() -> workspace().playback().loopProperty().set(Optional.of(new Playback.Loop(20, 28))));
        clickOn("File").clickOn("Save clip…");
        chooseSize("8000x4000");
        assertThat(textIn("#capture-message")).contains("too large");
        assertThat(lookup("#go").query().isDisabled()).isTrue();
        chooseSize("240x135");
        assertThat(textIn("#capture-message")).contains("ticks 20 to 28", "5 frames", "no room for the legend");
        saveAs("loop.gif");
        try (ImageInputStream in = ImageIO.createImageInputStream(chosenFile.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(5);
            assertThat(reader.getWidth(0)).isEqualTo(240);
        }
        byte[] first = Files.readAllBytes(chosenFile);

        clickOn("File").clickOn("Save clip…");
        setText("#capture-to", "30000");
        clickOn("#go");
        await(this::isWriting);
        clickOn("#cancel");
        await(() -> !isWriting());
        assertThat(chosenFile).hasBinaryContent(first);
    }

    private boolean isWriting() {
        return folder.toFile().list((parent, name) -> name.endsWith(".tmp")).length > 0;
    }
}
