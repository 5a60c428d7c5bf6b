package dev.sightline.scene;

import java.util.List;

/** The component that takes an entity and its descendants out of the world while certain agents are near. */
public final class Door extends Part<Door> {
    public static final Schema<Door> SCHEMA = new Schema<>("door", Door::new);

    public static final Field<Door, List<String>> OPENS_FOR = SCHEMA.mask("opensFor", "Opens for")
            .orElse(List.of(Scene.EVERY_LAYER))
            .tooltip("The layers of the agents that it opens for. To all others it is a wall.");
    public static final Field<Door, Double> WITHIN = SCHEMA.real(
                    "within",
                    "Opens within",
                    Range.from(0, Range.WORLD_LIMIT, "m").slider(6))
            .orElse(2.0)
            .tooltip("How near to its collider such an agent must be.");

    private Door(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Door> schema() {
        return SCHEMA;
    }
}
