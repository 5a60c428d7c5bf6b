package dev.sightline.io.unity.symbolic;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.unity.GameObject;
import java.util.Optional;

/** Records where the scripts send objects, from which a patrol is found. */
record Movement(Execution run) {
    void move(GameObject object, Value value, boolean byAgent) {
        if (value instanceof Value.Step step) {
            run.record(
                    run.trace.moves,
                    new Trace.Move(
                            object, step.destination(), Optional.of(step.length()), run.paths.condition, run.site()));
        } else if (!byAgent && value instanceof Vector position) {
            shift(object, position.minus(SceneApi.position(object)));
        } else if (value instanceof Vector destination) {
            run.record(
                    run.trace.moves,
                    new Trace.Move(object, destination, Optional.empty(), run.paths.condition, run.site()));
        }
    }

    /** A move by a multiple of the way to a point is a step toward that point. */
    void shift(GameObject object, Vector offset) {
        if (offset.soleSymbol().orElse(null) instanceof VectorSymbol.Multiple step
                && step.vector().soleSymbol().orElse(null) instanceof VectorSymbol.Unit) {
            Amount factor = requireNonNull(offset.symbols().get(step))
                    .times(step.vector().length().constant());
            move(
                    object,
                    new Value.Step(
                            SceneApi.position(object).plus(step.vector().direction()),
                            step.factor().times(factor)),
                    false);
        }
    }
}
