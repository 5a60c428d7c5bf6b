package dev.sightline.analysis.problems;

import dev.sightline.analysis.problems.Problem.Code;
import dev.sightline.nav.GridTimeline;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.PartWalker;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.Waypoint;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.SensorView;
import dev.sightline.vision.VisionScanner;
import dev.sightline.world.Body;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the problems of a scene as it is authored. */
public final class ProblemFinder {
    private final Level level;
    private final List<Problem> found = new ArrayList<>();

    private final VisionScanner scanner = new VisionScanner();
    private final SightProblems sightProblems = new SightProblems();

    private ProblemFinder(Level level) {
        this.level = level;
    }

    /**
     * Returns the problems in file order, starting with those of the scene as a whole.
     *
     * @param unreadableMeshes why each mesh file that exists could not be read, by its path in the scene
     */
    public static List<Problem> find(
            Level level, Optional<GridTimeline> navigation, Map<String, String> unreadableMeshes, Progress progress) {
        ProblemFinder problems = new ProblemFinder(level);
        problems.findUnknownFields(level.scene().without(Scene.ENTITIES), Optional.empty());
        for (int i = 0; i < level.size(); i++) {
            progress.report(0.5 * i / level.size());
            problems.findUnknownFields(level.entity(i), Optional.of(level.entity(i)));
            problems.findMissingMesh(level.entity(i), unreadableMeshes);
            problems.findUnknownDestinations(level.entity(i));
            problems.found.addAll(SensorLogProblems.find(level, level.entity(i)));
        }
        problems.found.addAll(TreeProblems.find(level));
        World world = new World(level);
        List<ResolvedSensor> sensors = ResolvedSensor.allIn(level);
        for (int i = 0; i < sensors.size(); i++) {
            progress.report(0.5 + 0.5 * i / sensors.size());
            problems.findSensorProblems(sensors.get(i).viewIn(world));
        }
        navigation.ifPresent(grid -> problems.found.addAll(NavigationProblems.find(level, grid)));
        problems.found.addAll(DoorProblems.find(level, navigation));
        problems.found.addAll(NoiseProblems.find(level));
        problems.found.addAll(LightProblems.find(world));
        problems.found.sort(Comparator.comparingInt(
                problem -> problem.entity().map(level::indexOf).orElse(-1)));
        return List.copyOf(problems.found);
    }

    private void findUnknownFields(Part<?> root, Optional<Entity> entity) {
        PartWalker.forEach(
                root,
                part -> part.unknownFields().stream()
                        .filter(extra -> !extra.isUserDefined())
                        .forEach(extra -> {
                            List<String> known = part.schema().fields().stream()
                                    .map(Field::key)
                                    .filter(key -> !key.equalsIgnoreCase(extra.key()))
                                    .toList();
                            String where = entity.map(own -> part instanceof Entity
                                            ? own.name()
                                            : "The " + part.schema().noun() + " of " + own.name())
                                    .orElse("The " + part.schema().noun());
                            found.add(new Problem(
                                    Code.UNKNOWN_FIELD,
                                    entity.map(Entity::id),
                                    "%s has the unknown field %s, which is kept but has no effect. The nearest known one is \"%s\"."
                                            .formatted(
                                                    where,
                                                    Phrases.quote(extra.key()),
                                                    Phrases.nearest(extra.key(), known)
                                                            .orElseThrow())));
                        }));
    }

    private void findMissingMesh(Entity entity, Map<String, String> unreadable) {
        entity.meshFiles()
                .filter(file -> !level.meshes().containsKey(file))
                .forEach(file -> found.add(
                        unreadable.containsKey(file)
                                ? Problem.about(
                                        entity,
                                        Code.UNREADABLE_MESH,
                                        entity.name() + " has no shape, because its mesh cannot be read. "
                                                + unreadable.get(file))
                                : Problem.about(
                                        entity,
                                        Code.MISSING_MESH,
                                        entity.name() + " has no shape, because its mesh file \"" + file
                                                + "\" was not found. The path is relative to the scene file.")));
    }

    private void findUnknownDestinations(Entity entity) {
        entity.route().stream()
                .flatMap(route -> route.waypoints().stream())
                .flatMap(waypoint -> waypoint.getIfSet(Waypoint.ENTITY).stream())
                .filter(id -> level.indexOf(id) < 0)
                .forEach(id -> found.add(Problem.about(
                        entity,
                        Code.UNKNOWN_TARGET,
                        entity.name() + " is sent to " + Phrases.quote(id)
                                + ", but no entity has that id, so it skips that waypoint.")));
    }

    static String nameOf(SensorView view) {
        return "Sensor " + Phrases.quote(view.sensor().id()) + " of "
                + view.world().level().name(view.resolvedSensor().observer());
    }

    private void findSensorProblems(SensorView view) {
        Entity entity = level.entity(view.resolvedSensor().observer());
        String sensor = nameOf(view);
        for (String id : view.sensor().getIfSet(Sensor.TARGETS).orElse(List.of())) {
            if (level.indexOf(id) < 0) {
                found.add(Problem.about(
                        entity,
                        Code.UNKNOWN_TARGET,
                        sensor + " looks for " + Phrases.quote(id) + ", but no entity has that id."));
            }
        }
        Optional<RuleProblems> ruleProblems =
                view.resolvedSensor().rule().map(rule -> new RuleProblems(view, rule, scanner));
        ruleProblems.ifPresent(rule -> found.addAll(rule.danglingReferences()));
        if (!view.resolvedSensor().isEnabled()) {
            return;
        }
        ruleProblems.ifPresent(rule -> found.addAll(rule.reasonsForNeverSeeing()));
        if (view.sensor()
                .getIfSet(Sensor.TARGETS)
                .orElse(view.sensor().get(Sensor.TARGET_MASK))
                .isEmpty()) {
            found.add(Problem.about(
                    entity,
                    Code.EMPTY_TARGET_MASK,
                    sensor + " looks for nothing. "
                            + (view.sensor().has(Sensor.TARGETS)
                                    ? "Its list under Only targets is empty."
                                    : "Choose a layer under Sees.")));
        }
        found.addAll(sightProblems.find(view));
        for (Body body : view.collidersAroundEye()) {
            // A rule that hits triggers often stands in one, such as a room's, and it does no harm.
            if (view.sensor().isRule() && body.trigger()) {
                continue;
            }
            String effect = view.sensor().method() == Sensor.Method.PRECISE
                    ? "so it sees nothing"
                    : "so its rays ignore that collider, as Unity's do";
            found.add(Problem.about(
                    entity,
                    Code.EYE_INSIDE_COLLIDER,
                    sensor + " has its eye inside " + level.name(body.entity()) + ", " + effect + "."));
        }
    }
}
