package dev.sightline.scene;

import java.util.List;

/** The running game that a scene was recorded from. */
public final class LinkSource extends Part<LinkSource> {
    public static final Schema<LinkSource> SCHEMA = new Schema<>("link source", LinkSource::new);
    public static final Field<LinkSource, String> ENGINE = SCHEMA.text("engine", "Engine", ValueType.TextKind.PLAIN)
            .orElse("")
            .tooltip("The engine that ran the game.");
    public static final Field<LinkSource, String> GAME =
            SCHEMA.text("game", "Game", ValueType.TextKind.PLAIN).orElse("").tooltip("The game's name.");
    public static final Field<LinkSource, Long> LAST_TICK = SCHEMA.integer("lastTick", "Last tick", Range.TICK)
            .required()
            .tooltip("The last tick that was recorded. After it, everything stands still.");
    public static final Field<LinkSource, List<ImportNote>> NOTES =
            SCHEMA.parts("notes", "Notes", ImportNote.SCHEMA).tooltip("What could not be recorded as the game has it.");
    public static final Field<LinkSource, List<LinkEdit>> EDITS = SCHEMA.parts("edits", "Edits", LinkEdit.SCHEMA)
            .tooltip("The properties that were changed in the running game, which forgets them when it stops.");

    private LinkSource(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<LinkSource> schema() {
        return SCHEMA;
    }

    public int lastTick() {
        return Math.toIntExact(get(LAST_TICK));
    }
}
