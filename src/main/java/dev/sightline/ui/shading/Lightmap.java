package dev.sightline.ui.shading;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Vec3;
import dev.sightline.ui.settings.Palette.Surface;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/**
 * A texture atlas with the finished colours of some faces: their tint under their baked light. The faces are packed on
 * shelves, tallest first. It can be built on any thread.
 */
public final class Lightmap {
    /** Each face's edge is repeated this far, in texels, so that filtering and the first mipmap stay within it. */
    private static final int PADDING = 2;

    private static final int LARGE_FACE = 160 * 160;

    /** Where a face's first sample is. */
    private record Slot(int x, int y) {}

    private final Map<LitFace, Slot> slots = new HashMap<>();
    private final int width;
    private final int height;
    private final Image image;

    public Lightmap(List<LitFace> faces, Surface surface, SurfaceColours colours) {
        List<LitFace> sorted = faces.stream()
                .sorted(Comparator.comparingInt(lit -> -lit.face().rows))
                .toList();
        int side = faces.stream().mapToInt(lit -> lit.face().columns).max().orElse(1) + 2 * PADDING;
        while (pack(sorted, side) > Math.max(1024, 2 * side)) {
            side *= 2;
        }
        // A size that halves evenly keeps the first mipmaps in line with the texture.
        width = (side + 7) / 8 * 8;
        height = (pack(sorted, side) + 7) / 8 * 8;
        List<Color> tints = colours.rampTints(surface);
        int[] pixels = new int[width * height];
        // Distant faces are drawn from small mipmaps, which blend in the unused texels too.
        LitFace first = sorted.get(0);
        Color typical = colours.tint(surface, first.face().heightAt(0, 0));
        Arrays.fill(pixels, SurfaceColours.lit(typical, first.uniformLight()));
        slots.forEach((lit, slot) -> paint(lit, slot, tints, colours, pixels));
        image = SurfaceColours.imageOf(pixels, width);
    }

    /** Whether a face is better off in a lightmap of its own, which an edit to the faces around it leaves alone. */
    public static boolean isLarge(LitFace face) {
        return face.samples.length >= LARGE_FACE;
    }

    /** Places the faces in an atlas of this width, and returns its height. */
    private int pack(List<LitFace> faces, int side) {
        int x = 0;
        int top = 0;
        int bottom = 0;
        for (LitFace lit : faces) {
            if (x + lit.face().columns + 2 * PADDING > side) {
                x = 0;
                top = bottom;
            }
            slots.put(lit, new Slot(x + PADDING, top + PADDING));
            x += lit.face().columns + 2 * PADDING;
            bottom = Math.max(bottom, top + lit.face().rows + 2 * PADDING);
        }
        return bottom;
    }

    private void paint(LitFace lit, Slot slot, List<Color> tints, SurfaceColours colours, int[] pixels) {
        Face face = lit.face();
        float[] light = lit.filtered();
        for (int y = -PADDING; y < face.rows + PADDING; y++) {
            int row = Math.max(0, Math.min(face.rows - 1, y));
            for (int x = -PADDING; x < face.columns + PADDING; x++) {
                int column = Math.max(0, Math.min(face.columns - 1, x));
                Color tint = tints.get((int) (colours.v(face.heightAt(column, row)) * SurfaceColours.RAMP_HEIGHT));
                pixels[(slot.y() + y) * width + slot.x() + x] =
                        SurfaceColours.lit(tint, light[row * face.columns + column]);
            }
        }
    }

    public Image image() {
        return image;
    }

    /** The texture coordinates of a point on one of the faces. */
    public float u(LitFace lit, Vec3 point) {
        return (float) ((requireNonNull(slots.get(lit)).x() + 0.5 + lit.face().columnOf(point)) / width);
    }

    public float v(LitFace lit, Vec3 point) {
        return (float) ((requireNonNull(slots.get(lit)).y() + 0.5 + lit.face().rowOf(point)) / height);
    }
}
