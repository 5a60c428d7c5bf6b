package dev.sightline.ui.capture;

import atlantafx.base.theme.Styles;
import dev.sightline.io.clip.CaptureException;
import dev.sightline.io.clip.Clip;
import dev.sightline.io.clip.ClipFormat;
import dev.sightline.io.clip.PictureSize;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.Playback;
import dev.sightline.ui.model.Workspace;
import dev.sightline.ui.settings.Preferences;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The controls that describe a picture or a clip. The size and the format are remembered for the next time. */
final class CaptureForm extends GridPane {
    /** What the controls describe. {@code clip} is empty for a picture. */
    record Choice(String title, PictureSize size, Optional<Clip> clip) {}

    /** {@code size} is empty for the entry that lets the designer type one. */
    private record Preset(String label, Optional<PictureSize> size) {
        static Preset of(int width, int height, String name) {
            PictureSize size = new PictureSize(width, height);
            return new Preset(size.label() + (name.isEmpty() ? "" : " (" + name + ")"), Optional.of(size));
        }
    }

    private static final Preset CUSTOM = new Preset("Custom", Optional.empty());
    private static final Preset HD = Preset.of(1280, 720, "HD");
    private static final Preset FULL_HD = Preset.of(1920, 1080, "Full HD");
    private static final Preset UHD = Preset.of(3840, 2160, "4K");
    private static final List<Preset> PICTURE_PRESETS = List.of(HD, FULL_HD, UHD, Preset.of(7680, 4320, "8K"));
    private static final List<Preset> CLIP_PRESETS =
            List.of(Preset.of(640, 360, ""), Preset.of(960, 540, ""), HD, FULL_HD, UHD);
    private static final String FORMAT_KEY = "clip.format";

    private final boolean isClip;
    private final double tickRate;
    private final Preferences preferences;
    private final ComboBox<Preset> preset;
    private final ComboBox<ClipFormat> format = ChoiceBoxes.of(
            List.of(ClipFormat.values()),
            kind -> kind == ClipFormat.GIF ? "GIF, which loops in a chat or a ticket" : "MP4, a video in full colour");
    private final TextField title = field("title", 24);
    private final TextField customSize = field("custom-size", 9);
    private final TextField from = field("from", 6);
    private final TextField to = field("to", 6);
    private final TextField fps = field("fps", 6);

    CaptureForm(Workspace workspace, PictureSize viewportSize, boolean isClip) {
        this.isClip = isClip;
        preferences = workspace.view().preferences();
        Scene scene = workspace.snapshot().level().scene();
        tickRate = scene.get(Scene.TICK_RATE);
        setHgap(12);
        setVgap(8);
        title.setText(scene.getIfSet(Scene.NAME).orElse(""));
        title.setPromptText("None");
        addRow("Title", title);
        List<Preset> presets = new ArrayList<>(isClip ? CLIP_PRESETS : PICTURE_PRESETS);
        presets.add(Preset.of(viewportSize.width(), viewportSize.height(), "the viewport"));
        presets.add(CUSTOM);
        preset = ChoiceBoxes.of(presets, Preset::label);
        addSizeRow();
        if (isClip) {
            addClipRows(workspace.playback());
        }
    }

    private static TextField field(String name, int columns) {
        TextField field = new TextField();
        field.setId("capture-" + name);
        field.setPrefColumnCount(columns);
        return field;
    }

    private void addRow(String label, Node... controls) {
        HBox row = new HBox(8, controls);
        row.setAlignment(Pos.CENTER_LEFT);
        addRow(getRowCount(), Controls.styledLabel(label, Styles.TEXT_MUTED), row);
        setHgrow(row, Priority.ALWAYS);
    }

    private String sizeKey() {
        return isClip ? "clip.size" : "picture.size";
    }

    private void addSizeRow() {
        Optional<PictureSize> initial =
                preferences.text(sizeKey()).flatMap(PictureSize::parse).or((isClip ? HD : FULL_HD)::size);
        initial.ifPresent(size -> customSize.setText(size.label()));
        preset.setId("capture-size");
        preset.setValue(preset.getItems().stream()
                .filter(each -> each.size().equals(initial))
                .findFirst()
                .orElse(CUSTOM));
        preset.valueProperty()
                .addListener((property, before, now) -> now.size().ifPresent(size -> customSize.setText(size.label())));
        customSize.visibleProperty().bind(preset.valueProperty().isEqualTo(CUSTOM));
        addRow("Size", preset, customSize);
    }

    private void addClipRows(Playback playback) {
        Playback.Loop range = playback.loopProperty()
                .get()
                .orElse(new Playback.Loop(playback.tick(), Clip.defaultEnd(playback.tick(), tickRate)));
        from.setText(String.valueOf(range.from()));
        to.setText(String.valueOf(range.to()));
        fps.setText(Numbers.rounded(Clip.defaultFps(tickRate), 3));
        format.setId("capture-format");
        format.setValue(
                preferences.text(FORMAT_KEY).equals(Optional.of(ClipFormat.MP4.name()))
                        ? ClipFormat.MP4
                        : ClipFormat.GIF);
        addRow("Format", format);
        addRow("Ticks", from, Controls.styledLabel("to", Styles.TEXT_MUTED), to);
        addRow("Frames a second", fps);
    }

    void onChange(Runnable listener) {
        Stream.<ObservableValue<?>>of(
                        customSize.textProperty(),
                        from.textProperty(),
                        to.textProperty(),
                        fps.textProperty(),
                        format.valueProperty())
                .forEach(property -> property.addListener((changed, before, now) -> listener.run()));
    }

    /** Reads the controls, or throws with what is wrong with them. */
    Choice read() throws CaptureException {
        PictureSize size = PictureSize.parse(customSize.getText())
                .orElseThrow(() -> new CaptureException("The size must be " + PictureSize.describeValid() + "."));
        if (!isClip) {
            size.requireFitsIn(Runtime.getRuntime().maxMemory());
            return new Choice(title.getText(), size, Optional.empty());
        }
        double rate = Numbers.parse(fps.getText()).orElse(Double.NaN);
        Clip clip = new Clip(format.getValue(), size, tickIn(from), tickIn(to), tickRate, rate);
        return new Choice(title.getText(), clip.size(), Optional.of(clip));
    }

    private static int tickIn(TextField field) throws CaptureException {
        String typed = field.getText().strip();
        if (!typed.matches("\\d{1,9}")) {
            throw new CaptureException("A tick must be a whole number, from 0 up.");
        }
        return Integer.parseInt(typed);
    }

    void remember() {
        preferences.put(sizeKey(), customSize.getText().replace('×', 'x'));
        if (isClip) {
            preferences.put(FORMAT_KEY, format.getValue().name());
        }
    }
}
