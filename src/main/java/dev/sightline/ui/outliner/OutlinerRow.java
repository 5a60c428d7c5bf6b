package dev.sightline.ui.outliner;

import dev.sightline.scene.Agent;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.NavLink;
import dev.sightline.scene.Sensor;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.NavigationIcons;
import dev.sightline.ui.controls.StealthIcons;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * What one row of the outliner shows: an entity, or a fold that holds the entities which play no part.
 *
 * @param id the entity's id; for a fold, that of the parent of its entities, which is empty at the top level
 * @param group the name of the entity's parent if the row is not listed under it, or else empty
 */
record OutlinerRow(String id, String name, String group, Ikon icon, boolean active, boolean isFold) {

    static OutlinerRow of(Entity entity, EntityRoles.Role role, String group) {
        return new OutlinerRow(
                entity.id(), entity.name(), group, iconOf(entity, role), entity.get(Entity.ACTIVE), false);
    }

    static OutlinerRow fold(String parent, long count) {
        return new OutlinerRow(
                parent, Phrases.count(count, "other object"), "", MaterialDesignD.DOTS_HORIZONTAL, false, true);
    }

    /** All that an entity adds to the tree. The tree is not rebuilt while these values stay equal. */
    static List<Object> keyOf(Entity entity) {
        return List.of(
                of(entity, EntityRoles.Role.OTHER, ""),
                entity.getIfSet(Entity.PARENT),
                entity.getIfSet(Entity.LAYER),
                entity.has(Entity.AGENT),
                entity.has(Entity.COLLIDER),
                EntityRoles.playsAPart(entity),
                EntityRoles.referencesOf(entity),
                entity.sensors().stream()
                        .map(sensor -> List.of(
                                sensor.getIfSet(Sensor.OWNER),
                                sensor.getIfSet(Sensor.TARGETS),
                                sensor.get(Sensor.TARGET_MASK),
                                sensor.get(Sensor.BLOCK_MASK)))
                        .toList());
    }

    private static Ikon iconOf(Entity entity, EntityRoles.Role role) {
        if (role == EntityRoles.Role.GUARD || !entity.sensors().isEmpty()) {
            return MaterialDesignS.SHIELD_ACCOUNT_OUTLINE;
        }
        if (role == EntityRoles.Role.TARGET) {
            return MaterialDesignT.TARGET;
        }
        if (entity.getIfSet(Entity.AGENT)
                .filter(agent -> !agent.has(Agent.LOG) || hasCapsule(entity))
                .isPresent()) {
            return MaterialDesignW.WALK;
        }
        return propIconOf(entity).orElseGet(() -> shapeIconOf(entity));
    }

    /** A game also logs its doors and crates, which do not walk. */
    private static boolean hasCapsule(Entity entity) {
        return entity.getIfSet(Entity.COLLIDER)
                .filter(collider -> collider.get(Collider.TYPE) == Collider.Type.CAPSULE)
                .isPresent();
    }

    private static Optional<Ikon> propIconOf(Entity entity) {
        return entity.getIfSet(Entity.DOOR)
                .map(door -> StealthIcons.DOOR)
                .or(() -> entity.getIfSet(Entity.CONCEALS).map(StealthIcons::of))
                .or(() -> entity.getIfSet(Entity.LIGHT).map(StealthIcons::of))
                .or(() -> entity.get(Entity.NOISES).stream().findAny().map(noise -> StealthIcons.NOISE))
                .or(() -> entity.getIfSet(Entity.HEARING).map(hearing -> StealthIcons.HEARING));
    }

    private static Ikon shapeIconOf(Entity entity) {
        return entity.getIfSet(Entity.COLLIDER)
                .<Ikon>map(collider -> switch (collider.get(Collider.TYPE)) {
                    case BOX -> MaterialDesignC.CUBE_OUTLINE;
                    case SPHERE -> MaterialDesignC.CIRCLE_OUTLINE;
                    case CAPSULE -> MaterialDesignP.PILL;
                    case MESH -> MaterialDesignV.VECTOR_TRIANGLE;
                })
                .or(() -> entity.getIfSet(Entity.NAV_LINK).map(link -> NavigationIcons.of(link.get(NavLink.TYPE))))
                .or(() -> entity.getIfSet(Entity.NAV_OBSTACLE).map(obstacle -> NavigationIcons.PATH_OBSTACLE))
                .or(() -> entity.getIfSet(Entity.NAV_MESH).map(navMesh -> NavigationIcons.NAVMESH))
                .orElse(MaterialDesignF.FOLDER_OUTLINE);
    }
}
