package dev.sightline.ui.files;

import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import java.awt.image.BufferedImage;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** Writes an image as a PNG file. */
public final class PngFile {
    private PngFile() {}

    public static void write(Image image, OutputFile file) throws FileException {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage buffered = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        buffered.setRGB(0, 0, width, height, pixels, 0, width);
        file.write(stream -> ImageIO.write(buffered, "png", stream));
    }
}
