package dev.sightline.cli;

import dev.sightline.geometry.Vec3;
import dev.sightline.io.level.ImportableLevel;
import dev.sightline.io.unity.ProjectPrefabs;
import dev.sightline.io.unity.importing.UnityLevel;
import dev.sightline.io.unity.scripts.MappedFields;
import dev.sightline.scene.ImportMapping;
import dev.sightline.scene.PlacedPrefab;
import dev.sightline.scene.Range;
import dev.sightline.text.Phrases;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code import} that place a prefab. */
final class PlaceOptions {
    @Option(
            names = "--place",
            paramLabel = "PREFAB",
            description =
                    "Add a prefab of the Unity project, by its path or name, for a player that the game spawns. \"none\" takes it out again.")
    private @Nullable String prefab;

    @Option(
            names = "--place-at",
            paramLabel = "X,Y,Z",
            description = "Where the prefab goes. Default: at the object that seems to spawn it.")
    private @Nullable String position;

    ImportMapping applyTo(ImportMapping base, ImportableLevel level) throws UsageException {
        ImportMapping mapping = prefab == null ? base : withPrefab(base, level, prefab);
        if (position == null) {
            return mapping;
        }
        Optional<Vec3> point = MappedFields.parseVector(position)
                .filter(typed -> PlacedPrefab.POSITION.type().validate(typed).isEmpty());
        if (point.isEmpty()) {
            throw new UsageException("--place-at is " + Phrases.quote(position)
                    + ", but must be X,Y,Z with decimal points, each number " + Range.COORDINATE.describe() + ".");
        }
        if (!mapping.has(ImportMapping.PLACE)) {
            throw new UsageException("--place-at needs a prefab. Name one with --place.");
        }
        return mapping.with(
                ImportMapping.PLACE, mapping.get(ImportMapping.PLACE).with(PlacedPrefab.POSITION, point.get()));
    }

    private static ImportMapping withPrefab(ImportMapping mapping, ImportableLevel level, String name)
            throws UsageException {
        if (!(level instanceof UnityLevel unity)) {
            throw new UsageException("--place is for Unity scenes.");
        }
        if (name.equals("none")) {
            return mapping.without(ImportMapping.PLACE);
        }
        ProjectPrefabs prefabs = unity.scene().prefabs();
        String path = prefabs.find(name)
                .orElseThrow(() ->
                        new UsageException("--place is " + Phrases.quote(name) + ". " + prefabs.whyNotFound(name)))
                .path();
        return mapping.with(
                ImportMapping.PLACE,
                mapping.getIfSet(ImportMapping.PLACE)
                        .orElse(PlacedPrefab.SCHEMA.blank())
                        .with(PlacedPrefab.PREFAB, path));
    }
}
