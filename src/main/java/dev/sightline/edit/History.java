package dev.sightline.edit;

import dev.sightline.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The current scene, with undo and redo stacks of whole scenes. A gesture previews any number of scenes and then
 * commits one undo step. Not thread-safe.
 */
public final class History {
    private static final int MOST_STEPS = 1000;

    private record Step(String label, Scene scene) {}

    private final Deque<Step> undone = new ArrayDeque<>();
    private final Deque<Step> done = new ArrayDeque<>();
    private Scene committed;
    private Scene shown;
    private Scene previous;

    public History(Scene scene) {
        previous = scene;
        committed = scene;
        shown = scene;
    }

    /** The current scene, including any preview. */
    public Scene scene() {
        return shown;
    }

    /**
     * The scene that the current one was made from: the scene before the gesture in progress, or else before the last
     * edit, undo or redo.
     */
    public Scene baseline() {
        return shown.equals(committed) ? previous : committed;
    }

    /** Shows the edit applied to the last committed scene, in place of any earlier preview. */
    public void preview(UnaryOperator<Scene> edit) {
        shown = edit.apply(committed);
    }

    public void cancel() {
        shown = committed;
    }

    /** Makes the preview one undo step, unless it changed nothing. */
    public void commit(String label) {
        if (!shown.equals(committed)) {
            done.push(new Step(label, committed));
            undone.clear();
            previous = committed;
            if (done.size() > MOST_STEPS) {
                done.removeLast();
            }
        }
        committed = shown;
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Step::label);
    }

    public void undo() {
        travel(done, undone);
    }

    public void redo() {
        travel(undone, done);
    }

    private void travel(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(step.label(), committed));
            previous = committed;
            committed = step.scene();
        }
        shown = committed;
    }
}
