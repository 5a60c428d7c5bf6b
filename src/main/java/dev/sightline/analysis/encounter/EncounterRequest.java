package dev.sightline.analysis.encounter;

import java.util.Optional;

/**
 * What the user has chosen for an encounter's analyses. Whatever is empty is taken from the scene.
 *
 * @param target the id of the entity that is stood on the cells, and that sneaks
 * @param ticks the last tick to play
 */
public record EncounterRequest(
        Optional<String> target, Optional<Goal> goal, Optional<Integer> ticks, Optional<Boolean> crouch) {
    /** Takes everything from the scene. */
    public static final EncounterRequest FROM_SCENE =
            new EncounterRequest(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
