package dev.sightline.ui.inspector;

import dev.sightline.edit.LinkEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.NavLink;
import dev.sightline.scene.NavMesh;
import dev.sightline.scene.NavObstacle;
import dev.sightline.scene.Scene;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.controls.NavigationIcons;
import dev.sightline.ui.model.Tool;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Builds the inspector's sections for a link, a path obstacle and a navmesh. */
final class NavigationForm {
    private final Form form;
    private final PartRef<Entity> ref;
    private final List<Entity> entities;

    NavigationForm(Form form, PartRef<Entity> ref) {
        this.form = form;
        this.ref = ref;
        entities = ref.allIn(form.scene());
    }

    private boolean allHave(Field<Entity, ?> field) {
        return entities.stream().allMatch(entity -> entity.has(field));
    }

    void build() {
        if (allHave(Entity.NAV_LINK)) {
            PartRef<NavLink> link = ref.child(Entity.NAV_LINK);
            Button swap = Controls.icon(
                    MaterialDesignS.SWAP_HORIZONTAL,
                    "Swap its start and its end",
                    form.editAction("Reverse link", link, LinkEdits::reversed));
            swap.setId("reverse-link");
            Section section = form.beginSecondarySection(
                    "link",
                    Entity.NAV_LINK.label(),
                    MaterialDesignV.VECTOR_CURVE,
                    swap,
                    form.removeButton("link", ref, current -> current.without(Entity.NAV_LINK)));
            form.summarise(section, link, each -> Phrases.words(each.get(NavLink.TYPE)));
            form.addFields(link, NavLink.SCHEMA.fields());
            remarkIfIgnored();
        }
        if (allHave(Entity.NAV_OBSTACLE)) {
            Section section = form.beginSecondarySection(
                    "path-obstacle",
                    Entity.NAV_OBSTACLE.label(),
                    NavigationIcons.PATH_OBSTACLE,
                    Controls.icon(
                            MaterialDesignV.VECTOR_SQUARE,
                            "Drag its faces in the viewport  (T)",
                            () -> form.workspace().toolProperty().set(Tool.COLLIDER)),
                    form.removeButton("path obstacle", ref, current -> current.without(Entity.NAV_OBSTACLE)));
            form.summarise(section, ref.child(Entity.NAV_OBSTACLE), each -> Phrases.words(each.get(NavObstacle.TYPE)));
            form.addFields(ref.child(Entity.NAV_OBSTACLE), NavObstacle.SCHEMA.fields());
            remarkIfIgnored();
        }
        if (allHave(Entity.NAV_MESH)) {
            form.beginSection(
                    Entity.NAV_MESH.label(),
                    NavigationIcons.NAVMESH,
                    form.removeButton("navmesh", ref, current -> current.without(Entity.NAV_MESH)));
            form.addFields(ref.child(Entity.NAV_MESH), NavMesh.SCHEMA.fields());
            remarkIfIgnored();
        }
    }

    private void remarkIfIgnored() {
        if (movesWithAgent(entities.get(0))) {
            form.addRemark("It has no effect, because it is on an agent or is carried by one.");
        } else if (!form.scene().has(Scene.GRID)) {
            form.addRemark("It has no effect until the scene has a grid.");
            form.add(Controls.text("Fit grid to level", MaterialDesignG.GRID, form.workspace()::fitGrid));
        }
    }

    private boolean movesWithAgent(Entity entity) {
        return entity.has(Entity.AGENT)
                || entity.getIfSet(Entity.PARENT)
                        .flatMap(form.scene()::entity)
                        .filter(this::movesWithAgent)
                        .isPresent();
    }
}
