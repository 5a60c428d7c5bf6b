package dev.sightline.ui.outliner;

import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Everything that the outliner shows of an entity. The tree is not rebuilt while these values stay equal. */
record OutlinerRow(String id, String name, Optional<String> parent, Ikon icon, boolean active) {
    static OutlinerRow of(Entity entity) {
        return new OutlinerRow(
                entity.id(), entity.name(), entity.getIfSet(Entity.PARENT), iconOf(entity), entity.get(Entity.ACTIVE));
    }

    boolean isObserver() {
        return icon.equals(MaterialDesignS.SHIELD_ACCOUNT_OUTLINE);
    }

    private static Ikon iconOf(Entity entity) {
        if (!entity.sensors().isEmpty()) {
            return MaterialDesignS.SHIELD_ACCOUNT_OUTLINE;
        }
        if (entity.has(Entity.AGENT)) {
            return MaterialDesignW.WALK;
        }
        return entity.getIfSet(Entity.COLLIDER)
                .<Ikon>map(collider -> switch (collider.get(Collider.TYPE)) {
                    case BOX -> MaterialDesignC.CUBE_OUTLINE;
                    case SPHERE -> MaterialDesignC.CIRCLE_OUTLINE;
                    case CAPSULE -> MaterialDesignP.PILL;
                    case MESH -> MaterialDesignV.VECTOR_TRIANGLE;
                })
                .orElse(MaterialDesignF.FOLDER_OUTLINE);
    }
}
