package dev.sightline.engines;

import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Raycaster;
import dev.sightline.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Casts the rays that tests/ray_sample.gd wrote, and compares the answers with Godot's. Two answers differ if only one is
 * a hit, or if the hits are more than 1 cm apart. Godot alone decides which rays graze, without knowing our answers.
 *
 * @param faults the rays that differ and do not graze
 */
record GodotRays(int count, int hits, int grazing, int differing, List<String> faults) {
    private static final double TOLERANCE = 0.01;

    static GodotRays compare(Path file, World world) throws IOException {
        List<String> lines = Files.readAllLines(file);
        // Godot's rays cannot hit a body that is on no layer.
        int noLayer = world.level().scene().layers().indexOf("No layer");
        int mask = noLayer < 0 ? -1 : ~(1 << noLayer);
        Raycaster caster = new Raycaster().ignoring(true, -1);
        List<String> faults = new ArrayList<>();
        int hits = 0;
        int grazing = 0;
        int differing = 0;
        for (String line : lines) {
            String[] words = line.split(" ", -1);
            Vec3 from = point(words, 0);
            Vec3 way = point(words, 3).minus(from);
            boolean hitsAreas = Boolean.parseBoolean(words[6]);
            boolean grazes = Boolean.parseBoolean(words[7]);
            double theirs = Double.parseDouble(words[8]);
            Ray ray = Ray.forSight().hitsBackFaces(false).set(from, way.normalised());
            double ours = caster.cast(world, ray, way.length(), mask, body -> hitsAreas || !body.trigger());
            boolean differs = ours == Ray.MISS ? theirs >= 0 : Math.abs(ours - theirs) > TOLERANCE;
            hits += theirs >= 0 ? 1 : 0;
            grazing += grazes ? 1 : 0;
            differing += differs ? 1 : 0;
            if (differs && !grazes) {
                String hit = ours == Ray.MISS
                        ? "nothing"
                        : world.level().id(caster.hit().entity());
                faults.add(line + ", but Sightline hits " + hit + " at " + ours);
            }
        }
        return new GodotRays(lines.size(), hits, grazing, differing, faults);
    }

    private static Vec3 point(String[] words, int start) {
        return new Vec3(
                Double.parseDouble(words[start]),
                Double.parseDouble(words[start + 1]),
                -Double.parseDouble(words[start + 2]));
    }

    String summary() {
        return "Of %d rays, %d hit and %d graze. %d differ, and %d of those do not graze."
                .formatted(count, hits, grazing, differing, faults.size());
    }
}
