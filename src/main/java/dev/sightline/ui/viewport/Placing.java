package dev.sightline.ui.viewport;

import dev.sightline.edit.Prefab;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import dev.sightline.text.Numbers;
import dev.sightline.world.Level;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A new entity that follows the pointer over the floor. */
record Placing(Prefab prefab, String id) implements Gesture {

    @Override
    public String label() {
        return "Create " + prefab.label();
    }

    @Override
    public String hint() {
        return "Click to place the " + prefab.label().toLowerCase(Locale.ROOT) + "  ·  Ctrl snaps  ·  Esc cancels";
    }

    @Override
    public Optional<UnaryOperator<Scene>> editAt(Pointer pointer) {
        Level level = pointer.picture().level();
        return (prefab == Prefab.FLOOR
                        ? pointer.onLevel(0)
                        : pointer.floor(body -> !level.id(body.entity()).equals(id)))
                .map(at -> new Vec3(pointer.tidy(at.x()), Numbers.round(at.y(), 3), pointer.tidy(at.z())))
                .filter(feet -> Entity.POSITION.type().fault(feet).isEmpty())
                .map(feet -> scene -> prefab.addTo(scene, id, feet));
    }
}
