package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.coverage.Survey;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.AtomicFile;
import dev.sightline.io.FileRefusal;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.HeatMap;
import dev.sightline.overlay.Key;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.model.Palette;
import dev.sightline.world.Level;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Draws a heat map from above, with its legend, into a PNG file. It needs no display. */
public final class CoveragePng {
    private static final int MAP_SIDE = 900;
    private static final int MARGIN = 24;
    private static final int HEADING = 76;
    private static final int LEGEND_WIDTH = 220;
    private static final int LINE = 26;
    private static final int LEAST_WIDTH = 760;
    private static final Color PAPER = Color.WHITE;
    private static final Color COVERED = new Color(0x59626e);
    private static final Color TEXT = new Color(0x1f2328);

    private final HeatMap map;
    private final Survey survey;
    private final GridRules rules;
    private final Palette palette = new Palette(false, Map.of());
    private final int cell;

    private CoveragePng(HeatMap map) {
        this.map = map;
        survey = map.coverage().survey();
        rules = survey.grid().rules();
        cell = Math.max(1, Math.min(64, MAP_SIDE / Math.max(rules.width(), rules.depth())));
    }

    public static void write(HeatMap map, Path file) throws FileRefusal {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        BufferedImage image;
        try {
            image = new CoveragePng(map).draw();
        } catch (IOException | FontFormatException | LinkageError | InternalError noFonts) {
            throw FileRefusal.of(
                    file,
                    "its legend cannot be lettered, because Java cannot draw text here (" + noFonts.getMessage()
                            + "). On Linux, install fontconfig and a font.");
        }
        AtomicFile.write(file, out -> ImageIO.write(image, "png", out));
    }

    private BufferedImage draw() throws IOException, FontFormatException {
        int width = Math.max(LEAST_WIDTH, rules.width() * cell + LEGEND_WIDTH + 3 * MARGIN);
        int height = HEADING + Math.max(rules.depth() * cell, (map.keys().size() + 5) * LINE) + MARGIN;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setColor(PAPER);
        pen.fillRect(0, 0, width, height);
        Font font;
        try (InputStream in = requireNonNull(
                CoveragePng.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf"))) {
            font = Font.createFont(Font.TRUETYPE_FONT, in);
        }
        pen.setColor(TEXT);
        pen.setFont(font.deriveFont(18f));
        pen.drawString(
                survey.figure()
                                .level()
                                .scene()
                                .written(Scene.NAME)
                                .map(name -> name + ": coverage")
                                .orElse("Coverage") + ", ticks 0 to " + survey.ticks(),
                MARGIN,
                34);
        pen.setFont(font.deriveFont(13f));
        pen.drawString(map.sentence(), MARGIN, 58);
        drawCells(pen);
        drawLegend(pen, 2 * MARGIN + rules.width() * cell);
        drawEyes(pen);
        pen.dispose();
        return image;
    }

    private void drawCells(Graphics2D pen) {
        Map<Key, Paint> paints = map.keys().stream().collect(Collectors.toMap(key -> key, this::paintOf));
        rules.all().forEach((i, j) -> {
            int node = survey.floorOf(i, j);
            pen.setPaint(
                    node == Grid.NONE
                            ? COVERED
                            : map.keyOf(node).map(paints::get).orElse(PAPER));
            pen.fillRect(MARGIN + i * cell, HEADING + (rules.depth() - 1 - j) * cell, cell, cell);
        });
        pen.setColor(COVERED);
        pen.drawRect(MARGIN - 1, HEADING - 1, rules.width() * cell + 1, rules.depth() * cell + 1);
    }

    private Paint paintOf(Key key) {
        BufferedImage tile = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < 64; pixel++) {
            double strength = key.opacity() * (key.hatched() && (pixel % 8 + pixel / 8) % 8 >= 2 ? 0.25 : 1);
            String shade = Palette.hex(palette.of(key.ink()).interpolate(javafx.scene.paint.Color.WHITE, 1 - strength));
            tile.setRGB(pixel % 8, pixel / 8, Color.decode(shade).getRGB());
        }
        return new TexturePaint(tile, new Rectangle(8, 8));
    }

    private void drawLegend(Graphics2D pen, int left) {
        int top = HEADING;
        for (Key key : map.keys()) {
            entry(pen, paintOf(key), key.label(), left, top);
            top += LINE;
        }
        entry(pen, COVERED, "Covered", left, top);
        dot(pen, left + 12, top + LINE + 9);
        pen.drawString("Sensor on tick 0", left + 34, top + LINE + 14);
        pen.drawString("+X is right and +Z is up.", left, top + 3 * LINE);
        pen.drawString("A cell is " + Numbers.exact(rules.cellSize()) + " m.", left, top + 4 * LINE - 6);
    }

    private static void entry(Graphics2D pen, Paint paint, String label, int left, int top) {
        pen.setPaint(paint);
        pen.fillRect(left, top, 24, 18);
        pen.setColor(TEXT);
        pen.drawString(label, left + 34, top + 14);
    }

    private void drawEyes(Graphics2D pen) {
        Level level = survey.figure().level();
        for (SensorName sensor : map.coverage().sensors()) {
            Vec3 at = level.pose(level.indexOf(sensor.observer()))
                    .position()
                    .minus(rules.origin())
                    .times(1 / rules.cellSize());
            if (at.x() >= 0 && at.x() <= rules.width() && at.z() >= 0 && at.z() <= rules.depth()) {
                dot(pen, MARGIN + (int) (at.x() * cell), HEADING + (int) ((rules.depth() - at.z()) * cell));
            }
        }
    }

    private static void dot(Graphics2D pen, int x, int y) {
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(PAPER);
        pen.fillOval(x - 7, y - 7, 14, 14);
        pen.setColor(TEXT);
        pen.fillOval(x - 5, y - 5, 10, 10);
    }
}
