package dev.sightline.io.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sightline.io.FileType;
import dev.sightline.io.OutputFile;
import dev.sightline.io.OutputGuard;
import dev.sightline.task.Progress;
import dev.sightline.task.Task;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClipTest {
    private static final PictureSize SMALL = new PictureSize(32, 16);

    @TempDir
    Path folder;

    private static BufferedImage blank() {
        return new BufferedImage(SMALL.width(), SMALL.height(), BufferedImage.TYPE_INT_RGB);
    }

    @ParameterizedTest
    @CsvSource({
        "10, 18, 50, 25, 10 12 14 16 18",
        "10, 15, 50, 25, 10 12 14 15",
        "0, 10, 50, 15, 0 3 6 10",
        "0, 2, 10, 30, 0 0 0 1 1 1 2",
        "7, 8, 50, 1, 7 8"
    })
    void eachFrameShowsTheLatestTickAtItsTimeAndBothEndsAreShown(
            int from, int to, double tickRate, double fps, String ticks) throws Exception {
        Clip clip = new Clip(ClipFormat.GIF, SMALL, from, to, tickRate, fps);
        assertThat(IntStream.range(0, clip.frameCount()).mapToObj(frame -> String.valueOf(clip.tickOf(frame))))
                .containsExactly(ticks.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({"50, 25", "60, 30", "20, 20", "144, 28.8", "0.5, 1"})
    void theDefaultRateGivesEachFrameAWholeNumberOfTicks(double tickRate, double fps) {
        assertThat(Clip.defaultFps(tickRate)).isCloseTo(fps, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "GIF, 640, 360, 5, 5, 25, must end after it starts",
        "GIF, 640, 360, 0, 9, 51, from 1 to 50 frames",
        "MP4, 640, 360, 0, 9, 0, from 1 to 60 frames",
        "MP4, 640, 360, 0, 9, NaN, from 1 to 60 frames",
        "MP4, 7680, 4320, 0, 9, 25, too large",
        "GIF, 4096, 4096, 0, 9, 25, too large",
        "GIF, 640, 360, 0, 36000, 25, '18,001 frames'",
        "MP4, 3840, 2160, 0, 5000, 25, 'can have 2,411'",
        "MP4, 640, 360, 999999990, 999999999, 25, must end by tick"
    })
    void whatMakesNoSenseOrIsTooLargeIsRefused(
            ClipFormat format, int width, int height, int from, int to, double fps, String message) {
        assertThatThrownBy(() -> new Clip(format, new PictureSize(width, height), from, to, 50, fps))
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aPictureThatWouldNotFitInMemoryIsRefused() throws Exception {
        new PictureSize(7680, 4320).requireFitsIn(256L << 20);
        assertThatThrownBy(() -> new PictureSize(16_384, 16_384).requireFitsIn(1L << 30))
                .hasMessageContaining("needs 2048 MB");
    }

    @Test
    void onlyAnMp4ChangesAnOddSizeAndItSaysSo() throws Exception {
        PictureSize odd = new PictureSize(641, 360);
        assertThat(new Clip(ClipFormat.GIF, odd, 0, 9, 50, 25).sizeNote()).isEmpty();
        assertThat(new Clip(ClipFormat.MP4, odd, 0, 9, 50, 25).sizeNote())
                .contains("An MP4 needs even sides, so it is 642 × 360 instead of 641 × 360.");
    }

    @ParameterizedTest
    @EnumSource(ClipFormat.class)
    void eachFrameIsOnDiskBeforeTheNextIsDrawn(ClipFormat format) throws Exception {
        List<Long> written = new ArrayList<>();
        new Clip(format, SMALL, 0, 5, 10, 10)
                .write(
                        (tick, progress) -> {
                            written.add(Stream.of(folder.toFile().listFiles())
                                    .mapToLong(File::length)
                                    .sum());
                            return blank();
                        },
                        new OutputGuard().output(folder.resolve("clip"), FileType.CLIP),
                        Progress.NONE);
        assertThat(written).hasSize(6).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(ClipFormat.class)
    void aCancelledClipLeavesOnlyTheOldFile(ClipFormat format) throws Exception {
        Path file = Files.writeString(folder.resolve("clip" + format.extension()), "old");
        OutputFile output = new OutputGuard().output(file, FileType.CLIP);
        Task task = new Task();
        Clip clip = new Clip(format, SMALL, 0, 5, 10, 10);
        assertThatThrownBy(() -> clip.write(
                        (tick, progress) -> {
                            if (tick == 5) {
                                task.cancel();
                            }
                            return blank();
                        },
                        output,
                        task))
                .isInstanceOf(CancellationException.class);
        assertThat(folder.toFile().list()).containsExactly(file.getFileName().toString());
        assertThat(file).hasContent("old");
    }

    @Test
    void aCancelledPictureLeavesNoFile() throws Exception {
        OutputFile output = new OutputGuard().output(folder.resolve("a.png"), FileType.PICTURE);
        Task task = new Task();
        task.cancel();
        assertThatThrownBy(() -> PngFile.write(blank(), output, task)).isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }
}
