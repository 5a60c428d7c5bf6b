package dev.sightline.analysis.bulk;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Bvh;
import dev.sightline.scene.Entity;
import dev.sightline.vision.SensorView;
import dev.sightline.world.Body;
import dev.sightline.world.DoorStates;
import dev.sightline.world.Doors;
import dev.sightline.world.Lamp;
import dev.sightline.world.Level;
import dev.sightline.world.LightMeter;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Lists all that decides how a proxy is lit and concealed within a region, and which doors it would open there. A cached
 * answer holds only while that list stays equal. Lamps, and the colliders that shade them, may lie outside the region.
 */
public final class CoverInputs {
    private final SensorView view;
    private final TargetProxy proxy;
    private final World world;
    private final Level level;
    private final boolean onlyDynamic;
    private final List<Object> inputs = new ArrayList<>();

    /** Bounds that hold the region, and every ray of light that ends in it. */
    private Aabb crossed;

    private CoverInputs(SensorView view, TargetProxy proxy, Aabb region, boolean onlyDynamic) {
        this.view = view;
        this.proxy = proxy;
        this.onlyDynamic = onlyDynamic;
        world = view.world();
        level = world.level();
        crossed = region;
        if (level.lighting().hasDarkness() && view.resolvedSensor().needsLight()) {
            addLight(region);
        }
        if (level.lighting().hasHidingPlaces()) {
            addHidingPlaces(region);
        }
    }

    /** The inputs for comparing two levels. The region must hold the proxy, and all that can block the view of it. */
    public static List<Object> acrossEdits(SensorView view, TargetProxy proxy, Aabb region) {
        CoverInputs found = new CoverInputs(view, proxy, region, false);
        found.addDoors();
        return found.inputs;
    }

    /** The inputs for comparing two ticks of one level in which the proxy's entity takes no part. */
    static List<Object> acrossTicks(SensorView view, TargetProxy proxy, Aabb region) {
        return new CoverInputs(view, proxy, region, true).inputs;
    }

    private void addLight(Aabb region) {
        inputs.add(level.lighting().ambient());
        for (Lamp lamp : world.lighting().lampsReaching(region)) {
            if (!proxy.includes(lamp.entity())) {
                Aabb rays = lamp.bounds().intersection(region).including(lamp.position());
                crossed = crossed.union(rays);
                inputs.add(lamp);
                bodiesIn(rays).stream()
                        .filter(body -> LightMeter.shades(level, body, lamp))
                        .forEach(inputs::add);
            }
        }
        proxy.carriedLampReach().ifPresent(reach -> {
            crossed = crossed.union(region.expanded(reach));
            inputs.addAll(bodiesIn(region.expanded(reach)));
        });
    }

    private void addHidingPlaces(Aabb region) {
        for (Body body : bodiesIn(region)) {
            level.entity(body.entity())
                    .getIfSet(Entity.CONCEALS)
                    .ifPresent(conceals -> inputs.add(List.of(body, conceals)));
        }
    }

    /** A door that only the real entity holds open is absent from the world, but is shut to a proxy far from it. */
    private void addDoors() {
        DoorStates doors = world.doors();
        if (doors.doors().isEmpty()) {
            return;
        }
        Set<Integer> heldOpen = proxy.doorsOpenWithoutIt(view.world());
        Set<Integer> opensFor = proxy.isInScene() && Doors.canOpenDoors(level, proxy.entity())
                ? Doors.openingFor(level, proxy.entity())
                : Set.of();
        doors.doors().all().forEach(door -> {
            List<Body> colliders = doors.collidersOf(door);
            if (colliders.stream().anyMatch(body -> crossed.accepts(body.bounds()))) {
                inputs.add(List.of(
                        colliders, doors.doors().rangeOf(door), heldOpen.contains(door), opensFor.contains(door)));
            }
        });
    }

    private List<Body> bodiesIn(Aabb region) {
        return (onlyDynamic ? world.dynamicBodiesIn(region) : world.bodiesIn(region, Bvh.ALL_LAYERS))
                .stream().filter(body -> !proxy.includes(body.entity())).toList();
    }
}
