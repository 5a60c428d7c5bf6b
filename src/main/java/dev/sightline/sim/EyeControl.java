package dev.sightline.sim;

import dev.sightline.geometry.Degrees;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Sensor;
import dev.sightline.vision.EyeTurn;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Stops and restarts the sweep of one brain's sensors without a jump. While the brain is focused on a point, each sensor
 * returns to the middle at half the speed at which the agent turns, so that the turn makes up for it and the target
 * stays in view. Afterwards it catches up with its schedule. An agent turns only about the vertical, so a sensor that is
 * pitched up or down also tilts to the point, and back afterwards.
 *
 * @param turnSpeed the agent's, in degrees a second; 0 for an entity that cannot turn, whose sensors stay where they are
 */
record EyeControl(List<ResolvedSensor> sensors, double turnSpeed, double tickRate) {
    /** A sensor catches up with its schedule at this many times the fastest speed of its sweep. */
    private static final double CATCH_UP_FACTOR = 2;

    /** A sensor whose forward direction has less than this in y is level, and one with less in XZ is upright. */
    private static final double EPSILON = 1e-6;

    /** Each sensor's turn on a tick, given those of the tick before. An empty list means that all are on schedule. */
    List<EyeTurn> turnsAt(int tick, List<EyeTurn> before, Optional<Vec3> focus, World world) {
        if (before.isEmpty() && focus.isEmpty()) {
            return before;
        }
        List<EyeTurn> turns = new ArrayList<>(sensors.size());
        boolean onSchedule = true;
        for (int i = 0; i < sensors.size(); i++) {
            ResolvedSensor sensor = sensors.get(i);
            EyeTurn from = before.isEmpty() ? new EyeTurn(sensor.sweepAt(tick - 1, tickRate), 0) : before.get(i);
            double scheduled = sensor.sweepAt(tick, tickRate);
            double fastest = Math.PI
                    * sensor.sensor().get(Sensor.SWEEP)
                    / sensor.sensor().get(Sensor.SWEEP_PERIOD);
            double sweep = focus.isPresent()
                    ? moveToward(from.sweep(), 0, Math.min(turnSpeed / 2, CATCH_UP_FACTOR * fastest))
                    : moveToward(from.sweep(), scheduled, CATCH_UP_FACTOR * fastest);
            double tilt = moveToward(
                    from.tilt(),
                    focus.map(point -> tiltToward(sensor.viewIn(world), point)).orElse(0.0),
                    turnSpeed);
            turns.add(new EyeTurn(sweep, tilt));
            onSchedule &= sweep == scheduled && tilt == 0;
        }
        return onSchedule ? List.of() : List.copyOf(turns);
    }

    /** A level eye stays level, and one that looks straight up or down has no direction in which to tilt. */
    private static double tiltToward(SensorView view, Vec3 point) {
        Vec3 forward = view.frame().forward();
        return Math.abs(forward.y()) < EPSILON || forward.withY(0).length() < EPSILON
                ? 0
                : pitchOf(point.minus(view.eye())) - pitchOf(forward);
    }

    private static double pitchOf(Vec3 direction) {
        return Degrees.atan2(-direction.y(), direction.withY(0).length());
    }

    private double moveToward(double from, double to, double speed) {
        double step = speed / tickRate;
        return Math.abs(to - from) <= step ? to : from + Math.copySign(step, to - from);
    }
}
