package dev.sightline.ui.analysis;

import dev.sightline.analysis.bulk.Figure;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.sneak.Mission;
import dev.sightline.replay.Frame;
import dev.sightline.ui.model.Picture;
import dev.sightline.world.Level;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the targets, agents and sensors of a frame that an analysis can be run on, the likeliest choice first. */
final class Cast {
    private static final int MOST_LISTED = 500;

    record Member(String id, String name) {}

    private Cast() {}

    /**
     * Lists the sensors' targets, followed by the agents with no sensor in their subtree. A target that is a descendant
     * of an agent is listed as that agent.
     */
    static List<Member> targets(Frame frame) {
        Level level = frame.level();
        Stream<Integer> sought = frame.verdicts()
                .map(verdict -> Figure.wholeOf(level, verdict.target()))
                .distinct()
                .sorted(Comparator.comparing((Integer entity) -> !frame.agents().contains(entity))
                        .thenComparing(entity -> entity));
        Stream<Integer> unarmed = frame.agents().stream()
                .filter(agent -> level.hierarchy()
                        .family(agent)
                        .allMatch(part -> level.entity(part).sensors().isEmpty()));
        return members(level, Stream.concat(sought, unarmed));
    }

    /** The targets of one sensor. */
    static List<Member> targetsOf(Frame.Look look) {
        Level level = look.view().world().level();
        return members(level, look.view().targets().stream().map(target -> Figure.wholeOf(level, target.entity())));
    }

    static List<Member> sneakers(Frame frame) {
        Level level = frame.level();
        return members(
                level,
                Stream.concat(
                                targets(frame).stream().map(member -> level.indexOf(member.id())),
                                frame.agents().stream())
                        .filter(entity -> Mission.obstacleFor(level, entity).isEmpty()));
    }

    static List<SensorName> sensors(Frame frame) {
        return frame.looks().stream()
                .limit(MOST_LISTED)
                .map(look -> SensorName.of(frame.level(), look.view().watcher()))
                .toList();
    }

    static Optional<Frame.Look> lookOf(SensorName name, Frame frame) {
        return frame.looks().stream()
                .filter(look -> frame.level().id(look.observer()).equals(name.observer())
                        && look.view().sensor().id().equals(name.sensor()))
                .findFirst();
    }

    /** Tests whether a sensor is on a selected entity or on one of its descendants. */
    static Predicate<SensorName> isSelectedIn(Picture picture) {
        Set<Integer> selected = picture.request().focus().familiesIn(picture.level());
        return name -> selected.contains(picture.level().indexOf(name.observer()));
    }

    private static List<Member> members(Level level, Stream<Integer> entities) {
        return entities.distinct()
                .limit(MOST_LISTED)
                .map(entity -> new Member(level.id(entity), level.name(entity)))
                .toList();
    }
}
