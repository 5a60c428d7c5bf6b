package dev.sightline.ui.outliner;

import dev.sightline.edit.LongLists;
import dev.sightline.overlay.NavigationOverlay;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Hierarchy;
import dev.sightline.scene.Part;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType.TextKind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the part that each entity plays in a scene, which decides its place in the outliner. Immutable. */
final class EntityRoles {
    private static final Set<TextKind> REFERENCES = Set.of(TextKind.ENTITY, TextKind.LOOSE_ENTITY);
    /** A layer that a sensor both looks for and is blocked by is scenery if it has more colliders than this. */
    private static final int MAX_BLOCKING_TARGETS = 8;

    /** In the order in which the outliner lists them. */
    enum Role {
        GUARD,
        TARGET,

        /** A noise, a lamp, a hiding place or a door at the top level, which a game's scenery would bury. */
        PROP,

        /** Anything else that has a collider, an agent, a timer or a part in navigation, or that something refers to. */
        OTHER,
        /** It and its whole subtree play no part, as UI and bones do. */
        UNUSED
    }

    final List<Entity> entities;
    final Hierarchy hierarchy;
    private final Role[] roles;
    private final int[] childCounts;
    private final BitSet characters = new BitSet();
    private final BitSet insideCharacter = new BitSet();
    private final BitSet mixed = new BitSet();

    /** The entities in {@code kept} never count as unused. */
    EntityRoles(Scene scene, Set<String> kept) {
        entities = List.copyOf(scene.entities());
        hierarchy = new Hierarchy(entities);
        roles = new Role[entities.size()];
        childCounts = new int[entities.size()];
        Set<String> referenced = new HashSet<>(kept);
        referenced.addAll(referencesIn(settingsOf(scene)));
        entities.forEach(entity -> referenced.addAll(referencesOf(entity)));
        Arrays.setAll(
                roles,
                i -> playsAPart(entities.get(i))
                                || referenced.contains(entities.get(i).id())
                        ? Role.OTHER
                        : Role.UNUSED);
        markCharacters(scene);
        int[] order = hierarchy.parentsFirst().toArray();
        for (int entity : order) {
            int parent = hierarchy.parentOf(entity);
            insideCharacter.set(entity, parent >= 0 && (characters.get(parent) || insideCharacter.get(parent)));
            mixed.set(entity, roles[entity] == Role.OTHER);
        }
        for (int i = order.length - 1; i >= 0; i--) {
            passToParent(order[i]);
        }
        for (int entity = 0; entity < roles.length; entity++) {
            if (roles[entity] == Role.OTHER && hierarchy.parentOf(entity) < 0 && isProp(entities.get(entity))) {
                roles[entity] = Role.PROP;
            }
        }
    }

    /** The scene without its entities and its import's record, which never says what part an entity plays. */
    private static Scene settingsOf(Scene scene) {
        return scene.without(Scene.ENTITIES).without(Scene.SOURCE);
    }

    /** Whether two scenes have the same layers, and their checks and other settings name the same entities. */
    static boolean hasSameReferences(Scene a, Scene b) {
        return settingsOf(a).equals(settingsOf(b))
                || (a.layers().equals(b.layers()) && referencesIn(settingsOf(a)).equals(referencesIn(settingsOf(b))));
    }

    static boolean playsAPart(Entity entity) {
        return entity.has(Entity.COLLIDER)
                || entity.isTimed()
                || isActor(entity)
                || entity.has(Entity.HEARING)
                || isProp(entity)
                || NavigationOverlay.hasNavigationPart(entity);
    }

    private static boolean isProp(Entity entity) {
        return entity.has(Entity.LIGHT)
                || entity.has(Entity.CONCEALS)
                || entity.has(Entity.DOOR)
                || !entity.get(Entity.NOISES).isEmpty();
    }

    private static boolean isActor(Entity entity) {
        return !entity.sensors().isEmpty() || entity.has(Entity.AGENT) || entity.hasBrain();
    }

    /** The ids that an entity refers to, apart from its parent's. */
    static Set<String> referencesOf(Entity entity) {
        return isActor(entity) ? referencesIn(LongLists.emptied(entity).without(Entity.PARENT)) : Set.of();
    }

    private static <P extends Part<P>> Set<String> referencesIn(P part) {
        Set<String> ids = new HashSet<>();
        PartWalker.mapText(part, REFERENCES, id -> {
            ids.add(id);
            return id;
        });
        return ids;
    }

    private void markCharacters(Scene scene) {
        int sought = 0;
        int soughtAndClear = 0;
        for (int entity = 0; entity < roles.length; entity++) {
            for (Sensor sensor : entities.get(entity).sensors()) {
                mark(sensor.getIfSet(Sensor.OWNER).map(hierarchy::indexOf).orElse(entity), Role.GUARD);
                mark(entity, Role.GUARD);
                sensor.getIfSet(Sensor.TARGETS)
                        .ifPresent(ids -> ids.forEach(id -> mark(hierarchy.indexOf(id), Role.TARGET)));
                int mask = sensor.has(Sensor.TARGETS) ? 0 : scene.maskBits(sensor.get(Sensor.TARGET_MASK));
                sought |= mask;
                soughtAndClear |= mask & ~scene.maskBits(sensor.get(Sensor.BLOCK_MASK));
            }
        }
        markTargetsOnLayers(scene, sought, soughtAndClear);
    }

    private void markTargetsOnLayers(Scene scene, int sought, int soughtAndClear) {
        IntStream.range(0, sought == 0 ? 0 : roles.length)
                .filter(entity -> entities.get(entity).has(Entity.COLLIDER))
                .boxed()
                .collect(Collectors.groupingBy(entity -> scene.layerOf(entities.get(entity))))
                .forEach((layer, members) -> {
                    int bit = scene.layerBit(layer) & sought;
                    // A mask of just one layer, other than the default one, is taken at its word.
                    boolean isScenery = (bit & soughtAndClear) == 0
                            && members.size() > MAX_BLOCKING_TARGETS
                            && (bit == 1 || Integer.bitCount(sought) > 1);
                    members.stream()
                            .filter(entity -> bit != 0 && (!isScenery || agentOf(entity) >= 0))
                            .forEach(entity -> mark(entity, Role.TARGET));
                });
    }

    /** Marks the agent that carries the entity, or else the entity itself. A guard that is also a target stays a guard. */
    private void mark(int entity, Role role) {
        if (entity >= 0) {
            int character = agentOf(entity) < 0 ? entity : agentOf(entity);
            characters.set(character);
            roles[character] = first(roles[character], role);
        }
    }

    private int agentOf(int entity) {
        int ancestor = entity;
        while (ancestor >= 0 && !entities.get(ancestor).has(Entity.AGENT)) {
            ancestor = hierarchy.parentOf(ancestor);
        }
        return ancestor;
    }

    private static Role first(Role a, Role b) {
        return a.compareTo(b) <= 0 ? a : b;
    }

    /** A group of several characters and nothing else takes their role. Any other group would only hide them. */
    private void passToParent(int entity) {
        if (!characters.get(entity) && roles[entity] != Role.UNUSED && (mixed.get(entity) || childCounts[entity] < 2)) {
            roles[entity] = Role.OTHER;
        }
        int parent = hierarchy.parentOf(entity);
        if (parent >= 0 && !characters.get(parent)) {
            roles[parent] = first(roles[parent], roles[entity]);
            mixed.set(parent, mixed.get(parent) || !characters.get(entity));
            childCounts[parent]++;
        }
    }

    Role of(int entity) {
        return roles[entity];
    }

    /** Whether the entity is a guard or a target itself, rather than a group of them. */
    boolean isCharacter(int entity) {
        return characters.get(entity);
    }

    /** Whether the entity is a character, or a group of them, that would be buried in some other group. */
    boolean isListedAtTop(int entity) {
        return wouldBeListedAtTop(entity, hierarchy.parentOf(entity));
    }

    /** The same, if the entity had this parent. */
    boolean wouldBeListedAtTop(int entity, int parent) {
        return parent >= 0
                && roles[entity].compareTo(Role.PROP) < 0
                && (roles[parent] == Role.PROP || roles[parent] == Role.OTHER)
                && !characters.get(parent)
                && !insideCharacter.get(parent);
    }
}
