package dev.sightline.ui.link;

import dev.sightline.edit.EditException;
import dev.sightline.edit.EditHistory;
import dev.sightline.edit.UndoHistory;
import dev.sightline.engine.RecordedTicks;
import dev.sightline.io.link.Recording;
import dev.sightline.io.link.SettingKey;
import dev.sightline.scene.Scene;
import dev.sightline.ui.inspector.SettingText;
import dev.sightline.ui.link.SettingDiff.Change;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The edit history of a recording that a game is still adding to. Its steps hold settings instead of scenes, so undo
 * never removes a frame.
 *
 * <p>A setting that the game lets Sightline change is sent to it, and is shown over the recording only until the game has
 * handled it. From then on the game's value rules. Any other setting is a what-if, which stays over the whole recording.
 */
final class LiveHistory implements EditHistory {
    /** A value comes back in single precision, and perhaps by way of another unit. */
    private static final double RELATIVE_TOLERANCE = 1e-4;

    /** Sends a value to the game, and returns the number of that edit. */
    @FunctionalInterface
    interface Game {
        long set(SettingKey key, Object value);
    }

    private record Sent(Object value, long edit) {}

    private record Step(String label, Map<SettingKey, Change> changes) {}

    private final Game game;
    private final Consumer<String> notices;
    private final UnaryOperator<String> nameOf;
    private final Map<SettingKey, Sent> unhandled = new HashMap<>();
    private final Map<SettingKey, Object> whatIfs = new LinkedHashMap<>();
    private final Deque<Step> undoStack = new ArrayDeque<>();
    private final Deque<Step> redoStack = new ArrayDeque<>();
    private Map<SettingKey, Change> gesture = Map.of();
    private Recording recording;
    private Scene scene;

    LiveHistory(Recording first, Game game, Consumer<String> notices, UnaryOperator<String> nameOf) {
        this.nameOf = nameOf;
        this.game = game;
        this.notices = notices;
        recording = first;
        scene = first.scene();
    }

    Recording recording() {
        return recording;
    }

    /** Past ticks stay as they were for as long as the what-ifs do. */
    RecordedTicks recordedTicks() {
        return new RecordedTicks(List.of(recording.number(), Map.copyOf(whatIfs)), recording.lastTick());
    }

    /** Moves on to a later state of the same recording. */
    void advanceTo(Recording later) {
        recording = later;
        unhandled.entrySet().removeIf(entry -> {
            boolean handled = entry.getValue().edit() <= later.handledEdit();
            if (handled) {
                reportIfNotTaken(entry.getKey(), entry.getValue().value());
            }
            return handled;
        });
        rebuild();
    }

    private void reportIfNotTaken(SettingKey key, Object sent) {
        SettingDiff.valueIn(recording.scene(), key)
                .filter(taken -> !isAlike(taken, sent))
                .ifPresent(taken -> notices.accept("The game did not take " + SettingText.of(key.field(), sent)
                        + " for " + LinkWording.setting(key, nameOf) + ", which is "
                        + SettingText.of(key.field(), taken) + "."));
    }

    private boolean isAlike(Object a, Object b) {
        if (a instanceof Number x && b instanceof Number y) {
            return Math.abs(x.doubleValue() - y.doubleValue()) <= RELATIVE_TOLERANCE * (1 + Math.abs(y.doubleValue()));
        }
        return (a instanceof List<?> x && b instanceof List<?> y) ? maskBits(x) == maskBits(y) : a.equals(b);
    }

    /** "Everything" comes back as a list of the layers. */
    private int maskBits(List<?> mask) {
        return scene.maskBits(mask.stream().map(String::valueOf).toList()) & scene.maskBits(scene.layers());
    }

    /** The history that follows the link. Values that the game never confirmed are dropped, and what-ifs can be undone. */
    EditHistory finish() {
        UndoHistory history = new UndoHistory(recording.scene());
        history.preview(recorded -> sceneWith(whatIfs));
        history.commit("What-ifs");
        return history;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    /** A run that grows on every frame is compared with no other. */
    @Override
    public Scene baseline() {
        return scene;
    }

    @Override
    public void preview(UnaryOperator<Scene> edit) {
        Map<SettingKey, Object> atStart = held();
        gesture.forEach((key, change) ->
                atStart.compute(key, (same, value) -> change.before().orElse(null)));
        Scene start = recording.sceneWith(atStart);
        Map<SettingKey, Change> changes = changesOf(start, edit.apply(start));
        gesture.forEach((key, change) -> {
            if (!changes.containsKey(key)) {
                set(key, change.before());
            }
        });
        changes.forEach((key, change) -> {
            if (!change.equals(gesture.get(key))) {
                set(key, change.after());
            }
        });
        gesture = changes;
        rebuild();
    }

    private Map<SettingKey, Change> changesOf(Scene start, Scene edited) {
        try {
            Map<SettingKey, Change> changes = SettingDiff.between(start, edited);
            changes.forEach((key, change) -> {
                if (change.after().isEmpty()
                        && SettingDiff.valueIn(recording.scene(), key).isPresent()) {
                    throw new EditException("The game gives " + LinkWording.setting(key, nameOf)
                            + " a value. Disconnect to leave it empty.");
                }
            });
            return changes;
        } catch (EditException refused) {
            notices.accept(String.valueOf(refused.getMessage()));
            throw refused;
        }
    }

    private void set(SettingKey key, Optional<Object> value) {
        if (recording.propertyOf(key).isPresent()) {
            whatIfs.remove(key);
            value.ifPresent(sent -> unhandled.put(key, new Sent(sent, game.set(key, sent))));
        } else if (value.isEmpty() || value.equals(SettingDiff.valueIn(recording.scene(), key))) {
            whatIfs.remove(key);
        } else {
            whatIfs.put(key, value.get());
            notices.accept("This is a what-if that stays in Sightline: the game does not let "
                    + LinkWording.setting(key, nameOf) + " be changed.");
        }
    }

    private Map<SettingKey, Object> held() {
        Map<SettingKey, Object> held = new LinkedHashMap<>(whatIfs);
        unhandled.forEach((key, sent) -> held.put(key, sent.value()));
        return held;
    }

    private void rebuild() {
        scene = sceneWith(held());
    }

    private Scene sceneWith(Map<SettingKey, Object> values) {
        return WhatIfNotes.addedTo(recording.sceneWith(values), whatIfs, recording.scene(), nameOf);
    }

    @Override
    public void cancel() {
        gesture.forEach((key, change) -> set(key, change.before()));
        gesture = Map.of();
        rebuild();
    }

    @Override
    public void commit(String label) {
        if (!gesture.isEmpty()) {
            undoStack.push(new Step(label, gesture));
            redoStack.clear();
            gesture = Map.of();
        }
    }

    @Override
    public Optional<String> undoLabel() {
        return Optional.ofNullable(undoStack.peek()).map(Step::label);
    }

    @Override
    public Optional<String> redoLabel() {
        return Optional.ofNullable(redoStack.peek()).map(Step::label);
    }

    @Override
    public void undo() {
        moveStep(undoStack, redoStack, Change::before);
    }

    @Override
    public void redo() {
        moveStep(redoStack, undoStack, Change::after);
    }

    private void moveStep(Deque<Step> from, Deque<Step> to, Function<Change, Optional<Object>> side) {
        cancel();
        Step step = from.poll();
        if (step != null) {
            to.push(step);
            step.changes().forEach((key, change) -> set(key, side.apply(change)));
            rebuild();
        }
    }
}
