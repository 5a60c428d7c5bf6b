package dev.sightline.ui.tools;

import dev.sightline.edit.LinkEdits;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.NavLink;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import dev.sightline.text.Phrases;
import java.util.Optional;

/** The gesture that creates a link. One click sets its first end, and the other follows the pointer until a second. */
record LinkGesture(NavLink.Type type, String id, Optional<Vec3> first) implements Gesture {
    private static final double MIN_LENGTH = 0.2;

    @Override
    public String label() {
        return "Create " + Phrases.words(type);
    }

    @Override
    public String hint() {
        return "Click the floor where the " + ValueType.Choice.keyword(type) + (first.isEmpty() ? " starts" : " ends")
                + "  ·  " + USUAL_HINT;
    }

    @Override
    public boolean isPlacing() {
        return true;
    }

    @Override
    public Optional<Gesture> nextStage(PointerRay pointer) {
        return first.isEmpty() ? Optional.of(new LinkGesture(type, id, pointer.landingPoint())) : Optional.empty();
    }

    @Override
    public Optional<String> createdEntity() {
        return first.map(start -> id);
    }

    @Override
    public Optional<Change> changeAt(PointerRay pointer) {
        if (first.isEmpty()) {
            return Optional.of(new Change(scene -> scene, "Click where it starts"));
        }
        Vec3 from = first.get();
        return pointer.landingPoint()
                .filter(to -> from.distance(to) >= MIN_LENGTH)
                .map(to -> new Change(scene -> LinkEdits.add(scene, id, type, from, to), describe(from, to)));
    }

    /** Says how far a link reaches, as in "2.5 m across, 3 m high". */
    static String describe(Vec3 from, Vec3 to) {
        double rise = Numbers.round(Math.abs(to.y() - from.y()), 2);
        return Numbers.rounded(from.distanceXZ(to), 2) + " m across"
                + (rise == 0 ? "" : ", " + Numbers.rounded(rise, 2) + " m high");
    }
}
