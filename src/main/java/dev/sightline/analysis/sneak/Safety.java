package dev.sightline.analysis.sneak;

import dev.sightline.scene.Check;

/**
 * How safe a route must be.
 *
 * @param avoid whether the agent may not be seen at all, or may be glimpsed as long as nobody grows suspicious
 * @param margin for how many seconds before and after the agent is at a place that must still be so
 * @param safest whether the route with the largest margin is wanted, and not the earliest
 */
public record Safety(Check.Avoid avoid, double margin, boolean safest) {
    public static final Safety EARLIEST = new Safety(Check.Avoid.SIGHT, 0, false);
    public static final Safety SAFEST = new Safety(Check.Avoid.SIGHT, 0, true);

    public static Safety of(Check check) {
        return new Safety(check.get(Check.AVOID), check.get(Check.MARGIN), check.get(Check.SAFEST));
    }

    /** Returns a copy of a route check that asks for this. Defaults are left unset. */
    public Check applyTo(Check check) {
        Check avoiding = allowsGlimpses() ? check.with(Check.AVOID, avoid) : check.without(Check.AVOID);
        Check timed = margin > 0 ? avoiding.with(Check.MARGIN, margin) : avoiding.without(Check.MARGIN);
        return safest ? timed.with(Check.SAFEST, true) : timed.without(Check.SAFEST);
    }

    /** Whether the answer gives the route's margin. */
    public boolean measuresMargin() {
        return margin > 0 || safest;
    }

    boolean allowsGlimpses() {
        return avoid == Check.Avoid.SUSPICION;
    }

    Safety neverSeen() {
        return new Safety(Check.Avoid.SIGHT, margin, safest);
    }
}
