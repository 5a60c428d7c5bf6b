package dev.sightline.vision;

import dev.sightline.geometry.Shape;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.HidingPlaceFinder;
import dev.sightline.world.Illumination;
import dev.sightline.world.LevelLighting;
import dev.sightline.world.LightMeter;
import dev.sightline.world.Placement;
import dev.sightline.world.World;
import java.util.Optional;
import java.util.OptionalInt;
import org.joml.Vector3d;

/** Finds how far darkness and hiding places let a sensor see one target. Reusable, and not thread-safe. */
public final class ExposureLimits {
    /** The range for a target that a hiding place conceals. */
    static final double CONCEALED = Double.NEGATIVE_INFINITY;

    /** The range for a target that the sensor sees out to its full distance. */
    static final double UNLIMITED = Double.POSITIVE_INFINITY;

    private final LightMeter meter = new LightMeter();
    private final HidingPlaceFinder hidingPlaces = new HidingPlaceFinder();
    private final Vector3d middle = new Vector3d();

    /** Whether darkness or a hiding place can change any verdict of the view. */
    static boolean canLimit(SensorView view) {
        LevelLighting lighting = view.world().level().lighting();
        return lighting.hasHidingPlaces()
                || (lighting.hasDarkness() && view.resolvedSensor().needsLight());
    }

    /** The range for an entity of the view's world. It does not allocate. */
    double rangeFor(SensorView view, int entity) {
        World world = view.world();
        if (hidingPlaces.placeOf(world, entity) >= 0) {
            hidingPlaces.locateMiddle(world, entity, middle);
            if (!isRevealed(view, middle.x, middle.y, middle.z)) {
                return CONCEALED;
            }
        }
        return view.resolvedSensor().needsLight() ? rangeAt(view, meter.lightOn(world, entity)) : UNLIMITED;
    }

    double rangeFor(SensorView view, Placement target) {
        Vec3 at = target.middle();
        if (hidingPlaces.placeOf(view.world(), target) >= 0 && !isRevealed(view, at.x(), at.y(), at.z())) {
            return CONCEALED;
        }
        return view.resolvedSensor().needsLight() ? rangeAt(view, meter.lightOn(view.world(), target)) : UNLIMITED;
    }

    private static boolean isRevealed(SensorView view, double x, double y, double z) {
        Vec3 eye = view.eye();
        return Vec3.length(x - eye.x(), y - eye.y(), z - eye.z())
                <= view.resolvedSensor().revealWithin() + 10 * Shape.SKIN;
    }

    private static double rangeAt(SensorView view, double light) {
        return light < 1 ? view.resolvedSensor().rangeAt(light) : UNLIMITED;
    }

    /** How an entity is lit and concealed. It is empty in a level without darkness or hiding places. */
    public Optional<Exposure> explain(SensorView view, int entity) {
        World world = view.world();
        if (!world.level().lighting().hasCover()) {
            return Optional.empty();
        }
        Placement target = Placement.of(world, entity);
        Illumination illumination = meter.explain(world, target);
        int place = hidingPlaces.placeOf(world, target);
        int crouchingPlace = place >= 0 ? -1 : hidingPlaces.placeOf(world, Placement.at(target.middle(), true));
        return Optional.of(new Exposure(
                illumination,
                view.resolvedSensor().rangeAt(illumination.light()),
                place < 0 ? OptionalInt.empty() : OptionalInt.of(place),
                crouchingPlace < 0 ? OptionalInt.empty() : OptionalInt.of(crouchingPlace),
                target.middle().distance(view.eye())));
    }
}
