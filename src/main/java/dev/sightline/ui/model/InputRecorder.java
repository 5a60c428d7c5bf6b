package dev.sightline.ui.model;

import dev.sightline.edit.FieldEdits;
import dev.sightline.edit.PartRef;
import dev.sightline.geometry.Degrees;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.TimeBinarySearch;
import dev.sightline.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Runs "Play it yourself": the designer steers an agent, and her inputs become its recording as one undo step. */
public final class InputRecorder {
    /** The inputs so far of the agent being played, with those that it had before the designer took over. */
    record Recording(String agent, PVector<RecordedInput> inputs) {
        RecordedInput last() {
            return inputs.get(inputs.size() - 1);
        }
    }

    private final Workspace workspace;
    private final Document document;
    private final Playback playback;
    private final ObjectProperty<Optional<String>> controlledAgent = new SimpleObjectProperty<>(Optional.empty());

    InputRecorder(Workspace workspace, Document document, Playback playback) {
        this.workspace = workspace;
        this.document = document;
        this.playback = playback;
        playback.playingProperty().addListener((property, was, playing) -> {
            if (!playing) {
                finish();
            }
        });
    }

    /** The id of the agent being played. */
    public ReadOnlyObjectProperty<Optional<String>> controlledAgentProperty() {
        return controlledAgent;
    }

    /** Takes over from the present tick, and so replaces whatever was recorded after it. */
    public void toggle() {
        if (controlledAgent.get().isPresent()) {
            playback.playingProperty().set(false);
            return;
        }
        if (document.isLive()) {
            workspace.noticeProperty().set("Play in the game itself, or disconnect to edit the recording.");
            return;
        }
        Optional<Entity> selected = workspace.selected().flatMap(document.scene()::entity);
        List<Entity> agents = Stream.concat(selected.stream(), document.scene().entities().stream())
                .filter(entity -> entity.getIfSet(Entity.AGENT)
                        .filter(agent -> agent.get(Agent.LOG).isEmpty())
                        .isPresent())
                .toList();
        agents.stream()
                .filter(entity -> entity.sensors().isEmpty())
                .findFirst()
                .or(() -> agents.stream().findFirst())
                .ifPresentOrElse(
                        player -> {
                            document.session().recording = Optional.of(new Recording(
                                    player.id(),
                                    before(
                                            TreePVector.from(
                                                    player.get(Entity.AGENT).get(Agent.RECORDING)),
                                            playback.tick() + 1L)));
                            controlledAgent.set(Optional.of(player.id()));
                            playback.loopProperty().set(Optional.empty());
                            steer(OptionalDouble.empty(), false, false);
                            playback.playingProperty().set(true);
                        },
                        () -> workspace
                                .noticeProperty()
                                .set(
                                        "There is nobody to play. Create a player, or remove the game log from its agent."));
    }

    /** From the next tick on, walks or runs along a yaw, or stands. */
    public void steer(OptionalDouble heading, boolean crouch, boolean run) {
        RecordedInput keys = RecordedInput.SCHEMA.blank();
        keys = heading.isPresent() ? keys.with(RecordedInput.HEADING, rounded(heading.getAsDouble())) : keys;
        keys = crouch ? keys.with(RecordedInput.CROUCH, true) : keys;
        append(run && heading.isPresent() ? keys.with(RecordedInput.RUN, true) : keys);
    }

    /** Throws a stone along a yaw on the next tick, and goes on as before. */
    public void throwStone(double yaw) {
        document.session()
                .recording
                .ifPresent(recording -> append(recording.last().with(RecordedInput.THROW, rounded(yaw))));
    }

    private static double rounded(double yaw) {
        return Degrees.wrap(Numbers.round(yaw, 1));
    }

    /** A tick has one input, so one that replaces another keeps its throw. */
    private void append(RecordedInput keys) {
        document.session().recording.ifPresent(recording -> {
            long tick = playback.tick() + 1L;
            Optional<Double> thrown = keys.getIfSet(RecordedInput.THROW)
                    .or(() -> recording.inputs().isEmpty() || recording.last().get(RecordedInput.TICK) != tick
                            ? Optional.empty()
                            : recording.last().getIfSet(RecordedInput.THROW));
            RecordedInput input = keys.with(RecordedInput.TICK, tick);
            PVector<RecordedInput> inputs = before(recording.inputs(), tick)
                    .plus(thrown.map(yaw -> input.with(RecordedInput.THROW, yaw))
                            .orElse(input));
            document.session().recording = Optional.of(new Recording(recording.agent(), inputs));
            document.preview(scene -> FieldEdits.set(
                    scene, PartRef.entity(recording.agent()).child(Entity.AGENT), Agent.RECORDING, inputs));
        });
    }

    private static PVector<RecordedInput> before(PVector<RecordedInput> inputs, long tick) {
        return inputs.subList(
                0, TimeBinarySearch.countUpTo(inputs, earlier -> earlier.get(RecordedInput.TICK), tick - 1.0));
    }

    private void finish() {
        document.session().recording.ifPresent(recording -> {
            steer(OptionalDouble.empty(), recording.last().get(RecordedInput.CROUCH), false);
            document.session().recording = Optional.empty();
            document.commit("Recording");
        });
        controlledAgent.set(Optional.empty());
    }
}
