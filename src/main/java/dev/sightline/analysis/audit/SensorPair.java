package dev.sightline.analysis.audit;

import dev.sightline.analysis.bulk.LevelVariants;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.geometry.Pose;
import dev.sightline.geometry.Vec3;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.SimulationState;
import dev.sightline.vision.EyeTurn;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.Verdict;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A sensor on one tick as the game runs it, paired with a reference: the precise method over the same region.
 *
 * @param truth the view of the reference sensor
 * @param turn how both sensors are turned on that tick
 */
public record SensorPair(SensorView game, SensorView truth, int tick, EyeTurn turn) {
    public static SensorPair of(Simulation simulation, SimulationState state, int sensor) {
        SensorView game = simulation.view(sensor, state);
        ResolvedSensor resolved = game.resolvedSensor();
        Level level = simulation.level();
        EyeTurn turn = simulation.eyeTurn(sensor, state);
        return new SensorPair(
                game,
                ResolvedSensor.of(level, resolved.observer(), resolved.traits().preciseReference(game))
                        .viewIn(game.world(), turn),
                state.tick(),
                turn);
    }

    /** Returns the same pair as if there were neither darkness nor hiding places. */
    SensorPair ignoringCover() {
        return new SensorPair(
                game.resolvedSensor().ignoringCover().viewIn(game.world(), turn),
                truth.resolvedSensor().ignoringCover().viewIn(game.world(), turn),
                tick,
                turn);
    }

    public Level level() {
        return game.world().level();
    }

    /** Returns both verdicts on each of the sensor's targets, at their current positions. */
    public List<VerdictPair> verdictsOnTargets() {
        VisionScanner scanner = new VisionScanner();
        return scanner.explain(game).stream()
                .map(verdict -> new VerdictPair(verdict, scanner.explain(truth, verdict.target())))
                .toList();
    }

    /** Returns both verdicts on a proxy moved to another position, with every other entity left where it is. */
    public VerdictPair verdictsAt(TargetProxy proxy, Vec3 position, boolean crouched) {
        // Only an agent can be given another pose. One that cannot walk opens no doors.
        Agent agent = level().entity(proxy.entity()).has(Entity.AGENT)
                ? proxy.agent()
                : proxy.agent().with(Agent.SPEED, 0.0);
        Level movable = LevelVariants.withEntity(
                level(),
                proxy.entity(),
                entity -> entity.with(Entity.AGENT, agent)
                        .without(Entity.APPEAR_AT)
                        .without(Entity.VANISH_AT));
        Map<Integer, Pose> poses = new HashMap<>();
        level().activeEntities()
                .filter(entity -> level().entity(entity).has(Entity.AGENT) && !proxy.includes(entity))
                .forEach(other -> poses.put(other, game.world().pose(other)));
        poses.put(proxy.entity(), proxy.pose(position, proxy.authoredStance(crouched)));
        World world = new World(movable)
                .atTick(
                        tick,
                        poses::get,
                        each -> each == proxy.entity()
                                ? crouched
                                : !proxy.includes(each) && game.world().isCrouching(each));
        return new VerdictPair(
                verdictOn(proxy, game.resolvedSensor().viewIn(world, turn)),
                verdictOn(proxy, truth.resolvedSensor().viewIn(world, turn)));
    }

    /** Returns the verdict on a part of the proxy that is seen, or else on its first part. */
    private static Verdict verdictOn(TargetProxy proxy, SensorView view) {
        VisionScanner scanner = new VisionScanner();
        return view.targets().stream()
                .filter(part -> proxy.includes(part.entity()))
                .map(part -> scanner.explain(view, part.entity()))
                .max(Comparator.comparing(Verdict::seen))
                .orElseGet(() -> scanner.explain(view, proxy.entity()));
    }
}
