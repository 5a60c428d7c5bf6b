package dev.sightline.analysis.groundarea;

import dev.sightline.analysis.bulk.FloorFinder;
import dev.sightline.analysis.bulk.ProxySight;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.groundarea.GroundArea.Exposure;
import dev.sightline.analysis.groundarea.GroundArea.Quality;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Floor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Target;
import dev.sightline.vision.VisionScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The field that {@link MarchingSquares} contours: how exposed a proxy target is to one sensor, on each floor at each
 * point of a {@link PolarLattice}. Samples are computed on first use and cached. Not thread-safe.
 */
final class ExposureField {
    /** The exposure on one floor at one lattice point. */
    record Sample(Floor floor, Exposure exposure) {}

    private final AreaLayout layout;

    private final List<Target> standing;
    private final List<Target> crouching;
    private final ProxySight sight;
    private final FloorFinder floorFinder;

    private final Map<Long, List<Sample>> samples = new HashMap<>();

    ExposureField(AreaLayout layout, Quality quality) {
        this.layout = layout;
        TargetProxy proxy = layout.area().proxy();
        SensorView view = layout.area().view();
        standing = proxy.targets(view, proxy.stanceIn(view.world(), false));
        crouching = proxy.targets(view, proxy.stanceIn(view.world(), true));
        sight = new ProxySight(view, proxy, quality.isDraft() ? VisionScanner.draft() : new VisionScanner());
        floorFinder = new FloorFinder(view, proxy);
    }

    AreaLayout layout() {
        return layout;
    }

    void forgetSamples() {
        samples.clear();
    }

    List<Sample> at(int angular, int radial) {
        // The multiplier spreads keys that differ only in their upper bits over the whole table.
        return samples.computeIfAbsent((angular * 8192L + radial) * 0x9E3779B97F4A7C15L, key -> {
            Vec3 point = layout.lattice().point(angular, radial);
            Aabb reach = layout.area().bounds();
            List<Sample> found = new ArrayList<>(1);
            for (Floor floor : floorFinder.at(
                    point, reach.minY(), reach.maxY() - layout.area().height())) {
                found.add(new Sample(floor, exposureAt(floorFinder.positionOver(floor.point()))));
            }
            return found;
        });
    }

    private Exposure exposureAt(Vec3 position) {
        return sight.sees(crouching, position)
                ? Exposure.EVEN_CROUCHING
                : sight.sees(standing, position) ? Exposure.STANDING_ONLY : Exposure.HIDDEN;
    }
}
