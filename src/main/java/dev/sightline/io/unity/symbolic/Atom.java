package dev.sightline.io.unity.symbolic;

import java.util.Optional;
import java.util.Set;

/** A test that a script makes, and that cannot be decided in advance. Each is one variable of the path conditions. */
public interface Atom {
    /** The vector is no longer than the limit. A limit that could not be followed is empty. */
    record Range(Vector offset, Optional<Amount> limit) implements Atom {}

    /** The angle between the vectors is at most so many degrees. */
    record Angle(Vector a, Vector b, Optional<Amount> limit) implements Atom {}

    /** A difference in height is within the limit, up or down. */
    record Height(Scalar difference, Amount limit) implements Atom {}

    /** A point is on the side to which a plane's normal points. */
    record InsidePlane(Value.Plane plane, Vector point) implements Atom {}

    /** A point is in a camera's view. With {@code bounds}, the script tests a box of which the point is the centre. */
    record InView(Value.Component camera, Vector point, boolean bounds) implements Atom {}

    /** The ray hits something, the overlap is not empty, or the trigger is touched. */
    record Finds(Query query) implements Atom {}

    /** What a query found passes a test. */
    record Matches(Deferred test) implements Atom {}

    /**
     * A test of fields or of the clock.
     *
     * @param key what tells this test from others of the same fields
     * @param initially its result at the start of the game
     */
    record State(Object key, boolean initially, Set<Slot> fields, boolean timed) implements Atom {
        /** Whether only a designer changes the result. */
        public boolean isSetting() {
            return !timed
                    && fields.stream().anyMatch(field -> field.location().isPresent())
                    && fields.stream().noneMatch(Slot::changes);
        }

        public boolean isTimer() {
            return timed || fields.stream().anyMatch(Slot::isTimer);
        }
    }

    record Opaque(Value.Unknown unknown) implements Atom {}
}
