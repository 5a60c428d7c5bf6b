package dev.sightline.ui.shading;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bakes ambient occlusion and soft shadows onto a level's faces. A sample's light depends only on what is within reach
 * of its rays. So after an edit, only the blocks of samples that reach something changed are measured again, and the
 * result is the same as that of a fresh bake.
 */
public final class LightBaker {
    /** The side of a block, in samples. */
    private static final int BLOCK = 8;

    private final BakeSettings settings;
    private final LightSampler sampler;
    private final List<Aabb> changes;
    private final Bvh changeIndex;

    private LightBaker(DrawnLevel level, BakeSettings settings, List<Aabb> changes) {
        this.settings = settings;
        this.changes = changes;
        changeIndex = Bvh.of(changes.size(), changes::get, item -> 1);
        sampler = new LightSampler(new Occluders(level), settings);
    }

    /** Bakes a level, reusing what still holds of an earlier bake. */
    public static BakedLight bake(DrawnLevel level, BakedLight earlier, Progress progress) {
        Optional<BakeSettings> settings = BakeSettings.of(level);
        Map<Shape, List<LitFace>> faces = new HashMap<>();
        if (settings.isPresent() && !level.receivers().isEmpty()) {
            progress.report(0);
            boolean reuses = settings.equals(earlier.settings);
            LightBaker baker =
                    new LightBaker(level, settings.get(), reuses ? level.differencesFrom(earlier.level) : List.of());
            for (int i = 0; i < level.receivers().size(); i++) {
                Shape shape = level.receivers().get(i);
                double count = level.receivers().size();
                if (BakeSettings.sizeOf(shape) >= settings.get().minSize() && !faces.containsKey(shape)) {
                    List<LitFace> old = reuses ? earlier.facesOf(shape) : List.of();
                    faces.put(shape, baker.bake(shape, old, progress.stage(i / count, (i + 1) / count)));
                }
            }
        }
        return new BakedLight(level, settings, faces);
    }

    private List<LitFace> bake(Shape shape, List<LitFace> old, Progress progress) {
        if (old.isEmpty()) {
            return Faces.of(shape, settings).stream()
                    .map(face -> new LitFace(face, measure(face, null, progress)))
                    .toList();
        }
        if (!isStale(shape.bounds())) {
            return old;
        }
        return old.stream()
                .map(lit -> {
                    byte[] samples = measure(lit.face(), lit.samples, progress);
                    return Arrays.equals(samples, lit.samples) ? lit : new LitFace(lit.face(), samples);
                })
                .toList();
    }

    private boolean isStale(Aabb points) {
        Aabb reach = sampler.reachOf(points);
        return changeIndex.anyMatch(reach, Bvh.ALL_LAYERS, item -> reach.accepts(changes.get(item)));
    }

    private byte[] measure(Face face, byte @Nullable [] old, Progress progress) {
        byte[] samples = old == null ? new byte[face.sampleCount()] : old.clone();
        for (int row = 0; row < face.rows; row += BLOCK) {
            int endRow = Math.min(face.rows, row + BLOCK);
            if (old == null || isStale(face.boundsOf(0, row, face.columns, endRow))) {
                @Nullable Vec3[] points = face.samplePoints(row, endRow, LightSampler.LIFT * settings.unit());
                for (int column = 0; column < face.columns; column += BLOCK) {
                    int endColumn = Math.min(face.columns, column + BLOCK);
                    if (old == null || isStale(face.boundsOf(column, row, endColumn, endRow))) {
                        progress.report(row / (double) face.rows);
                        measureBlock(face, points, column, endColumn, samples, row * face.columns);
                    }
                }
            }
        }
        return samples;
    }

    /** Measures some columns of a band of rows, whose first sample is at {@code offset}. */
    private void measureBlock(Face face, @Nullable Vec3[] band, int column, int endColumn, byte[] samples, int offset) {
        List<Vec3> points = new ArrayList<>();
        int[] indices = new int[BLOCK * BLOCK];
        for (int start = 0; start < band.length; start += face.columns) {
            for (int i = start + column; i < start + endColumn; i++) {
                Vec3 point = band[i];
                if (point != null) {
                    indices[points.size()] = offset + i;
                    points.add(point);
                }
            }
        }
        if (!points.isEmpty()) {
            double[] light = sampler.lightAt(points, face.normal());
            for (int i = 0; i < light.length; i++) {
                samples[indices[i]] = (byte) Math.round(255 * light[i]);
            }
        }
    }
}
