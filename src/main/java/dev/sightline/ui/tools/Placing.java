package dev.sightline.ui.tools;

import dev.sightline.edit.Prefab;
import dev.sightline.edit.Transforms;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The gesture that places a new entity, which follows the pointer over the level until it is committed. */
record Placing(Prefab prefab, String id) implements Gesture {
    private static final double POLE_HEIGHT = 3;
    private static final double BRACKET_LENGTH = 0.3;

    @Override
    public String label() {
        return "Create " + prefab.label();
    }

    @Override
    public String hint() {
        return "Click to place the " + prefab.label().toLowerCase(Locale.ROOT) + "  ·  Ctrl snaps  ·  Esc cancels";
    }

    @Override
    public Optional<String> creates() {
        return Optional.of(id);
    }

    @Override
    public Optional<Change> changeAt(Pointer pointer) {
        Level level = pointer.picture().level();
        Predicate<Body> others =
                body -> !level.id(body.entity()).equals(id) && !body.trigger() && !level.isWalking(body.entity());
        return switch (prefab) {
            case FLOOR -> pointer.onLevel(0).map(at -> at(pointer.tidy(at), 0));
            case WALL, BUILDING -> pointer.floor(others).map(at -> at(pointer.tidy(at), 0));
            case CAMERA ->
                pointer.hit(others)
                        .filter(hit -> Math.abs(hit.normal().y()) < 0.5)
                        .map(wall -> at(
                                Transforms.tidy(wall.point().along(wall.normal(), BRACKET_LENGTH)),
                                Math.rint(Degrees.yawOf(wall.normal()))))
                        .or(() -> pointer.footing(others).map(at -> at(pointer.tidy(at.plus(0, POLE_HEIGHT, 0)), 0)));
            default -> pointer.footing(others).map(at -> at(pointer.tidy(at), 0));
        };
    }

    private Change at(Vec3 feet, double yaw) {
        return new Change(scene -> prefab.addTo(scene, id, feet, yaw), "");
    }
}
