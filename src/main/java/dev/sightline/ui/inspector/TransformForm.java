package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Pose;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.sim.AgentState;
import dev.sightline.ui.controls.Controls;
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
        String place = frame.world().isPresent(entity)
                ? EntitySummaries.place(
                        pose.position(),
                        Degrees.deltaAngle(0, pose.rotation().euler().y()))
                : "not in the scene";
        return "Now, on tick " + frame.tick() + ":  " + place
                + (frame.stateOf(entity).filter(AgentState::crouching).isPresent() ? ", crouching" : "");
    }

    void addSection() {
        boolean walks = entities.stream().anyMatch(entity -> entity.has(Entity.AGENT));
        Section section =
                form.beginSecondarySection("transform", walks ? "Start" : "Transform", MaterialDesignA.AXIS_ARROW);
        form.summarise(section, ref, EntitySummaries::transform);
        if (walks) {
            Label remark = form.addRemark("");
            remark.setId("start-remark");
            form.onTick(() -> {
                int tick = form.workspace().snapshot().frame().tick();
                remark.setText(
                        tick == 0
                                ? "Where it stands on tick 0."
                                : "These move its start on tick 0, not its place now.");
                remark.pseudoClassStateChanged(LATER, tick > 0);
            });
        }
        form.addFields(ref, List.of(Entity.POSITION, Entity.ROTATION, Entity.SCALE));
    }
}
