package dev.sightline.scene;

import dev.sightline.geometry.Vec3;

/** A Unity prefab that an import adds to the level, in place of a player that the game spawns at run time. */
public final class PlacedPrefab extends Part<PlacedPrefab> {
    public static final Schema<PlacedPrefab> SCHEMA = new Schema<>("placed prefab", PlacedPrefab::new);

    public static final Field<PlacedPrefab, String> PREFAB = SCHEMA.text("prefab", "Prefab", ValueType.TextKind.PLAIN)
            .since(2)
            .required()
            .tooltip("The prefab's path from the project's folder, or its name if no other has that.");
    public static final Field<PlacedPrefab, Vec3> POSITION = SCHEMA.vector3("position", "Position", Range.COORDINATE)
            .since(2)
            .tooltip("Where its root goes. Left empty, at the object that seems to spawn it.");

    private PlacedPrefab(FieldValues values) {
        super(values);
    }

    public static PlacedPrefab of(String prefab) {
        return SCHEMA.blank().with(PREFAB, prefab);
    }

    @Override
    public Schema<PlacedPrefab> schema() {
        return SCHEMA;
    }
}
