package dev.sightline.overlay;

import dev.sightline.vision.Verdict;
import dev.sightline.world.Level;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the designer has selected, which is drawn in full detail, and what is hidden.
 *
 * @param selected the ids of the selected entities
 * @param pair the sensor and target chosen in the Sightings panel
 * @param hidden the ids of the entities that are not drawn; their descendants are hidden too
 */
public record Focus(List<String> selected, Optional<Pair> pair, Set<String> hidden) {
    public static final Focus NONE = new Focus(List.of(), Optional.empty());

    /** One sensor and one target, by id. */
    public record Pair(String observer, String sensor, String target) {
        public static Pair of(Verdict verdict) {
            Level level = verdict.viewpoint().world().level();
            return new Pair(
                    level.id(verdict.observer()), verdict.viewpoint().sensor().id(), level.id(verdict.target()));
        }
    }

    public Focus(List<String> selected, Optional<Pair> pair) {
        this(selected, pair, Set.of());
    }

    public Focus hiding(Set<String> ids) {
        return new Focus(selected, pair, ids);
    }

    public boolean shows(Level level, int entity) {
        return !isUnder(hidden, level, entity);
    }

    /** Whether the entity or one of its ancestors has one of these ids. */
    public static boolean isUnder(Set<String> ids, Level level, int entity) {
        for (int at = entity; at >= 0 && !ids.isEmpty(); at = level.hierarchy().parentOf(at)) {
            if (ids.contains(level.id(at))) {
                return true;
            }
        }
        return false;
    }

    public static Focus on(String id) {
        return new Focus(List.of(id), Optional.empty());
    }

    /** The indices of the selected entities that exist in the level. */
    public List<Integer> entitiesIn(Level level) {
        return selected.stream()
                .map(level::indexOf)
                .filter(entity -> entity >= 0)
                .toList();
    }

    /** The selected entities with their descendants, so that selecting a guard covers the sensor on its head. */
    public Set<Integer> familiesIn(Level level) {
        return entitiesIn(level).stream()
                .flatMap(entity -> level.hierarchy().family(entity).boxed())
                .collect(Collectors.toUnmodifiableSet());
    }
}
