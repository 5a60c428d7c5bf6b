package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.clip.CaptureException;
import dev.sightline.io.clip.Clip;
import dev.sightline.io.clip.ClipFormat;
import dev.sightline.io.clip.PictureSize;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import dev.sightline.ui.HeadlessCapture;
import dev.sightline.ui.JavaFxRuntime;
import dev.sightline.ui.capture.PictureLayout;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Saves the viewport, with its gizmos, as a picture or a clip. Needs a display.")
final class RenderCommand extends SceneCommand {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "The file to write: a clip if its name ends in .gif or .mp4, and otherwise a PNG picture.")
    private Path out;

    @Option(names = "--tick", paramLabel = "N", description = "The tick that a picture shows (default: 0).")
    private @Nullable Integer tick;

    @Option(names = "--from", paramLabel = "N", description = "A clip's first tick (default: 0).")
    private @Nullable Integer from;

    @Option(names = "--to", paramLabel = "N", description = "A clip's last tick (default: 10 seconds after the first).")
    private @Nullable Integer to;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description =
                    "A clip's frames a second. It plays at real speed whatever they are (default: up to 30, to suit the tick rate).")
    private @Nullable Double fps;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: 1280x720).")
    private String size = "1280x720";

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "Written above the tick (default: the scene's title). An empty one is left out.")
    private @Nullable String title;

    @Option(
            names = "--select",
            paramLabel = "ID",
            description = "Frame this entity, draw all its gizmos, and follow it through a clip.")
    private @Nullable String select;

    @Override
    void execute(Report report) throws FileException, UsageException {
        PictureSize pixels = PictureSize.parse(size)
                .orElseThrow(() -> new UsageException(
                        "--size is " + Phrases.quote(size) + ", but must be " + PictureSize.describeValid() + "."));
        Optional<ClipFormat> format = ClipFormat.of(out);
        report.json().put("out", out.toString());
        try {
            if (format.isPresent()) {
                saveClip(format.get(), pixels, report);
            } else {
                savePicture(pixels, report);
            }
        } catch (JavaFxRuntime.UnavailableException | CaptureException refusal) {
            throw new UsageException(String.valueOf(refusal.getMessage()));
        }
    }

    private void savePicture(PictureSize pixels, Report report)
            throws FileException, UsageException, CaptureException, JavaFxRuntime.UnavailableException {
        if (from != null || to != null || fps != null) {
            throw new UsageException("--from, --to and --fps are for a clip, but " + out
                    + " would be a picture. End its name in .gif or .mp4, or choose one tick with --tick.");
        }
        int shownTick = Objects.requireNonNullElse(tick, 0);
        UsageException.requireTick("--tick", shownTick);
        pixels.requireFitsIn(Runtime.getRuntime().maxMemory());
        OutputFile picture = guard().output(out, FileType.PICTURE);
        captureOf(open(file), pixels)
                .savePicture(shownTick, pixels, picture, new ConsoleProgress("Drawing", this::warn));
        report.json().put("tick", shownTick).put("width", pixels.width()).put("height", pixels.height());
        report.addLine("Saved " + out + ".");
    }

    private void saveClip(ClipFormat format, PictureSize pixels, Report report)
            throws FileException, UsageException, CaptureException, JavaFxRuntime.UnavailableException {
        if (tick != null && from != null) {
            throw new UsageException("--tick and --from both give the clip's first tick. Leave out --tick.");
        }
        int first = from != null ? from : Objects.requireNonNullElse(tick, 0);
        UsageException.requireTick(from != null ? "--from" : "--tick", first);
        OutputFile output = guard().output(out, FileType.CLIP);
        SceneFile opened = open(file);
        double tickRate = opened.level().scene().get(Scene.TICK_RATE);
        Clip clip = new Clip(
                format,
                pixels,
                first,
                Objects.requireNonNullElse(to, Clip.defaultEnd(first, tickRate)),
                tickRate,
                Objects.requireNonNullElse(fps, Clip.defaultFps(tickRate)));
        clip.sizeNote().ifPresent(this::warn);
        captureOf(opened, clip.size()).saveClip(clip, output, new ConsoleProgress("Drawing", this::warn));
        report.json()
                .put("tick", clip.from())
                .put("width", clip.size().width())
                .put("height", clip.size().height())
                .put("from", clip.from())
                .put("to", clip.to())
                .put("fps", Numbers.round(clip.fps(), 3))
                .put("frames", clip.frameCount())
                .put("seconds", Numbers.round(clip.seconds(), 3));
        report.addLine("Saved " + out + ": " + clip.describeLength() + ".");
    }

    private HeadlessCapture captureOf(SceneFile opened, PictureSize pixels) throws UsageException {
        Selection selection = select == null
                ? Selection.NONE
                : Selection.of(opened.level().id(UsageException.requireEntity(opened.level(), "--select", select)));
        new PictureLayout(pixels).omissionNote().ifPresent(this::warn);
        return new HeadlessCapture(
                opened,
                selection,
                title != null
                        ? title
                        : opened.level().scene().getIfSet(Scene.NAME).orElse(""));
    }
}
