package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import java.util.Comparator;

/**
 * An attempt to walk one edge, from a safe interval to a neighbouring vertex. It is mutable: the departure is delayed
 * one tick at a time until the walk is unseen or the interval has ended. Times are in ticks.
 */
final class Step {
    /**
     * Sums of edge times drift by rounding, so an arrival this near a whole tick is snapped to it. The simulation
     * allows for a little more than this.
     */
    private static final double SLACK = 2e-9;

    /** Orders by arrival time. Among equal arrivals the straightest comes first, which keeps routes from zigzagging. */
    static final Comparator<Step> EARLIEST = Comparator.comparingLong((Step step) -> Math.round(step.arriving() * 1e6))
            .thenComparingDouble(step -> Math.abs(step.turn))
            .thenComparingInt(step -> step.stay.arrival().spot())
            .thenComparing(step -> step.crouched)
            .thenComparingDouble(step -> step.leaving);

    final Stay stay;
    final boolean crouched;
    private final Vec3 from;
    private final Vec3 to;
    private final double duration;
    private final double heading;
    private final double turn;
    private final double turnATick;
    private double leaving;

    /**
     * How many ticks into the walk the agent was last seen. The next try most likely fails there too, so starts there.
     */
    private int weakSpot;

    /**
     * Picks the earliest departure that arrives after {@code after}: either the moment at which the interval starts, or
     * a whole tick.
     */
    Step(Mission mission, Stay stay, Vec3 from, Vec3 to, boolean crouched, double after) {
        this.stay = stay;
        this.from = from;
        this.to = to;
        this.crouched = crouched;
        duration = from.distance(to) / mission.pace(crouched);
        heading = from.planDistance(to) > 1e-9
                ? Degrees.yawOf(to.minus(from))
                : stay.arrival().yaw();
        turn = Degrees.shorterTurn(stay.arrival().yaw(), heading);
        turnATick = mission.figure().agent().get(Agent.TURN_SPEED) / mission.tickRate();
        leaving = Math.max(stay.arrival().time(), Math.floor(after - duration));
        while (arriving() <= after) {
            waitATick();
        }
    }

    double leaving() {
        return leaving;
    }

    double arriving() {
        double time = leaving + duration;
        return Math.abs(time - Math.rint(time)) < SLACK ? Math.rint(time) : time;
    }

    void waitATick() {
        leaving = Math.floor(leaving) + 1;
    }

    boolean canArriveBy(double time) {
        return leaving < stay.until() && arriving() <= time;
    }

    /** Returns the stance at a time. As in the simulation, the agent rotates toward its heading at its turn speed. */
    Stance stanceAt(double time) {
        double most = turnATick * (time - leaving);
        return new Stance(
                Math.abs(turn) <= most ? heading : Degrees.wrap(stay.arrival().yaw() + Math.copySign(most, turn)),
                crouched);
    }

    /** Returns the index of a sensor that would see the agent on the way, or {@link Film#NOBODY}. */
    int whoSees(Film film, Spotter spotter) {
        int first = (int) Math.max(1, Math.ceil(leaving));
        int count = (int) Math.floor(arriving()) - first + 1;
        for (int i = 0; i < count; i++) {
            int tick = first + (weakSpot + i) % count;
            int sensor = film.whoSees(
                    spotter,
                    tick,
                    duration == 0 ? to : from.lerp(to, Math.min(1, (tick - leaving) / duration)),
                    stanceAt(tick));
            if (sensor != Film.NOBODY) {
                weakSpot = tick - first;
                return sensor;
            }
        }
        return Film.NOBODY;
    }
}
