package dev.sightline.world;

import dev.sightline.geometry.Aabb;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Scene;
import org.jspecify.annotations.Nullable;

/** What no tick changes about a level's light and hiding places. Immutable, apart from a cache. */
public final class LevelLighting {
    /** Colliders that make up one thing without an agent span at most this many metres. A group of things spans more. */
    private static final double MAX_WHOLE_SIZE = 3;

    private final Level level;
    private final double ambient;
    private final boolean hasHidingPlaces;
    final LampIndex fixedLamps;

    /** The entities whose lamps can move, appear or vanish. */
    final int[] dynamicLamps;

    /** For each entity, one more than {@link #wholeOf}, or 0 until that is asked for. Racing threads store equal values. */
    private volatile int @Nullable [] wholes;

    LevelLighting(Level level) {
        this.level = level;
        ambient = level.scene().get(Scene.AMBIENT);
        hasHidingPlaces = level.activeWith(Entity.CONCEALS).findAny().isPresent();
        fixedLamps = LampIndex.of(level.activeWith(Entity.LIGHT)
                .filter(entity -> !level.isDynamic(entity))
                .mapToObj(entity -> Lamp.of(level, entity, level.pose(entity)))
                .toList());
        dynamicLamps = level.activeWith(Entity.LIGHT).filter(level::isDynamic).toArray();
    }

    public double ambient() {
        return ambient;
    }

    /** Whether the light is below 1 anywhere. Otherwise lamps add nothing. */
    public boolean hasDarkness() {
        return ambient < 1;
    }

    public boolean hasHidingPlaces() {
        return hasHidingPlaces;
    }

    /** Whether it matters to a target where its middle is. It does not in a scene without darkness or hiding places. */
    public boolean hasCover() {
        return hasDarkness() || hasHidingPlaces;
    }

    /**
     * The entity that is lit and concealed as one thing with this part, such as the player for the collider of its head.
     * It is the nearest agent among the part and its ancestors. Without one, it is the outermost ancestor that is reached
     * through parents on the part's layer, and is still no larger than a person.
     */
    public int wholeOf(int part) {
        int[] known = wholes;
        if (known == null) {
            known = new int[level.size()];
            wholes = known;
        }
        if (known[part] == 0) {
            known[part] = findWhole(part) + 1;
        }
        return known[part] - 1;
    }

    private int findWhole(int part) {
        int whole = part;
        if (level.isAgentDriven(part)) {
            while (!level.entity(whole).has(Entity.AGENT)) {
                whole = level.hierarchy().parentOf(whole);
            }
            return whole;
        }
        String layer = level.scene().layerOf(level.entity(part));
        for (int parent = level.hierarchy().parentOf(whole);
                parent >= 0 && level.scene().layerOf(level.entity(parent)).equals(layer) && isOneThing(parent);
                parent = level.hierarchy().parentOf(whole)) {
            whole = parent;
        }
        return whole;
    }

    private boolean isOneThing(int root) {
        Aabb bounds = Aabb.EMPTY;
        for (int member : level.subtreeOf(root)) {
            Body body = level.bodyOrNull(member, null);
            if (body != null && !body.trigger()) {
                bounds = bounds.union(body.bounds());
            }
            if (level.isAgentDriven(member) || bounds.size().maxComponent() > MAX_WHOLE_SIZE) {
                return false;
            }
        }
        return true;
    }
}
