package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.bulk.TargetProxy;
import dev.sightline.analysis.sneak.SneakQuery;
import dev.sightline.engine.EngineSnapshot;
import dev.sightline.replay.Frame;
import dev.sightline.scene.Entity;
import dev.sightline.world.Level;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the targets, agents and sensors of a frame that an analysis can be run on, the likeliest choice first. */
final class AnalysisSubjects {
    private static final int MAX_LISTED = 500;

    record Subject(String id, String name) {}

    private AnalysisSubjects() {}

    /**
     * Lists the sensors' targets, followed by the agents with no sensor in their subtree. A target that is a descendant
     * of an agent is listed as that agent.
     */
    static List<Subject> targets(Frame frame) {
        Level level = frame.level();
        Stream<Integer> sensorTargets = frame.verdicts()
                .map(verdict -> TargetProxy.rootOf(level, verdict.target()))
                .distinct()
                .sorted(Comparator.comparing((Integer entity) -> !frame.agents().contains(entity))
                        .thenComparing(entity -> entity));
        Stream<Integer> agentsWithoutSensors = frame.agents().stream()
                .filter(agent -> level.hierarchy()
                        .subtree(agent)
                        .allMatch(part -> level.entity(part).sensors().isEmpty()));
        return subjects(level, Stream.concat(sensorTargets, agentsWithoutSensors));
    }

    /** The targets of one sensor. */
    static List<Subject> targetsOf(Frame.SensorScan scan) {
        Level level = scan.view().world().level();
        return subjects(
                level, scan.view().targets().stream().map(target -> TargetProxy.rootOf(level, target.entity())));
    }

    /** Lists those who can sneak. A target without an agent, as an imported player usually is, is listed too. */
    static List<Subject> sneakAgents(Frame frame) {
        Level level = frame.level();
        return subjects(
                level,
                Stream.concat(
                                targets(frame).stream().map(subject -> level.indexOf(subject.id())),
                                frame.agents().stream())
                        .filter(entity -> !level.entity(entity).has(Entity.AGENT)
                                || SneakQuery.whyCannotSneak(level, entity).isEmpty()));
    }

    static List<SensorName> sensors(Frame frame) {
        return frame.scans().stream()
                .limit(MAX_LISTED)
                .map(scan -> SensorName.of(frame.level(), scan.view().resolvedSensor()))
                .toList();
    }

    static Optional<Frame.SensorScan> scanOf(SensorName name, Frame frame) {
        return frame.scans().stream()
                .filter(scan -> frame.level().id(scan.observer()).equals(name.observer())
                        && scan.view().sensor().id().equals(name.sensor()))
                .findFirst();
    }

    /** Tests whether a sensor is on a selected entity or on one of its descendants. */
    static Predicate<SensorName> isSelectedIn(EngineSnapshot snapshot) {
        Set<Integer> selected = snapshot.request().selection().subtreesIn(snapshot.level());
        return name -> selected.contains(snapshot.level().indexOf(name.observer()));
    }

    private static List<Subject> subjects(Level level, Stream<Integer> entities) {
        return entities.distinct()
                .limit(MAX_LISTED)
                .map(entity -> new Subject(level.id(entity), level.name(entity)))
                .toList();
    }
}
