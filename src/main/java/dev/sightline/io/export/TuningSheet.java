package dev.sightline.io.export;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.Skipped;
import dev.sightline.nav.Traveller;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Phrases;
import dev.sightline.vision.Volume;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scene's tuned values as tables of sensors, agents and layers, in one engine's axes, units and names. A value is a
 * string, a number, a boolean, a vector, a list of strings or a list of rows.
 */
public final class TuningSheet {
    private final GameEngine engine;
    final Map<String, Object> header = new LinkedHashMap<>();
    /** The tables, keyed by the singular name of their rows, such as "sensor". */
    final Map<String, List<Map<String, Object>>> tables = new LinkedHashMap<>();

    private final Level level;
    private final Basis turn;
    private final LayerBits layers;
    private final List<Skipped> lost;

    public TuningSheet(Level level, GameEngine engine) {
        this.level = level;
        this.engine = engine;
        boolean fromModel = level.scene()
                .written(Scene.SOURCE)
                .filter(source -> source.endsIn(".obj", ".gltf", ".glb"))
                .isPresent();
        turn = engine.turnFor(fromModel);
        layers = new LayerBits(level.scene(), engine);
        lost = Losses.of(level.scene(), engine, layers);
        header.put("engine", ValueType.Choice.keyword(engine));
        header.put("scene", level.scene().written(Scene.NAME).orElse(""));
        header.put("units", engine.unit() + ", seconds and degrees");
        header.put("axes", engine.axes(fromModel));
        for (String table : List.of("sensor", "agent", "layer")) {
            tables.put(table, new ArrayList<>());
        }
        for (int i = 0; i < level.size(); i++) {
            for (Sensor sensor : level.entity(i).sensors()) {
                addSensor(i, sensor);
            }
            if (level.entity(i).has(Entity.AGENT)) {
                addAgent(i, level.entity(i).get(Entity.AGENT));
            }
        }
        for (String layer : level.scene().layers()) {
            Map<String, Object> row = row("layer");
            row.put("name", layer);
            // Godot's editor counts layers from 1.
            row.put("number", layers.bitOf(layer) + (engine == GameEngine.GODOT ? 1L : 0L));
            row.put("mask", layers.mask(List.of(layer)));
        }
    }

    /** The settings that the engine cannot express. */
    public List<Skipped> lost() {
        return lost;
    }

    public GameEngine engine() {
        return engine;
    }

    public String summary() {
        return Phrases.count(count("sensor"), "sensor") + " and " + Phrases.count(count("agent"), "agent");
    }

    public int count(String table) {
        return tables.getOrDefault(table, List.of()).size();
    }

    private Map<String, Object> row(String table) {
        Map<String, Object> row = new LinkedHashMap<>();
        requireNonNull(tables.get(table)).add(row);
        return row;
    }

    private Map<String, Object> entityRow(String table, int entity) {
        Map<String, Object> row = row(table);
        row.put("entity", level.id(entity));
        row.put("name", level.name(entity));
        row.put("active", level.isActive(entity));
        row.put("position", point(level.pose(entity).position()));
        row.put("rotation", engine.rotation(turn.times(level.pose(entity).rotation())));
        return row;
    }

    private Vec3 point(Vec3 world) {
        return engine.point(turn.toWorld(world));
    }

    private void addSensor(int entity, Sensor sensor) {
        Map<String, Object> row = entityRow("sensor", entity);
        row.put("sensor", sensor.id());
        row.put("enabled", sensor.get(Sensor.ENABLED));
        row.put("shape", ValueType.Choice.keyword(sensor.get(Sensor.SHAPE)));
        row.put("method", ValueType.Choice.keyword(sensor.method()));
        row.put(engine.term("viewRadius", "view_distance", "SightRadius"), engine.length(sensor.get(Sensor.DISTANCE)));
        row.put(
                engine.term("loseRadius", "lose_distance", "LoseSightRadius"),
                engine.length(sensor.find(Sensor.LOSE_DISTANCE).orElse(sensor.get(Sensor.DISTANCE))));
        double width = horizontalAngle(sensor);
        row.put(engine.term("viewAngle", "view_angle", "FullAngleDegrees"), width);
        row.put(engine.term("halfAngle", "half_angle", "PeripheralVisionAngleDegrees"), width / 2);
        if (sensor.is(Sensor.Form.FRUSTUM)) {
            row.put(engine.term("fieldOfView", "fov", "VerticalFOV"), sensor.get(Sensor.FOV));
            row.put(engine.term("aspect", "aspect", "AspectRatio"), sensor.get(Sensor.ASPECT));
            row.put("aspectMode", ValueType.Choice.keyword(sensor.get(Sensor.ASPECT_MODE)));
        } else if (sensor.is(Sensor.Form.SECTOR)) {
            row.put(
                    engine.term("halfHeight", "half_height", "HalfHeight"),
                    engine.length(sensor.get(Sensor.HALF_HEIGHT)));
        }
        row.put("eye", point(level.pose(entity).point(sensor.get(Sensor.EYE_OFFSET))));
        row.put("eyeOffset", engine.point(sensor.get(Sensor.EYE_OFFSET)));
        row.put("eyeRotation", engine.rotation(Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION))));
        row.put(engine.term("targetMask", "target_mask", "TargetMask"), layers.mask(sensor.get(Sensor.TARGET_MASK)));
        row.put(engine.term("obstacleMask", "collision_mask", "BlockMask"), layers.mask(sensor.get(Sensor.BLOCK_MASK)));
        sensor.find(Sensor.TARGETS)
                .ifPresent(ids ->
                        row.put("targets", ids.stream().map(level::nameOf).toList()));
        row.put("interval", sensor.get(Sensor.INTERVAL));
        for (Field<Sensor, ?> field : List.of(
                Sensor.TRIGGERS, Sensor.MIN_VISIBLE, Sensor.REQUIRE_INSIDE, Sensor.MAX_CANDIDATES, Sensor.PHASE)) {
            sensor.find(field)
                    .filter(value -> field.appliesTo(sensor) && Losses.isSet(sensor, field))
                    .ifPresent(value -> row.put(field.key(), value));
        }
        if (sensor.get(Sensor.SWEEP) > 0) {
            List.of(Sensor.SWEEP, Sensor.SWEEP_PERIOD).forEach(field -> row.put(field.key(), sensor.get(field)));
        }
        Entity owner =
                level.entity(sensor.find(Sensor.OWNER).map(level::indexOf).orElse(entity));
        if (owner.hasMind()) {
            Awareness awareness = owner.written(Entity.AWARENESS).orElse(Awareness.SCHEMA.blank());
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF)
                    .forEach(field -> row.put(field.key(), sensor.get(field)));
            List.of(Awareness.SUSPICIOUS_AT, Awareness.ALERT_AT, Awareness.DRAIN)
                    .forEach(field -> row.put(field.key(), awareness.get(field)));
            row.put(engine.term("memory", "memory", "MaxAge"), awareness.get(Awareness.MEMORY));
        }
    }

    /** The full horizontal angle in degrees. For a frustum it is derived from the FOV and the aspect ratio. */
    static double horizontalAngle(Sensor sensor) {
        return Volume.of(sensor).horizontalAngle();
    }

    private void addAgent(int entity, Agent agent) {
        Map<String, Object> row = entityRow("agent", entity);
        row.put(engine.term("speed", "max_speed", "MaxWalkSpeed"), engine.length(agent.get(Agent.SPEED)));
        row.put(engine.term("angularSpeed", "turn_speed", "RotationRate"), agent.get(Agent.TURN_SPEED));
        row.put(
                engine.term("radius", "radius", "AgentRadius"),
                engine.length(Traveller.of(level, entity).radius()));
        agent.written(Agent.ROUTE).ifPresent(route -> {
            row.put("patrolMode", ValueType.Choice.keyword(route.get(Route.MODE)));
            row.put("patrolPoints", route.waypoints().stream().map(this::stop).toList());
        });
    }

    private Map<String, Object> stop(Waypoint waypoint) {
        Map<String, Object> row = new LinkedHashMap<>();
        Optional<Integer> goal =
                waypoint.written(Waypoint.ENTITY).map(level::indexOf).filter(entity -> entity >= 0);
        goal.map(entity -> level.pose(entity).position())
                .or(() -> waypoint.written(Waypoint.POSITION))
                .ifPresent(position -> row.put("position", point(position)));
        waypoint.written(Waypoint.ENTITY).ifPresent(id -> row.put("goal", level.nameOf(id)));
        row.put("wait", waypoint.get(Waypoint.WAIT));
        waypoint.written(Waypoint.LOOK).ifPresent(yaw -> row.put("lookYaw", engine.yaw(turn.times(Basis.ofYaw(yaw)))));
        if (waypoint.get(Waypoint.CROUCH)) {
            row.put("crouch", true);
        }
        return row;
    }
}
