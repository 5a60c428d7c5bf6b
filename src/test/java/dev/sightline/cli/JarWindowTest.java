package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.jcodec.api.FrameGrab;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the built jar by running it in a separate process. */
class JarWindowTest {
    @TempDir
    Path folder;

    private Cli jar(boolean withDisplay, String... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", "target/sightline.jar"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        // The jar draws as it does for a user, without the shortcut that the other window tests take.
        builder.environment().remove("LP_PERF");
        if (!withDisplay) {
            builder.environment().remove("DISPLAY");
        }
        return new Cli(
                builder.start().waitFor(),
                Files.readString(folder.resolve("out")),
                Files.readString(folder.resolve("err")));
    }

    @Test
    void renderDrawsTheLevelAndItsGizmosAtTheSizeAsked() throws Exception {
        Path png = folder.resolve("yard.png");
        assertThat(jar(true, "render", "scenes/courtyard.scene.json", "--out", png.toString(), "--size", "400x250")
                        .status())
                .isZero();
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(400, 250);
        int[] pixels = image.getRGB(0, 0, 400, 250, null, 0, 400);
        assertThat(Arrays.stream(pixels).filter(rgb -> (rgb >> 16 & 255) > 100).count())
                .as("lit walls")
                .isGreaterThan(3000);
        assertThat(Arrays.stream(pixels)
                        .filter(rgb -> (rgb & 255) > (rgb >> 16 & 255) + 35)
                        .count())
                .as("ground areas")
                .isGreaterThan(1500);
    }

    @Test
    void renderWritesTheLegendsWords() throws Exception {
        Path png = folder.resolve("empty.png");
        Path scene = Files.writeString(
                folder.resolve("one.scene.json"),
                "{\"format\": \"sightline-scene\", \"version\": 1, \"entities\": [{\"id\": \"g\", \"sensors\": [{\"id\": \"s\", \"distance\": 0.1}]}]}");
        assertThat(jar(true, "render", scene.toString(), "--out", png.toString(), "--size", "800x500")
                        .status())
                .isZero();
        int[] legendPixels = ImageIO.read(png.toFile()).getRGB(130, 440, 100, 45, null, 0, 100);
        assertThat(Arrays.stream(legendPixels)
                        .filter(rgb -> (rgb >> 16 & 255) > 90)
                        .count())
                .isGreaterThan(150);
    }

    @Test
    void renderSavesAClipAndSaysThatItMadeAnOddSizeEven() throws Exception {
        Path mp4 = folder.resolve("lesson.mp4");
        Cli result = jar(
                true,
                "render",
                "scenes/lesson-points.scene.json",
                "--out",
                mp4.toString(),
                "--size",
                "401x250",
                "--from",
                "2",
                "--to",
                "8",
                "--json");
        assertThat(result.json().toString())
                .contains(
                        "\"tick\":2,\"width\":402,\"height\":250,\"from\":2,\"to\":8,\"fps\":25,\"frames\":4,\"seconds\":0.16");
        assertThat(result.err()).contains("402 × 250 instead of 401 × 250");
        try (SeekableByteChannel in = NIOUtils.readableChannel(mp4.toFile())) {
            assertThat(FrameGrab.createFrameGrab(in).getVideoTrack().getMeta().getTotalFrames())
                    .isEqualTo(4);
        }
    }

    @Test
    void withoutADisplayTheEditorSaysWhatToDo() throws Exception {
        assumeTrue(System.getProperty("os.name").startsWith("Linux"));
        Cli result = jar(false);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("no display", "xvfb-run").doesNotContain("\tat ");
    }
}
