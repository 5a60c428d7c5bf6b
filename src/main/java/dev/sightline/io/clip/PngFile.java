package dev.sightline.io.clip;

import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.task.Progress;
import java.awt.image.BufferedImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.event.IIOWriteProgressListener;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes an image as a PNG file. */
public final class PngFile {
    private PngFile() {}

    public static void write(BufferedImage image, OutputFile file, Progress progress) throws FileException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        writer.addIIOWriteProgressListener(new Listener(progress));
        file.write(out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.write(image);
            }
            progress.report(1);
        });
    }

    private record Listener(Progress progress) implements IIOWriteProgressListener {
        @Override
        public void imageProgress(ImageWriter writer, float percent) {
            progress.report(percent / 100.0);
        }

        @Override
        public void imageStarted(ImageWriter writer, int image) {}

        @Override
        public void imageComplete(ImageWriter writer) {}

        @Override
        public void thumbnailStarted(ImageWriter writer, int image, int thumbnail) {}

        @Override
        public void thumbnailProgress(ImageWriter writer, float percent) {}

        @Override
        public void thumbnailComplete(ImageWriter writer) {}

        @Override
        public void writeAborted(ImageWriter writer) {}
    }
}
