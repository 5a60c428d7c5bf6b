package dev.sightline.ui.tools;

import dev.sightline.edit.EntityTemplate;
import dev.sightline.edit.SpawnPoint;
import dev.sightline.edit.TransformEdits;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.geometry.Bvh;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Ray;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.Raycaster;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The gesture that places a new entity, which follows the pointer over the level until it is committed. */
record PlaceGesture(EntityTemplate template, String id, double unit, int tick) implements Gesture {
    private static final double POLE_HEIGHT = 3;
    private static final double BRACKET_LENGTH = 0.3;

    /** A noise starts this far above the floor, so that the floor does not count as a wall in its way. */
    private static final double NOISE_HEIGHT = 0.2;

    static Gesture of(EntityTemplate template, String id, EngineSnapshot snapshot) {
        double unit = SpawnPoint.unitIn(snapshot.frame());
        return template == EntityTemplate.DOOR
                ? new DoorGesture(id, snapshot, unit)
                : new PlaceGesture(template, id, unit, snapshot.frame().tick());
    }

    @Override
    public String label() {
        return "Create " + template.label();
    }

    @Override
    public String hint() {
        return "Click to place the " + template.label().toLowerCase(Locale.ROOT) + "  ·  " + USUAL_HINT;
    }

    @Override
    public boolean isPlacing() {
        return true;
    }

    @Override
    public Optional<String> createdEntity() {
        return Optional.of(id);
    }

    @Override
    public Optional<Change> changeAt(PointerRay pointer) {
        Level level = pointer.snapshot().level();
        Predicate<Body> others =
                body -> !level.id(body.entity()).equals(id) && !body.trigger() && !level.isAgentDriven(body.entity());
        return switch (template) {
            case FLOOR -> pointer.atHeight(0).map(at -> placeAt(pointer.snap(at), 0));
            case WALL, BUILDING -> pointer.floorPoint(others).map(at -> placeAt(pointer.snap(at), 0));
            case CAMERA, ALARM_CAMERA, LAMP, SPOT_LAMP ->
                wallUnder(pointer, others)
                        .map(wall -> placeAt(TransformEdits.round(onBracket(pointer, wall, others)), yawAwayFrom(wall)))
                        .or(() -> pointer.standingPoint(others)
                                .map(at -> placeAt(pointer.snap(overhead(pointer, at, others)), 0)));
            case NOISE ->
                pointer.standingPoint(others).map(at -> placeAt(pointer.snap(at.plus(0, NOISE_HEIGHT * unit, 0)), 0));
            case LOCKER ->
                pointer.standingPoint(others)
                        .map(at -> placeAt(
                                pointer.snap(at),
                                wallUnder(pointer, others)
                                        .map(PlaceGesture::yawAwayFrom)
                                        .orElse(0.0)));
            default -> pointer.standingPoint(others).map(at -> placeAt(pointer.snap(at), 0));
        };
    }

    private static Optional<PointerRay.Hit> wallUnder(PointerRay pointer, Predicate<Body> others) {
        return pointer.raycast(others).filter(hit -> Math.abs(hit.normal().y()) < 0.5);
    }

    private static double yawAwayFrom(PointerRay.Hit wall) {
        return Math.rint(Degrees.yawOf(wall.normal()));
    }

    /** A lamp goes up the wall, because from chest height it would light little of the floor. */
    private Vec3 onBracket(PointerRay pointer, PointerRay.Hit wall, Predicate<Body> others) {
        Vec3 clicked = wall.point().plusScaled(wall.normal(), BRACKET_LENGTH);
        return pointer.standingPoint(others)
                .filter(floor -> template == EntityTemplate.LAMP || template == EntityTemplate.SPOT_LAMP)
                .map(floor -> Math.min(
                        overhead(pointer, floor, others).y(),
                        wall.body().bounds().maxY()))
                .filter(height -> height > clicked.y())
                .map(clicked::withY)
                .orElse(clicked);
    }

    /** The top of a pole on this floor, or a point just under the ceiling if that is lower. */
    private Vec3 overhead(PointerRay pointer, Vec3 floor, Predicate<Body> others) {
        double start = unit;
        double toCeiling = new Raycaster()
                .cast(
                        pointer.snapshot().world(),
                        new Ray().set(floor.plus(0, start, 0), Vec3.UP),
                        POLE_HEIGHT * unit,
                        Bvh.ALL_LAYERS,
                        others);
        return floor.plus(0, Math.min(POLE_HEIGHT * unit, start + toCeiling - BRACKET_LENGTH * unit), 0);
    }

    private Change placeAt(Vec3 feet, double yaw) {
        return new Change(scene -> template.addTo(scene, id, new SpawnPoint(feet, yaw, unit, tick)), "");
    }
}
