package dev.sightline.analysis.sneak;

import dev.sightline.geometry.Vec3;
import dev.sightline.text.Numbers;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * By how much the patrols could run early or late without the agent being noticed on a route.
 *
 * @param tightest where the route would fail first, or nothing if it is never watched at all
 */
public record RouteMargin(Optional<Moment> tightest, double tickRate) {
    /**
     * The moment that leaves the least time to spare.
     *
     * @param tick when the agent is at the position
     * @param noticedTick the nearest tick on which the blocker would notice it there
     */
    public record Moment(int tick, Vec3 position, Blocker blocker, int noticedTick) {
        /** Such as "after Gate guard", if the agent comes just after the blocker has gone. */
        public String relativeToBlocker() {
            return (noticedTick < tick ? "after " : "before ") + blocker.label();
        }
    }

    /** The margin in whole ticks, or nothing if the route is never watched. */
    OptionalInt ticks() {
        return tightest.stream()
                .mapToInt(moment -> Math.max(0, Math.abs(moment.noticedTick() - moment.tick()) - 1))
                .findFirst();
    }

    /** The margin, or nothing if the route is never watched. */
    public OptionalDouble seconds() {
        return ticks().stream().mapToDouble(ticks -> ticks / tickRate).findFirst();
    }

    /** The margin in words. It is rounded down, so that asking for what it says succeeds. */
    public String phrase() {
        return seconds().isEmpty()
                ? "never watched"
                : Numbers.seconds(Math.floor(seconds().getAsDouble() * 100 + 1e-9) / 100);
    }

    public String sentence() {
        return tightest.map(
                        moment -> "Its margin is " + phrase() + ", and is tightest on tick " + moment.tick() + " at "
                                + moment.position().describe() + ", where "
                                + moment.blocker().name()
                                + switch (moment.blocker().kind()) {
                                    case SIGHT -> " would see it";
                                    case HEARING -> " would hear it";
                                    case BODY -> " would be in its way";
                                }
                                + " on tick " + moment.noticedTick() + ".")
                .orElse("Timing does not matter on this route: it is as safe at any other time.");
    }
}
