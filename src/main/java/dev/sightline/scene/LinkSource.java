package dev.sightline.scene;

import dev.sightline.text.TickTimes;
import java.util.List;
import java.util.Optional;

/** The running game that a scene was recorded from. */
public final class LinkSource extends Part<LinkSource> {
    /** Joins the names of several of the game's layers into that of the scene's layer for colliders on all of them. */
    public static final String LAYER_JOINER = " + ";

    /** The scene's layer for colliders that are on none of the game's. */
    public static final String NO_LAYER = "No layer";

    public static final Schema<LinkSource> SCHEMA = new Schema<>("link source", LinkSource::new);
    public static final Field<LinkSource, String> ENGINE = SCHEMA.text("engine", "Engine", ValueType.TextKind.PLAIN)
            .orElse("")
            .tooltip("The engine that ran the game.");
    public static final Field<LinkSource, String> GAME =
            SCHEMA.text("game", "Game", ValueType.TextKind.PLAIN).orElse("").tooltip("The game's name.");
    public static final Field<LinkSource, Long> LAST_TICK = SCHEMA.integer("lastTick", "Last tick", Range.TICK)
            .required()
            .tooltip("The last tick that was recorded. After it, everything stands still.");
    public static final Field<LinkSource, List<String>> LAYERS = SCHEMA.field(
                    "layers",
                    "The game's layers",
                    new ValueType.ListOf<>(new ValueType.Text(ValueType.TextKind.PLAIN), 0, Scene.MAX_LAYERS))
            .orElse(List.of())
            .tooltip("The names of the bits of the game's masks, lowest first.");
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

    /** A warning for results that reach beyond the end of a recording in which something moves. */
    public static Optional<String> warningFor(Scene scene, long tick) {
        return scene.getIfSet(Scene.LINK)
                .filter(link -> tick > link.lastTick())
                .filter(link -> scene.entities().stream()
                        .anyMatch(entity -> entity.getIfSet(Entity.AGENT)
                                .filter(agent -> agent.has(Agent.LOG))
                                .isPresent()))
                .map(link -> "The recording ends at " + new TickTimes(scene.get(Scene.TICK_RATE)).at(link.lastTick())
                        + ". After that, everything that the game moved stands still.");
    }

    public int lastTick() {
        return Math.toIntExact(get(LAST_TICK));
    }
}
