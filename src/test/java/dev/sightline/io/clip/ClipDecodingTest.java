package dev.sightline.io.clip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.sightline.io.FileType;
import dev.sightline.io.OutputGuard;
import dev.sightline.task.Progress;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.jcodec.api.FrameGrab;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Decodes clips with ffmpeg, where it is on the PATH, and with the Java decoders everywhere. */
class ClipDecodingTest {
    private static final int[] STRIPES = {0x14181E, 0xFFFFFF, 0x2FD0A4, 0x0000FF, 0xE6E5E1, 0x000000};
    private static final int STRIPE_WIDTH = 16;
    private static final int LATE_COLOUR = 0xFF5A3C;
    private static final int TICK_RATE = 30;

    @TempDir
    Path folder;

    /**
     * Flat stripes, over a gradient of far more than 256 colours. A block crosses the gradient at a pixel a tick, and
     * after the first frames turns a colour that none of them has.
     */
    private static BufferedImage frame(PictureSize size, int tick) {
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                int colour = y < 16 ? STRIPES[x / STRIPE_WIDTH % STRIPES.length] : (60 + y) << 16 | (60 + x) << 8 | 110;
                boolean inBlock = y >= 24 && y < 40 && x >= tick && x < tick + 16;
                image.setRGB(x, y, inBlock ? blockColour(tick) : colour);
            }
        }
        return image;
    }

    private static int blockColour(int tick) {
        return tick < 20 ? 0x4FA8E0 : LATE_COLOUR;
    }

    private Path write(Clip clip, Clip.Frames frames) throws Exception {
        Path file = folder.resolve("clip" + clip.format().extension());
        clip.write(frames, new OutputGuard().output(file, FileType.CLIP), Progress.NONE);
        return file;
    }

    private Path write(Clip clip) throws Exception {
        return write(clip, (tick, progress) -> frame(clip.size(), tick));
    }

    private static int difference(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((a >> shift & 255) - (b >> shift & 255)))
                .max()
                .orElseThrow();
    }

    /** Runs one of ffmpeg's programs on a file, which must draw no complaint from it, and returns its output. */
    private byte[] run(String program, Path file, String options) throws Exception {
        List<String> command = new ArrayList<>(List.of(program, "-v", "error", "-i", file.toString()));
        command.addAll(List.of(options.split(" ", -1)));
        Path errors = folder.resolve("errors");
        Process process;
        try {
            process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
        } catch (IOException missing) {
            return abort(program + " is not on the PATH.");
        }
        process.getOutputStream().close();
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.waitFor()).isZero();
        assertThat(Files.readString(errors)).isEmpty();
        return output;
    }

    private List<BufferedImage> decodeWithFfmpeg(Path file, PictureSize size) throws Exception {
        byte[] bytes =
                run("ffmpeg", file, "-vsync 0 -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt bgr24 -");
        int frameBytes = 3 * size.width() * size.height();
        assertThat(bytes.length % frameBytes).isZero();
        List<BufferedImage> frames = new ArrayList<>();
        for (int start = 0; start < bytes.length; start += frameBytes) {
            BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_3BYTE_BGR);
            System.arraycopy(
                    bytes, start, ((DataBufferByte) image.getRaster().getDataBuffer()).getData(), 0, frameBytes);
            frames.add(image);
        }
        return frames;
    }

    private static void assertShowsItsTicks(Clip clip, List<BufferedImage> frames, int tolerance) {
        assertThat(frames).hasSize(clip.frameCount());
        for (int index = 0; index < frames.size(); index++) {
            int tick = clip.tickOf(index);
            BufferedImage decoded = frames.get(index);
            for (int stripe = 0; stripe < STRIPES.length; stripe++) {
                assertThat(difference(decoded.getRGB(stripe * STRIPE_WIDTH + 8, 6), STRIPES[stripe]))
                        .as("stripe %d of frame %d", stripe, index)
                        .isLessThanOrEqualTo(tolerance);
            }
            assertThat(difference(decoded.getRGB(tick + 8, 32), blockColour(tick)))
                    .as("the block of frame %d", index)
                    .isLessThanOrEqualTo(2 * tolerance);
            int right = decoded.getWidth() - 1;
            int bottom = decoded.getHeight() - 1;
            assertThat(difference(
                            decoded.getRGB(right, bottom),
                            frame(clip.size(), tick).getRGB(right, bottom)))
                    .as("the last pixel of frame %d", index)
                    .isLessThanOrEqualTo(8);
        }
    }

    @ParameterizedTest
    @CsvSource({"GIF, 30, 101, 51, 0", "GIF, 50, 101, 51, 0", "MP4, 30, 102, 52, 3", "MP4, 7, 102, 52, 3"})
    void ffmpegDecodesEveryFrameInItsColoursAndAtRealSpeed(
            ClipFormat format, int fps, int width, int height, int tolerance) throws Exception {
        Clip clip = new Clip(format, new PictureSize(101, 51), 0, 75, TICK_RATE, fps);
        Path file = write(clip);
        List<String> facts = new String(
                        run("ffprobe", file, "-show_entries stream=width,height:format=duration -of default=nw=1:nk=1"),
                        UTF_8)
                .lines()
                .toList();
        assertThat(facts).startsWith(String.valueOf(width), String.valueOf(height));
        assertThat(Double.parseDouble(facts.get(2))).isCloseTo(clip.seconds(), within(0.011));
        assertThat(clip.seconds()).isBetween(2.5, 2.5 + 2.0 / fps);
        assertShowsItsTicks(clip, decodeWithFfmpeg(file, clip.size()), tolerance);
    }

    @ParameterizedTest
    @EnumSource(ClipFormat.class)
    void ffmpegDecodesNoiseWhichDoesNotCompress(ClipFormat format) throws Exception {
        for (PictureSize size : List.of(new PictureSize(16, 16), new PictureSize(70, 34))) {
            Random random = new Random(1);
            Path file = write(new Clip(format, size, 0, 9, TICK_RATE, TICK_RATE), (tick, progress) -> {
                BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
                int[] noise = random.ints(size.pixels()).toArray();
                image.setRGB(0, 0, size.width(), size.height(), noise, 0, size.width());
                return image;
            });
            assertThat(decodeWithFfmpeg(file, size)).hasSize(10);
        }
    }

    @Test
    void aGifNeitherFlickersNorLeavesATrailAndBrowsersKeepItsDelays() throws Exception {
        Clip clip = new Clip(ClipFormat.GIF, new PictureSize(101, 51), 0, 75, TICK_RATE, 30);
        List<BufferedImage> frames = new ArrayList<>();
        List<Integer> delays = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(write(clip).toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            for (int index = 0; index < reader.getNumImages(true); index++) {
                IIOMetadataNode metadata =
                        (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
                delays.add(attribute(metadata, "GraphicControlExtension", "delayTime"));
                BufferedImage screen = new BufferedImage(101, 51, BufferedImage.TYPE_INT_RGB);
                if (index > 0) {
                    screen.setData(frames.get(index - 1).getRaster());
                }
                paint(
                        reader.read(index),
                        attribute(metadata, "ImageDescriptor", "imageLeftPosition"),
                        attribute(metadata, "ImageDescriptor", "imageTopPosition"),
                        screen);
                frames.add(screen);
            }
        }
        assertShowsItsTicks(clip, frames, 0);
        assertThat(delays).containsOnly(3, 4);
        assertThat(delays.stream().mapToInt(Integer::intValue).sum()).isEqualTo(253);
        // The block has crossed this part of the gradient, which is now exactly as it was.
        assertThat(frames.get(75).getRGB(16, 0, 59, 51, null, 0, 59))
                .isEqualTo(frames.get(0).getRGB(16, 0, 59, 51, null, 0, 59));
    }

    private static int attribute(IIOMetadataNode metadata, String node, String name) {
        return Integer.parseInt(
                ((IIOMetadataNode) metadata.getElementsByTagName(node).item(0)).getAttribute(name));
    }

    private static void paint(BufferedImage patch, int left, int top, BufferedImage screen) {
        for (int y = 0; y < patch.getHeight(); y++) {
            for (int x = 0; x < patch.getWidth(); x++) {
                if (patch.getRGB(x, y) >>> 24 != 0) {
                    screen.setRGB(left + x, top + y, patch.getRGB(x, y));
                }
            }
        }
    }

    @Test
    void anMp4HoldsLimitedRangeLuma() throws Exception {
        Clip clip = new Clip(ClipFormat.MP4, new PictureSize(102, 52), 0, 75, TICK_RATE, 30);
        try (SeekableByteChannel in = NIOUtils.readableChannel(write(clip).toFile())) {
            FrameGrab video = FrameGrab.createFrameGrab(in);
            assertThat(video.getVideoTrack().getMeta().getTotalDuration()).isCloseTo(76 / 30.0, within(1e-4));
            for (int index = 0; index < 76; index++) {
                Picture picture = video.getNativeFrame();
                assertThat(List.of(picture.getCroppedWidth(), picture.getCroppedHeight()))
                        .containsExactly(102, 52);
                byte[] luma = picture.getPlaneData(0);
                assertThat(luma[STRIPE_WIDTH + 8] + 128).as("white").isCloseTo(235, within(1));
                assertThat(luma[5 * STRIPE_WIDTH + 8] + 128).as("black").isCloseTo(16, within(1));
            }
            assertThat(video.getNativeFrame()).isNull();
        }
    }
}
