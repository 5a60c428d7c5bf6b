package dev.sightline.io.report;

import dev.sightline.geometry.Vec3;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A storey's floor as a small picture, made with a ray for each pixel, so that its size does not grow with a level's
 * triangles. Slopes are shaded as if lit from the upper left, a change of height gets a line, and the inside of a mesh is
 * dark. Where the storey has no floor of its own, it is transparent.
 */
final class FloorImage {
    /** The side of one of its pixels, in pixels of the plan. */
    private static final int PIXEL = 2;

    private static final int WIDTH = Projection.WIDTH / PIXEL;
    private static final int TONES = 24;
    private static final int LEVEL_TONE = 17;
    private static final int EDGE_TONE = 8;
    private static final int NO_FLOOR = TONES;
    private static final int INSIDE_MESH = TONES + 1;

    private final int height;
    private final double spacing;
    private final double step;

    /** The height of the storey's own floor at each pixel, or NaN. */
    private final double[] heights;

    private final boolean[] isInsideMesh;

    private FloorImage(Projection projection, double unit) {
        height = projection.height() / PIXEL;
        spacing = PIXEL / projection.scale();
        step = Scenery.STEP * unit;
        heights = new double[WIDTH * height];
        isInsideMesh = new boolean[heights.length];
    }

    /** One for each storey, from the lowest up. */
    static List<FloorImage> allOf(Scenery scenery, PlanStoreys storeys, Projection projection, Progress progress) {
        List<Double> levels = storeys.heights();
        List<FloorImage> images = levels.stream()
                .map(storey -> new FloorImage(projection, scenery.unit()))
                .toList();
        new ParallelLoop<>(Object::new).forEach(projection.height() / PIXEL, progress, (unused, row) -> {
            for (int column = 0; column < WIDTH; column++) {
                Vec3 point = projection.worldAt(PIXEL * (column + 0.5), PIXEL * (row + 0.5));
                Map<Double, Double> floors = storeys.ownFloorsAt(point);
                for (int i = 0; i < levels.size(); i++) {
                    double floor = floors.getOrDefault(levels.get(i), Double.NaN);
                    images.get(i).heights[row * WIDTH + column] = floor;
                    images.get(i).isInsideMesh[row * WIDTH + column] = !Double.isNaN(floor)
                            && scenery.isInsideMesh(point.withY(floor + Scenery.EYE_HEIGHT * scenery.unit()));
                }
            }
        });
        return images;
    }

    Element toElement() {
        return Element.of("image")
                .set("width", Projection.WIDTH)
                .set("height", height * PIXEL)
                .set("preserveAspectRatio", "none")
                .showPng(toBase64());
    }

    private int toneAt(int column, int row) {
        int pixel = row * WIDTH + column;
        if (Double.isNaN(heights[pixel]) || isInsideMesh[pixel]) {
            return isInsideMesh[pixel] ? INSIDE_MESH : NO_FLOOR;
        }
        double eastward = rise(pixel, column + 1 < WIDTH ? pixel + 1 : pixel);
        double southward = rise(pixel, row + 1 < height ? pixel + WIDTH : pixel);
        if (Math.max(Math.abs(eastward), Math.abs(southward)) > step / 2 + 2 * spacing) {
            return EDGE_TONE;
        }
        double light = (eastward + southward) / Vec3.length(eastward, spacing, southward);
        return (int) Math.max(0, Math.min(TONES - 1, Math.round(LEVEL_TONE + 9 * light)));
    }

    private double rise(int from, int to) {
        return Double.isNaN(heights[to]) ? 0 : heights[to] - heights[from];
    }

    private String toBase64() {
        int[] colours = IntStream.concat(
                        IntStream.range(0, TONES).map(tone -> 0xFFE6E5E1 + 0x040404 * (tone - LEVEL_TONE)),
                        IntStream.of(0xFFFFFFFF, 0xFF9AA3B0))
                .toArray();
        BufferedImage image = new BufferedImage(
                WIDTH,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, colours.length, colours, 0, false, NO_FLOOR, DataBuffer.TYPE_BYTE));
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < WIDTH; column++) {
                image.getRaster().setSample(column, row, 0, toneAt(column, row));
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
