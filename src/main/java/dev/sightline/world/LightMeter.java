package dev.sightline.world;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.MutableAabb;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Measures the light on a target's middle: the ambient light, plus that of each lamp from which a ray reaches it, and at
 * most 1. The {@code lightOn} methods do not allocate. Not thread-safe.
 */
public final class LightMeter {
    /** A ray leaves out this many metres at each end, so that a lamp that is mounted on a surface is not shaded by it. */
    private static final double END_GAP = 1e-3;

    private final Ray ray = Ray.forSight();
    private final Raycaster raycaster = new Raycaster();
    private final MutableAabb scratch = new MutableAabb();
    private final Vector3d point = new Vector3d();
    private final IntPredicate addsIndexedLamp = this::addIndexedLamp;
    private final Predicate<Body> castsShadow = this::castsShadow;
    private @Nullable World currentWorld;
    private @Nullable Lamp currentLamp;
    private List<Lamp> indexedLamps = List.of();
    private @Nullable List<Illumination.Beam> beams;
    private int whole;
    private int replaced;
    private double sum;

    /** The light on an entity where it is in the world. */
    public double lightOn(World world, int part) {
        Level level = world.level();
        if (!level.lighting().hasDarkness()) {
            return 1;
        }
        int entity = level.lighting().wholeOf(part);
        int slot = level.dynamicEntities().slotOf(entity);
        long known = slot < 0 ? 0 : world.lighting().lights.get(slot);
        if (known != 0) {
            return Double.longBitsToDouble(~known);
        }
        Placement.locateMiddle(level, world, entity, scratch, point);
        double light = measure(world, entity, -1, List.of());
        if (slot >= 0) {
            world.lighting().lights.lazySet(slot, ~Double.doubleToLongBits(light));
        }
        return light;
    }

    public double lightOn(World world, Placement target) {
        point.set(target.middle().x(), target.middle().y(), target.middle().z());
        return measure(world, target.whole(), target.replaced(), target.lamps());
    }

    /** The light that one lamp adds at a point, where only the bodies that pass a filter cast shadows. */
    public double lightFrom(World world, Lamp lamp, Vec3 at, Predicate<Body> filter) {
        double light = lamp.lightAt(at.x(), at.y(), at.z());
        currentWorld = world;
        whole = -1;
        point.set(at.x(), at.y(), at.z());
        return light > 0 && castFrom(lamp, castsShadow.and(filter)) == Ray.MISS ? light : 0;
    }

    public Illumination explain(World world, Placement target) {
        List<Illumination.Beam> found = new ArrayList<>();
        beams = found;
        double light = lightOn(world, target);
        beams = null;
        found.sort(Comparator.comparingDouble(Illumination.Beam::light)
                .reversed()
                .thenComparingInt(beam -> beam.lamp().entity()));
        return new Illumination(target.middle(), world.level().lighting().ambient(), light, List.copyOf(found));
    }

    private double measure(World world, int targetWhole, int replacedEntity, List<Lamp> carried) {
        currentWorld = world;
        whole = targetWhole;
        replaced = replacedEntity;
        sum = world.level().lighting().ambient();
        if (sum < 1) {
            scratch.set(point.x, point.y, point.z, point.x, point.y, point.z);
            boolean isFull = addAll(world.lighting().fixedLamps) || addAll(world.lighting().dynamicLamps);
            for (int i = 0; i < carried.size() && !isFull; i++) {
                isFull = add(carried.get(i));
            }
        }
        return Math.min(1, sum);
    }

    private boolean addAll(LampIndex index) {
        indexedLamps = index.lamps;
        return index.bvh.anyMatch(scratch, 1, addsIndexedLamp);
    }

    private boolean addIndexedLamp(int item) {
        Lamp lamp = indexedLamps.get(item);
        return !isIn(replaced, lamp.entity()) && add(lamp);
    }

    /** Adds a lamp's light, and says whether the other lamps can be left out. */
    private boolean add(Lamp lamp) {
        double light = lamp.lightAt(point.x, point.y, point.z);
        if (light <= 0) {
            return false;
        }
        double shadow = castFrom(lamp, castsShadow);
        sum += shadow == Ray.MISS ? light : 0;
        if (beams == null) {
            return sum >= 1;
        }
        beams.add(new Illumination.Beam(
                lamp,
                light,
                shadow == Ray.MISS
                        ? Optional.empty()
                        : Optional.of(new Illumination.Shadow(raycaster.hit().entity(), ray.at(shadow)))));
        return false;
    }

    private double castFrom(Lamp lamp, Predicate<Body> filter) {
        Vec3 from = lamp.position();
        double length = Vec3.length(point.x - from.x(), point.y - from.y(), point.z - from.z());
        if (length <= 2 * END_GAP) {
            return Ray.MISS;
        }
        double dx = (point.x - from.x()) / length;
        double dy = (point.y - from.y()) / length;
        double dz = (point.z - from.z()) / length;
        ray.set(from.x() + dx * END_GAP, from.y() + dy * END_GAP, from.z() + dz * END_GAP, dx, dy, dz);
        currentLamp = lamp;
        return raycaster.cast(world(), ray.anyHit(beams == null), length - 2 * END_GAP, Bvh.ALL_LAYERS, filter);
    }

    private boolean castsShadow(Body body) {
        return !isIn(whole, body.entity()) && shades(world().level(), body, requireNonNull(currentLamp));
    }

    /**
     * Whether a collider can cast a shadow from a lamp. Triggers and the lamp's own colliders cannot, and nor can its
     * housing: a collider around it that belongs to an ancestor or to the same thing, such as the guard who holds a torch.
     */
    public static boolean shades(Level level, Body body, Lamp lamp) {
        if (body.trigger() || level.hierarchy().isInSubtree(body.entity(), lamp.entity())) {
            return false;
        }
        Vec3 at = lamp.position();
        if (body.bounds().distanceTo(at.x(), at.y(), at.z()) > 0) {
            return true;
        }
        return level.lighting().wholeOf(body.entity()) != level.lighting().wholeOf(lamp.entity())
                && !(level.hierarchy().isInSubtree(lamp.entity(), body.entity())
                        && body.shape().contains(at.x(), at.y(), at.z()));
    }

    private boolean isIn(int root, int entity) {
        return root >= 0 && world().level().hierarchy().isInSubtree(entity, root);
    }

    private World world() {
        return requireNonNull(currentWorld);
    }
}
