package dev.sightline.io.clip;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes a GIF that loops. A frame holds only the pixels that differ from the frame before, and is transparent
 * elsewhere. So what stands still cannot flicker, and each frame's 255 colours go to what moves.
 */
final class GifEncoder implements ClipEncoder {
    private static final String METADATA_FORMAT = "javax_imageio_gif_image_1.0";
    private static final int TRANSPARENT = ColourQuantiser.TABLE_SIZE;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ColourQuantiser quantiser = new ColourQuantiser();
    private final ImageOutputStream stream;
    private final PictureSize size;
    private final double fps;
    private final int[] previous;
    private int frame;

    GifEncoder(WritableByteChannel channel, PictureSize size, double fps) throws IOException {
        this.size = size;
        this.fps = fps;
        previous = new int[size.width() * size.height()];
        Arrays.fill(previous, -1);
        stream = new MemoryCacheImageOutputStream(Channels.newOutputStream(channel));
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    @Override
    public void add(int[] pixels) throws IOException {
        int[] changed = new int[pixels.length];
        int count = 0;
        for (int at = 0; at < pixels.length; at++) {
            int colour = pixels[at] & 0xFFFFFF;
            if (colour != previous[at]) {
                previous[at] = colour;
                changed[count++] = at;
            }
        }
        int[] positions = Arrays.copyOf(changed, count);
        Rectangle area = boundsOf(positions);
        BufferedImage image = indexedImage(positions, area);
        writer.writeToSequence(new IIOImage(image, null, metadata(image, area)), null);
        stream.flush();
        frame++;
    }

    /** A frame in which nothing has changed is one transparent pixel. */
    private Rectangle boundsOf(int[] positions) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int at : positions) {
            bounds.add(at % size.width(), at / size.width());
        }
        return new Rectangle(bounds.x, bounds.y, Math.max(0, bounds.width) + 1, Math.max(0, bounds.height) + 1);
    }

    private BufferedImage indexedImage(int[] positions, Rectangle area) {
        int[] colours = Arrays.stream(positions).map(at -> previous[at]).toArray();
        int[] table = quantiser.replaceWithIndices(colours);
        byte[] indices = new byte[area.width * area.height];
        Arrays.fill(indices, (byte) TRANSPARENT);
        for (int i = 0; i < positions.length; i++) {
            int x = positions[i] % size.width() - area.x;
            int y = positions[i] / size.width() - area.y;
            indices[y * area.width + x] = (byte) colours[i];
        }
        IndexColorModel model =
                new IndexColorModel(8, 256, Arrays.copyOf(table, 256), 0, false, TRANSPARENT, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        image.getRaster().setDataElements(0, 0, area.width, area.height, indices);
        return image;
    }

    private IIOMetadata metadata(BufferedImage image, Rectangle area) throws IOException {
        // A delay is in hundredths of a second. Rounding each frame's time, and not its length, lets no error add up.
        long delay = Math.round(100 * (frame + 1) / fps) - Math.round(100 * frame / fps);
        IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", area.x,
                        "imageTopPosition", area.y,
                        "imageWidth", area.width,
                        "imageHeight", area.height,
                        "interlaceFlag", "FALSE")));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        frame == 0 ? "FALSE" : "TRUE",
                        "transparentColorIndex",
                        TRANSPARENT,
                        "delayTime",
                        delay)));
        if (frame == 0) {
            IIOMetadataNode loopForEver =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loopForEver.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loopForEver);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(METADATA_FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    @Override
    public void finish() throws IOException {
        writer.endWriteSequence();
        stream.close();
    }
}
