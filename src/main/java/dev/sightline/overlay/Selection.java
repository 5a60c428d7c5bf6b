package dev.sightline.overlay;

import dev.sightline.vision.Verdict;
import dev.sightline.world.Level;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the designer has selected, which is drawn in full detail, and what is hidden.
 *
 * @param selected the ids of the selected entities. Like the list of {@link #entitiesIn}, it is searched in constant time.
 * @param pair the sensor and target chosen in the Sightings panel
 * @param hidden the ids of the entities that are not drawn; their descendants are hidden too
 */
public record Selection(List<String> selected, Optional<SensorTargetPair> pair, Set<String> hidden) {
    public static final Selection NONE = new Selection(List.of(), Optional.empty());

    /** One sensor and one target, by id. */
    public record SensorTargetPair(String observer, String sensor, String target) {
        public static SensorTargetPair of(Verdict verdict) {
            Level level = verdict.view().world().level();
            return new SensorTargetPair(
                    level.id(verdict.observer()), verdict.view().sensor().id(), level.id(verdict.target()));
        }
    }

    public Selection {
        selected = IndexedList.copyOf(selected);
    }

    public Selection(List<String> selected, Optional<SensorTargetPair> pair) {
        this(selected, pair, Set.of());
    }

    public Selection withHidden(Set<String> ids) {
        return new Selection(selected, pair, ids);
    }

    public boolean isVisible(Level level, int entity) {
        return !isInSubtreeOf(hidden, level, entity);
    }

    /** Whether the entity or one of its ancestors has one of these ids. */
    public static boolean isInSubtreeOf(Set<String> ids, Level level, int entity) {
        for (int ancestor = entity;
                ancestor >= 0 && !ids.isEmpty();
                ancestor = level.hierarchy().parentOf(ancestor)) {
            if (ids.contains(level.id(ancestor))) {
                return true;
            }
        }
        return false;
    }

    public static Selection of(String id) {
        return new Selection(List.of(id), Optional.empty());
    }

    /** The indices of the selected entities that exist in the level. */
    public List<Integer> entitiesIn(Level level) {
        return IndexedList.copyOf(selected.stream()
                .map(level::indexOf)
                .filter(entity -> entity >= 0)
                .toList());
    }

    /** The selected entities with their descendants, so that selecting a guard covers the sensor on its head. */
    public Set<Integer> subtreesIn(Level level) {
        Set<Integer> members = new HashSet<>();
        for (String id : selected) {
            int entity = level.indexOf(id);
            if (entity >= 0 && !members.contains(entity)) {
                level.hierarchy().subtree(entity).forEach(members::add);
            }
        }
        return Collections.unmodifiableSet(members);
    }
}
