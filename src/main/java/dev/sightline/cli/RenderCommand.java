package dev.sightline.cli;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.text.Phrases;
import dev.sightline.ui.JavaFxRuntime;
import dev.sightline.ui.OffscreenRenderer;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Saves the viewport, with its gizmos, as a picture. Needs a display.")
final class RenderCommand extends SceneCommand {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");
    private static final int MIN_SIDE = 16;
    private static final int MAX_SIDE = 4096;

    @Option(names = "--out", paramLabel = "PNG", required = true, description = "The picture to write.")
    private Path out;

    @Option(names = "--tick", paramLabel = "N", description = "Play to this tick first (default: 0).")
    private int tick;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: 1280x720).")
    private String size = "1280x720";

    @Option(names = "--select", paramLabel = "ID", description = "Frame this entity and draw all its gizmos.")
    private @Nullable String select;

    @Override
    void execute(Report report) throws FileException, UsageException {
        UsageException.requireTick("--tick", tick);
        Matcher sides = SIZE.matcher(size);
        int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
        int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new UsageException("--size is " + Phrases.quote(size) + ", but must be like 1280x720, each side from "
                    + MIN_SIDE + " to " + MAX_SIDE + ".");
        }
        OutputFile picture = guard().output(out, FileType.PICTURE);
        SceneFile opened = open(file);
        Selection selection = select == null
                ? Selection.NONE
                : Selection.of(opened.level().id(UsageException.requireEntity(opened.level(), "--select", select)));
        try {
            OffscreenRenderer.render(opened, tick, selection, width, height, picture);
        } catch (JavaFxRuntime.UnavailableException unavailable) {
            throw new UsageException(String.valueOf(unavailable.getMessage()));
        }
        report.json()
                .put("out", out.toString())
                .put("tick", tick)
                .put("width", width)
                .put("height", height);
        report.addLine("Saved " + out + ".");
    }
}
