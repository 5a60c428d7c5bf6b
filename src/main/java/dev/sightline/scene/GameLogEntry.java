package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a game log: an entity's pose at one time, and which targets the game reported as seen or unseen. */
public final class GameLogEntry extends Part<GameLogEntry> {
    static final ValueType<List<String>> IDS = ValueType.ListOf.of(new ValueType.Text(ValueType.TextKind.LOOSE_ENTITY));

    public static final Schema<GameLogEntry> SCHEMA = new Schema<>("log entry", GameLogEntry::new);
    public static final Field<GameLogEntry, Double> TIME =
            SCHEMA.real("time", "Time", Range.SECONDS).required().tooltip("Seconds from tick 0.");
    public static final Field<GameLogEntry, Vec3> POSITION =
            SCHEMA.vector3("position", "Position", Range.COORDINATE).required().tooltip("In the world.");
    public static final Field<GameLogEntry, Vec3> ROTATION =
            SCHEMA.vector3("rotation", "Rotation", Range.ANGLE).tooltip("In the world. Left empty, as authored.");
    public static final Field<GameLogEntry, List<String>> SEES =
            SCHEMA.field("sees", "Sees", IDS).orElse(List.of()).tooltip("Whom the game said that it saw.");
    public static final Field<GameLogEntry, List<String>> MISSES =
            SCHEMA.field("misses", "Misses", IDS).orElse(List.of()).tooltip("Whom the game said that it did not see.");

    private GameLogEntry(FieldValues values) {
        super(values);
    }

    static GameLogEntry of(double time, Vec3 position, Vec3 rotation) {
        @Nullable Object[] slots = new Object[SCHEMA.fields().size()];
        slots[TIME.slot] = time;
        slots[POSITION.slot] = position;
        slots[ROTATION.slot] = rotation;
        return new GameLogEntry(FieldValues.of(slots));
    }

    @Override
    public Schema<GameLogEntry> schema() {
        return SCHEMA;
    }
}
