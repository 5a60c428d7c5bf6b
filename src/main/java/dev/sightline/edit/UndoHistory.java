package dev.sightline.edit;

import dev.sightline.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** An edit history whose undo and redo stacks hold whole scenes. Not thread-safe. */
public final class UndoHistory implements EditHistory {
    private static final int MAX_STEPS = 1000;

    private record Step(String label, Scene scene) {}

    private final Deque<Step> redoStack = new ArrayDeque<>();
    private final Deque<Step> undoStack = new ArrayDeque<>();
    private Scene committed;
    private Scene current;
    private Scene previous;
    private Optional<WorldLimitCheck> limitCheck = Optional.empty();

    public UndoHistory(Scene scene) {
        previous = scene;
        committed = scene;
        current = scene;
    }

    @Override
    public Scene scene() {
        return current;
    }

    /**
     * The scene that the current one was made from: the scene before the gesture in progress, or else before the last
     * edit, undo or redo.
     */
    @Override
    public Scene baseline() {
        return current.equals(committed) ? previous : committed;
    }

    /**
     * Shows the edit applied to the last committed scene, in place of any earlier preview.
     *
     * @throws EditException if it would take an entity beyond the limit of the world
     */
    @Override
    public void preview(UnaryOperator<Scene> edit) {
        limitCheck =
                limitCheck.filter(check -> check.isOf(committed)).or(() -> Optional.of(new WorldLimitCheck(committed)));
        current = limitCheck.orElseThrow().checked(edit.apply(committed));
    }

    @Override
    public void cancel() {
        current = committed;
    }

    @Override
    public void commit(String label) {
        if (!current.equals(committed)) {
            undoStack.push(new Step(label, committed));
            redoStack.clear();
            previous = committed;
            if (undoStack.size() > MAX_STEPS) {
                undoStack.removeLast();
            }
        }
        committed = current;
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
        moveStep(undoStack, redoStack);
    }

    @Override
    public void redo() {
        moveStep(redoStack, undoStack);
    }

    private void moveStep(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(step.label(), committed));
            previous = committed;
            committed = step.scene();
        }
        current = committed;
    }
}
