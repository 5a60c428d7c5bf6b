package dev.sightline.ui.viewstate;

import static java.util.Objects.requireNonNull;

import dev.sightline.replay.Breakpoint;
import dev.sightline.ui.viewport.CameraState;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of one scene. The camera and the hidden entities are null while they are as the scene opened, so
 * that they go on following the file.
 */
record ViewState(
        @Nullable CameraState camera, @Nullable Set<String> hidden, Set<String> locked, Set<Breakpoint> breakpoints) {
    static final ViewState NONE = new ViewState(null, null, Set.of(), Set.of());

    /** The copies refuse the nulls that a damaged file would give. */
    ViewState {
        hidden = hidden == null ? null : Set.copyOf(hidden);
        locked = Set.copyOf(locked);
        breakpoints = breakpoints.stream()
                .map(breakpoint -> new Breakpoint(requireNonNull(breakpoint.kind()), Set.copyOf(breakpoint.entities())))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Leaves out the entities that are gone. A breakpoint goes with its last entity, or it would apply to everyone. */
    ViewState retaining(Predicate<String> exists) {
        UnaryOperator<Set<String>> existing = ids -> ids.stream().filter(exists).collect(Collectors.toSet());
        return new ViewState(
                camera,
                hidden == null ? null : existing.apply(hidden),
                existing.apply(locked),
                breakpoints.stream()
                        .filter(breakpoint -> breakpoint.entities().isEmpty()
                                || breakpoint.entities().stream().anyMatch(exists))
                        .map(breakpoint -> new Breakpoint(breakpoint.kind(), existing.apply(breakpoint.entities())))
                        .collect(Collectors.toSet()));
    }
}
