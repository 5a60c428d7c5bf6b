package dev.sightline.io.export;

import static java.util.Objects.requireNonNull;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.SkippedItem;
import dev.sightline.nav.NavAgent;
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
    private final Basis worldRotation;
    private final LayerBits layers;
    private final List<SkippedItem> unsupported;

    public TuningSheet(Level level, GameEngine engine) {
        this.level = level;
        this.engine = engine;
        boolean fromModel = level.scene()
                .getIfSet(Scene.SOURCE)
                .filter(source -> source.hasExtension(".obj", ".gltf", ".glb"))
                .isPresent();
        worldRotation = engine.worldRotation(fromModel);
        layers = new LayerBits(level.scene(), engine);
        unsupported = UnsupportedSettings.of(level.scene(), engine, layers);
        header.put("engine", ValueType.Choice.keyword(engine));
        header.put("scene", level.scene().getIfSet(Scene.NAME).orElse(""));
        header.put("units", engine.unit() + ", seconds and degrees");
        header.put("axes", engine.describeAxes(fromModel));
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
            Map<String, Object> row = addRow("layer");
            row.put("name", layer);
            // Godot's editor counts layers from 1.
            row.put("number", layers.bitOf(layer) + (engine == GameEngine.GODOT ? 1L : 0L));
            row.put("mask", layers.mask(List.of(layer)));
        }
    }

    /** The settings that the engine cannot express. */
    public List<SkippedItem> unsupported() {
        return unsupported;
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

    private Map<String, Object> addRow(String table) {
        Map<String, Object> row = new LinkedHashMap<>();
        requireNonNull(tables.get(table)).add(row);
        return row;
    }

    private Map<String, Object> addEntityRow(String table, int entity) {
        Map<String, Object> row = addRow(table);
        row.put("entity", level.id(entity));
        row.put("name", level.name(entity));
        row.put("active", level.isActive(entity));
        row.put("position", toEnginePoint(level.pose(entity).position()));
        row.put(
                "rotation",
                engine.convertRotation(worldRotation.times(level.pose(entity).rotation())));
        return row;
    }

    private Vec3 toEnginePoint(Vec3 world) {
        return engine.convertPoint(worldRotation.toWorld(world));
    }

    private void addSensor(int entity, Sensor sensor) {
        Map<String, Object> row = addEntityRow("sensor", entity);
        row.put("sensor", sensor.id());
        row.put("enabled", sensor.get(Sensor.ENABLED));
        row.put("shape", ValueType.Choice.keyword(sensor.get(Sensor.SHAPE)));
        row.put("method", ValueType.Choice.keyword(sensor.method()));
        row.put(
                engine.chooseTerm("viewRadius", "view_distance", "SightRadius"),
                engine.convertLength(sensor.get(Sensor.DISTANCE)));
        row.put(
                engine.chooseTerm("loseRadius", "lose_distance", "LoseSightRadius"),
                engine.convertLength(sensor.find(Sensor.LOSE_DISTANCE).orElse(sensor.get(Sensor.DISTANCE))));
        double width = horizontalAngle(sensor);
        row.put(engine.chooseTerm("viewAngle", "view_angle", "FullAngleDegrees"), width);
        row.put(engine.chooseTerm("halfAngle", "half_angle", "PeripheralVisionAngleDegrees"), width / 2);
        if (sensor.is(Sensor.VolumeType.FRUSTUM)) {
            row.put(engine.chooseTerm("fieldOfView", "fov", "VerticalFOV"), sensor.get(Sensor.FOV));
            row.put(engine.chooseTerm("aspect", "aspect", "AspectRatio"), sensor.get(Sensor.ASPECT));
            row.put("aspectMode", ValueType.Choice.keyword(sensor.get(Sensor.ASPECT_MODE)));
        } else if (sensor.is(Sensor.VolumeType.SECTOR)) {
            row.put(
                    engine.chooseTerm("halfHeight", "half_height", "HalfHeight"),
                    engine.convertLength(sensor.get(Sensor.HALF_HEIGHT)));
        }
        row.put("eye", toEnginePoint(level.pose(entity).transformPoint(sensor.get(Sensor.EYE_OFFSET))));
        row.put("eyeOffset", engine.convertPoint(sensor.get(Sensor.EYE_OFFSET)));
        row.put("eyeRotation", engine.convertRotation(Basis.ofEuler(sensor.get(Sensor.EYE_ROTATION))));
        row.put(
                engine.chooseTerm("targetMask", "target_mask", "TargetMask"),
                layers.mask(sensor.get(Sensor.TARGET_MASK)));
        row.put(
                engine.chooseTerm("obstacleMask", "collision_mask", "BlockMask"),
                layers.mask(sensor.get(Sensor.BLOCK_MASK)));
        sensor.find(Sensor.TARGETS)
                .ifPresent(ids ->
                        row.put("targets", ids.stream().map(level::nameOf).toList()));
        row.put("interval", sensor.get(Sensor.INTERVAL));
        for (Field<Sensor, ?> field : List.of(
                Sensor.TRIGGERS, Sensor.MIN_VISIBLE, Sensor.REQUIRE_INSIDE, Sensor.MAX_CANDIDATES, Sensor.PHASE)) {
            sensor.find(field)
                    .filter(value -> field.appliesTo(sensor) && UnsupportedSettings.isNonDefault(sensor, field))
                    .ifPresent(value -> row.put(field.key(), value));
        }
        if (sensor.get(Sensor.SWEEP) > 0) {
            List.of(Sensor.SWEEP, Sensor.SWEEP_PERIOD).forEach(field -> row.put(field.key(), sensor.get(field)));
        }
        Entity owner =
                level.entity(sensor.find(Sensor.OWNER).map(level::indexOf).orElse(entity));
        if (owner.hasBrain()) {
            Awareness awareness = owner.getIfSet(Entity.AWARENESS).orElse(Awareness.SCHEMA.blank());
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF)
                    .forEach(field -> row.put(field.key(), sensor.get(field)));
            List.of(Awareness.SUSPICIOUS_AT, Awareness.ALERT_AT, Awareness.DRAIN)
                    .forEach(field -> row.put(field.key(), awareness.get(field)));
            row.put(engine.chooseTerm("memory", "memory", "MaxAge"), awareness.get(Awareness.MEMORY));
        }
    }

    /** The full horizontal angle in degrees. For a frustum it is derived from the FOV and the aspect ratio. */
    static double horizontalAngle(Sensor sensor) {
        return Volume.of(sensor).horizontalAngle();
    }

    private void addAgent(int entity, Agent agent) {
        Map<String, Object> row = addEntityRow("agent", entity);
        row.put(engine.chooseTerm("speed", "max_speed", "MaxWalkSpeed"), engine.convertLength(agent.get(Agent.SPEED)));
        row.put(engine.chooseTerm("angularSpeed", "turn_speed", "RotationRate"), agent.get(Agent.TURN_SPEED));
        row.put(
                engine.chooseTerm("radius", "radius", "AgentRadius"),
                engine.convertLength(NavAgent.of(level, entity).radius()));
        agent.getIfSet(Agent.ROUTE).ifPresent(route -> {
            row.put("patrolMode", ValueType.Choice.keyword(route.get(Route.MODE)));
            row.put(
                    "patrolPoints",
                    route.waypoints().stream().map(this::waypointRow).toList());
        });
    }

    private Map<String, Object> waypointRow(Waypoint waypoint) {
        Map<String, Object> row = new LinkedHashMap<>();
        Optional<Integer> goal =
                waypoint.getIfSet(Waypoint.ENTITY).map(level::indexOf).filter(entity -> entity >= 0);
        goal.map(entity -> level.pose(entity).position())
                .or(() -> waypoint.getIfSet(Waypoint.POSITION))
                .ifPresent(position -> row.put("position", toEnginePoint(position)));
        waypoint.getIfSet(Waypoint.ENTITY).ifPresent(id -> row.put("goal", level.nameOf(id)));
        row.put("wait", waypoint.get(Waypoint.WAIT));
        waypoint.getIfSet(Waypoint.LOOK)
                .ifPresent(yaw -> row.put("lookYaw", engine.convertYaw(worldRotation.times(Basis.ofYaw(yaw)))));
        if (waypoint.get(Waypoint.CROUCH)) {
            row.put("crouch", true);
        }
        return row;
    }
}
