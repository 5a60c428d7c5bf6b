package dev.sightline.ui.analysis;

import static java.util.Objects.requireNonNull;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.coverage.CoverageQuery;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.FileException;
import dev.sightline.io.OutputFile;
import dev.sightline.nav.Grid;
import dev.sightline.nav.GridRules;
import dev.sightline.overlay.HeatMap;
import dev.sightline.overlay.LegendEntry;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.ui.settings.Palette;
import dev.sightline.world.Level;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Draws a heat map from above, with its legend, into a PNG file. It needs no display. */
public final class CoveragePng {
    private static final int MAP_SIZE = 900;
    private static final int MARGIN = 24;
    private static final int HEADING_GAP = 16;
    private static final int HEADING_LINE_HEIGHT = 22;
    private static final int MAX_WRAPPED_LINES = 12;
    private static final int LEGEND_WIDTH = 220;
    private static final int LINE_HEIGHT = 26;
    private static final int MIN_WIDTH = 760;
    private static final Color BACKGROUND = Color.WHITE;
    private static final Color COVERED = new Color(0x59626e);
    private static final Color TEXT = new Color(0x1f2328);

    private final HeatMap map;
    private final CoverageQuery query;
    private final GridRules rules;
    private final Palette palette = new Palette(false, Map.of());
    private final int cellPixels;

    private CoveragePng(HeatMap map) {
        this.map = map;
        query = map.coverage().query();
        rules = query.grid().rules();
        cellPixels = Math.max(1, Math.min(64, MAP_SIZE / Math.max(rules.width(), rules.depth())));
    }

    public static void write(HeatMap map, OutputFile file) throws FileException {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        BufferedImage image;
        try {
            image = new CoveragePng(map).draw();
        } catch (IOException | FontFormatException | LinkageError | InternalError noFonts) {
            throw FileException.of(
                    file.path(),
                    "its legend cannot be lettered, because Java cannot draw text here (" + noFonts.getMessage()
                            + "). On Linux, install fontconfig and a font.");
        }
        file.write(out -> ImageIO.write(image, "png", out));
    }

    private BufferedImage draw() throws IOException, FontFormatException {
        int width = Math.max(MIN_WIDTH, rules.width() * cellPixels + LEGEND_WIDTH + 3 * MARGIN);
        Font font;
        try (InputStream in = requireNonNull(
                CoveragePng.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf"))) {
            font = Font.createFont(Font.TRUETYPE_FONT, in);
        }
        List<TextLayout> heading = wrapped(title(), font.deriveFont(18f), width - 2 * MARGIN);
        heading.addAll(wrapped(map.summary(), font.deriveFont(13f), width - 2 * MARGIN));
        int headingHeight = HEADING_GAP + heading.size() * HEADING_LINE_HEIGHT + HEADING_GAP;
        int height = headingHeight
                + Math.max(rules.depth() * cellPixels, (map.legend().size() + 5) * LINE_HEIGHT)
                + MARGIN;
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setColor(BACKGROUND);
        graphics.fillRect(0, 0, width, height);
        graphics.setColor(TEXT);
        for (int i = 0; i < heading.size(); i++) {
            heading.get(i).draw(graphics, MARGIN, HEADING_GAP + (i + 1) * HEADING_LINE_HEIGHT - 4);
        }
        graphics.setFont(font.deriveFont(13f));
        graphics.translate(0, headingHeight);
        drawCells(graphics);
        drawLegend(graphics, 2 * MARGIN + rules.width() * cellPixels);
        drawSensors(graphics);
        graphics.dispose();
        return image;
    }

    private String title() {
        return query.proxy()
                        .level()
                        .scene()
                        .getIfSet(Scene.NAME)
                        .map(name -> name + ": " + map.title().toLowerCase(Locale.ROOT))
                        .orElse(map.title())
                + ", ticks 0 to " + query.ticks();
    }

    private static List<TextLayout> wrapped(String text, Font font, int width) {
        LineBreakMeasurer measurer = new LineBreakMeasurer(
                new AttributedString(text, Map.of(TextAttribute.FONT, font)).getIterator(),
                new FontRenderContext(null, true, false));
        List<TextLayout> lines = new ArrayList<>();
        while (measurer.getPosition() < text.length() && lines.size() < MAX_WRAPPED_LINES) {
            lines.add(measurer.nextLayout(width));
        }
        return lines;
    }

    private void drawCells(Graphics2D graphics) {
        Map<LegendEntry, Paint> paints = map.legend().stream().collect(Collectors.toMap(entry -> entry, this::paintOf));
        rules.allCells().forEach((i, j) -> {
            int node = query.floorOf(i, j);
            graphics.setPaint(
                    node == Grid.NONE
                            ? COVERED
                            : map.legendEntryOf(node).map(paints::get).orElse(BACKGROUND));
            graphics.fillRect(MARGIN + i * cellPixels, (rules.depth() - 1 - j) * cellPixels, cellPixels, cellPixels);
        });
        graphics.setColor(COVERED);
        graphics.drawRect(MARGIN - 1, -1, rules.width() * cellPixels + 1, rules.depth() * cellPixels + 1);
    }

    private Paint paintOf(LegendEntry entry) {
        BufferedImage tile = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < 64; pixel++) {
            double strength = entry.opacity() * (entry.hatched() && (pixel % 8 + pixel / 8) % 8 >= 2 ? 0.25 : 1);
            String hex = Palette.hex(
                    palette.of(entry.gizmoColour()).interpolate(javafx.scene.paint.Color.WHITE, 1 - strength));
            tile.setRGB(pixel % 8, pixel / 8, Color.decode(hex).getRGB());
        }
        return new TexturePaint(tile, new Rectangle(8, 8));
    }

    private void drawLegend(Graphics2D graphics, int left) {
        int top = 0;
        for (LegendEntry entry : map.legend()) {
            drawLegendEntry(graphics, paintOf(entry), entry.label(), left, top);
            top += LINE_HEIGHT;
        }
        drawLegendEntry(graphics, COVERED, "Covered", left, top);
        drawDot(graphics, left + 12, top + LINE_HEIGHT + 9);
        graphics.drawString("Sensor on tick 0", left + 34, top + LINE_HEIGHT + 14);
        graphics.drawString("+X is right and +Z is up.", left, top + 3 * LINE_HEIGHT);
        graphics.drawString("A cell is " + Numbers.exact(rules.cellSize()) + " m.", left, top + 4 * LINE_HEIGHT - 6);
    }

    private static void drawLegendEntry(Graphics2D graphics, Paint paint, String label, int left, int top) {
        graphics.setPaint(paint);
        graphics.fillRect(left, top, 24, 18);
        graphics.setColor(TEXT);
        graphics.drawString(label, left + 34, top + 14);
    }

    private void drawSensors(Graphics2D graphics) {
        Level level = query.proxy().level();
        for (SensorName sensor : map.coverage().sensors()) {
            Vec3 position = level.pose(level.indexOf(sensor.observer()))
                    .position()
                    .minus(rules.origin())
                    .times(1 / rules.cellSize());
            if (position.x() >= 0
                    && position.x() <= rules.width()
                    && position.z() >= 0
                    && position.z() <= rules.depth()) {
                drawDot(graphics, MARGIN + (int) (position.x() * cellPixels), (int)
                        ((rules.depth() - position.z()) * cellPixels));
            }
        }
    }

    private static void drawDot(Graphics2D graphics, int x, int y) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(BACKGROUND);
        graphics.fillOval(x - 7, y - 7, 14, 14);
        graphics.setColor(TEXT);
        graphics.fillOval(x - 5, y - 5, 10, 10);
    }
}
