package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Pose;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.sim.AgentState;
import dev.sightline.ui.controls.Controls;
import dev.sightline.world.Level;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Lays out the transform, and tells where an agent is on the shown tick apart from where it starts. */
final class TransformForm {
    private static final PseudoClass LATER = PseudoClass.getPseudoClass("later");

    private final Form form;
    private final PartRef<Entity> ref;
    private final List<Entity> entities;

    TransformForm(Form form, PartRef<Entity> ref) {
        this.form = form;
        this.ref = ref;
        entities = ref.allIn(form.scene());
    }

    /** Adds a line that follows the run. It shows on tick 0 too, so that the rows do not shift when time starts. */
    void addPresentPlace() {
        Label line = form.addRemark("");
        line.setId("now");
        line.managedProperty().bind(line.visibleProperty());
        line.setTooltip(Controls.tooltip(
                "Where it is in the world on the tick that is shown. The run decides this, so it cannot be edited."));
        form.onTick(() -> {
            Frame frame = form.workspace().snapshot().frame();
            int entity = frame.level().indexOf(entities.get(0).id());
            line.setVisible(entities.size() == 1 && entity >= 0 && frame.level().isAgentDriven(entity));
            line.setText(line.isVisible() ? presentPlace(frame, entity) : "");
            line.pseudoClassStateChanged(LATER, frame.tick() > 0);
        });
    }

    private static String presentPlace(Frame frame, int entity) {
        Pose pose = frame.world().pose(entity);
        String place = frame.world().isPresent(entity) ? placeOf(pose) : "not in the scene";
        return "Now, on tick " + frame.tick() + ":  " + place
                + (frame.stateOf(entity).filter(AgentState::crouching).isPresent() ? ", crouching" : "");
    }

    private static String placeOf(Pose pose) {
        return EntitySummaries.place(pose.position(), pose.rotation().euler().y());
    }

    void addSection() {
        boolean walks = entities.stream().anyMatch(entity -> entity.has(Entity.AGENT));
        Section section =
                form.beginSecondarySection("transform", walks ? "Start" : "Transform", MaterialDesignA.AXIS_ARROW);
        if (walks) {
            addStartRemark(section);
        } else {
            form.summarise(section, ref, EntitySummaries::transform);
        }
        form.addFields(ref, List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE));
    }

    /** The header gives the start in the world, so that it compares with the place now. The fields are relative to the parent. */
    private void addStartRemark(Section section) {
        Label remark = form.addRemark("");
        remark.setId("start-remark");
        form.onTick(() -> {
            Frame frame = form.workspace().snapshot().frame();
            Level level = frame.level();
            int entity = entities.size() == 1 ? level.indexOf(entities.get(0).id()) : -1;
            int parent = entity < 0 ? -1 : level.hierarchy().parentOf(entity);
            section.setSummary(entity < 0 ? FieldRow.MIXED : placeOf(level.pose(entity)));
            remark.setText((frame.tick() == 0
                            ? "Where it stands on tick 0."
                            : "These move its start on tick 0, not its place now.")
                    + (parent < 0 || level.pose(parent).equals(Pose.ORIGIN)
                            ? ""
                            : " The numbers are relative to " + level.name(parent) + "."));
            remark.pseudoClassStateChanged(LATER, frame.tick() > 0);
        });
    }
}
