package dev.sightline.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Times a program from its start until the courtyard's floor and walls are on the screen. It watches the screen itself, so it
 * works for any release, and needs a display on which nothing else shows.
 */
final class StartTimer {
    private static final long POLL_MILLISECONDS = 40;
    private static final long MAX_NANOS = TimeUnit.SECONDS.toNanos(20);

    /** In the dark theme, only the level covers this much of the viewport's middle with grey. A window that is not yet drawn is white. */
    private static final double MIN_LIGHT_FRACTION = 0.5;

    private StartTimer() {}

    /** The time in microseconds, with new preferences. */
    static double microseconds(List<String> command) throws IOException, InterruptedException, AWTException {
        Robot robot = new Robot();
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        // The near half of the courtyard, where no ground area lies on tick 0.
        Rectangle watched =
                new Rectangle(screen.width * 45 / 100, screen.height * 38 / 100, screen.width / 10, screen.height / 20);
        while (showsLevel(robot.createScreenCapture(watched))) {
            Thread.sleep(POLL_MILLISECONDS);
        }
        return TemporaryFolder.use(folder -> {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            builder.environment().put("XDG_CONFIG_HOME", folder.toString());
            long start = System.nanoTime();
            Process process = builder.start();
            try {
                while (!showsLevel(robot.createScreenCapture(watched))) {
                    ResultRow.require(
                            process.isAlive() && System.nanoTime() - start < MAX_NANOS,
                            "No level appeared: " + command);
                    Thread.sleep(POLL_MILLISECONDS);
                }
                return (System.nanoTime() - start) / 1e3;
            } finally {
                process.destroyForcibly().waitFor();
            }
        });
    }

    private static boolean showsLevel(BufferedImage image) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return IntStream.of(pixels)
                        .filter(rgb -> (rgb >> 16 & 0xFF) > 50 && (rgb >> 16 & 0xFF) < 250)
                        .count()
                > MIN_LIGHT_FRACTION * pixels.length;
    }
}
