package dev.sightline.io.export;

import dev.sightline.geometry.Basis;
import dev.sightline.geometry.Vec3;
import dev.sightline.io.SkippedItem;
import dev.sightline.nav.NavAgent;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Awareness;
import dev.sightline.scene.Collider;
import dev.sightline.scene.Entity;
import dev.sightline.scene.Field;
import dev.sightline.scene.ImportSource;
import dev.sightline.scene.RecordedInput;
import dev.sightline.scene.Route;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.scene.Waypoint;
import dev.sightline.text.Phrases;
import dev.sightline.vision.ResolvedSensor;
import dev.sightline.vision.Volume;
import dev.sightline.world.Level;
import dev.sightline.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A scene's tuned values as tables of sensors, agents, layers, trigger volumes and the {@link StealthTables}, in one
 * engine's axes, units and names. A value is a string, a number, a boolean, a vector, a list of strings or a list of
 * rows.
 */
public final class TuningSheet {
    private final GameEngine engine;
    final Map<String, Object> header = new LinkedHashMap<>();
    /** The tables, keyed by the singular name of their rows, such as "sensor". */
    final Map<String, List<Map<String, Object>>> tables = new LinkedHashMap<>();

    private final Level level;
    private final World world;
    private final Set<Integer> triggerVolumes = new TreeSet<>();
    private final Basis worldRotation;
    private final LayerBits layers;
    private final boolean hasHidingPlaces;
    private final List<SkippedItem> unsupported;

    public TuningSheet(Level level, GameEngine engine) {
        this.level = level;
        this.engine = engine;
        world = new World(level).withOpenDoors(Set.of());
        boolean fromModel = level.scene()
                .getIfSet(Scene.SOURCE)
                .filter(source -> source.hasExtension(".fbx", ".obj", ".gltf", ".glb"))
                .isPresent();
        worldRotation = engine.worldRotation(fromModel);
        layers = new LayerBits(level.scene(), engine);
        hasHidingPlaces = level.scene().entities().stream().anyMatch(entity -> entity.has(Entity.CONCEALS));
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
        triggerVolumes.forEach(this::addTriggerVolume);
        new StealthTables(this, level, layers).addAll();
        for (String layer : level.scene().layers()) {
            Map<String, Object> row = addRow("layer");
            row.put("name", layer);
            // Godot's editor counts layers from 1.
            row.put("number", layers.bitOf(layer) + (engine == GameEngine.GODOT ? 1L : 0L));
            row.put("mask", layers.bitsOf(layer));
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
        List<String> counts = Stream.concat(
                        Stream.of("sensor", "agent"),
                        StealthTables.NAMES.stream().filter(table -> count(table) > 0))
                .map(table -> Phrases.count(count(table), table.replace("Place", " place")))
                .toList();
        return String.join(", ", counts.subList(0, counts.size() - 1)) + " and " + counts.get(counts.size() - 1);
    }

    public int count(String table) {
        return tables.getOrDefault(table, List.of()).size();
    }

    private Map<String, Object> addRow(String table) {
        Map<String, Object> row = new LinkedHashMap<>();
        tables.computeIfAbsent(table, first -> new ArrayList<>()).add(row);
        return row;
    }

    Map<String, Object> addEntityRow(String table, int entity) {
        Map<String, Object> row = addRow(table);
        row.put("entity", level.id(entity));
        row.put("name", level.name(entity));
        row.put("active", level.isActive(entity));
        row.put("position", toGamePosition(level.pose(entity).position()));
        row.put(
                "rotation",
                engine.convertRotation(worldRotation.times(level.pose(entity).rotation())));
        // The rotation alone does not say on which side a mirrored entity's local offsets lie.
        if (level.pose(entity).isMirrored()) {
            row.put("worldScale", engine.convertAxes(level.pose(entity).signedScale()));
        }
        return row;
    }

    private Vec3 toGamePosition(Vec3 position) {
        return toEnginePoint(position.plus(ImportSource.originOf(level.scene())));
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
        if (Sensor.DISTANCE.appliesTo(sensor)) {
            row.put(
                    engine.chooseTerm("viewRadius", "view_distance", "SightRadius"),
                    engine.convertLength(sensor.get(Sensor.DISTANCE)));
            row.put(
                    engine.chooseTerm("loseRadius", "lose_distance", "LoseSightRadius"),
                    engine.convertLength(sensor.find(Sensor.LOSE_DISTANCE).orElse(sensor.get(Sensor.DISTANCE))));
        }
        double width = horizontalAngle(sensor);
        row.put(engine.chooseTerm("viewAngle", "view_angle", "FullAngleDegrees"), width);
        row.put(engine.chooseTerm("halfAngle", "half_angle", "PeripheralVisionAngleDegrees"), width / 2);
        if (sensor.is(Sensor.VolumeType.FRUSTUM)) {
            row.put(engine.chooseTerm("fieldOfView", "fov", "VerticalFOV"), sensor.get(Sensor.FOV));
            row.put(engine.chooseTerm("aspect", "aspect", "AspectRatio"), sensor.get(Sensor.ASPECT));
            row.put("aspectMode", ValueType.Choice.keyword(sensor.get(Sensor.ASPECT_MODE)));
        }
        sensor.find(Sensor.HALF_HEIGHT)
                .filter(height -> Sensor.HALF_HEIGHT.appliesTo(sensor))
                .ifPresent(height -> row.put(
                        engine.chooseTerm("halfHeight", "half_height", "HalfHeight"), engine.convertLength(height)));
        row.put(
                "eye",
                toEnginePoint(
                        ResolvedSensor.of(level, entity, sensor).viewIn(world).eye()));
        Vec3 eyeOffset = sensor.get(Sensor.EYE_OFFSET);
        boolean isInWorldAxes = sensor.isRule() && sensor.get(Sensor.EYE_SPACE) == Sensor.OffsetSpace.WORLD;
        row.put("eyeOffset", isInWorldAxes ? toEnginePoint(eyeOffset) : engine.convertPoint(eyeOffset));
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
        addRuleParts(row, sensor);
        if (Sensor.DARK_SIGHT.appliesTo(sensor) && UnsupportedSettings.isNonDefault(sensor, Sensor.DARK_SIGHT)) {
            row.put(Sensor.DARK_SIGHT.key(), sensor.get(Sensor.DARK_SIGHT));
        }
        if (hasHidingPlaces || UnsupportedSettings.isNonDefault(sensor, Sensor.REVEAL_WITHIN)) {
            row.put(Sensor.REVEAL_WITHIN.key(), engine.convertLength(sensor.get(Sensor.REVEAL_WITHIN)));
        }
        if (sensor.get(Sensor.SWEEP) > 0) {
            List.of(Sensor.SWEEP, Sensor.SWEEP_PERIOD).forEach(field -> row.put(field.key(), sensor.get(field)));
        }
        Entity owner =
                level.entity(sensor.find(Sensor.OWNER).map(level::indexOf).orElse(entity));
        if (owner.hasBrain()) {
            Awareness awareness = owner.awareness();
            List.of(Sensor.GAIN, Sensor.GAIN_FAR, Sensor.GAIN_EDGE, Sensor.FALLOFF)
                    .forEach(field -> row.put(field.key(), sensor.get(field)));
            List.of(Awareness.SUSPICIOUS_AT, Awareness.ALERT_AT, Awareness.DRAIN)
                    .forEach(field -> row.put(field.key(), awareness.get(field)));
            row.put(
                    engine.chooseTerm("memory", "memory", "MaxAge"),
                    engine.convertLimit(awareness.get(Awareness.MEMORY)));
        }
    }

    /** Adds each part of a rule that has an effect, under its key in the scene file. */
    private void addRuleParts(Map<String, Object> row, Sensor sensor) {
        for (Field<Sensor, ?> field : Sensor.ruleFields()) {
            sensor.find(field)
                    .filter(value -> field.appliesTo(sensor))
                    .ifPresent(value -> row.put(field.key(), convertRulePart(value)));
        }
        if (row.containsKey(Sensor.TRIGGER_VOLUMES.key())) {
            sensor.get(Sensor.TRIGGER_VOLUMES).stream()
                    .map(level::indexOf)
                    .filter(entity -> entity >= 0 && level.entity(entity).has(Entity.COLLIDER))
                    .forEach(triggerVolumes::add);
        }
    }

    /** In a rule, every real number is a length, the one vector is in the world's axes, and text is an entity's id. */
    private Object convertRulePart(Object value) {
        if (value instanceof Double metres) {
            return engine.convertLength(metres);
        } else if (value instanceof Vec3 offset) {
            return toEnginePoint(offset);
        } else if (value instanceof Enum<?> option) {
            return ValueType.Choice.keyword(option);
        } else if (value instanceof String id) {
            return level.nameOf(id);
        } else if (value instanceof List<?> ids) {
            return ids.stream().map(this::convertRulePart).toList();
        }
        return value;
    }

    private void addTriggerVolume(int entity) {
        addCollider(addEntityRow("triggerVolume", entity), entity);
    }

    /** The collider's values are its own, before the entity's scale, as an engine's inspector shows them. */
    void addCollider(Map<String, Object> row, int entity) {
        Collider collider = level.entity(entity).get(Entity.COLLIDER);
        row.put("collider", ValueType.Choice.keyword(collider.get(Collider.TYPE)));
        row.put("localScale", engine.convertAxes(level.entity(entity).get(Entity.SCALE)));
        row.put("center", engine.convertPoint(collider.get(Collider.CENTER)));
        if (collider.is(Collider.Type.BOX)) {
            row.put("size", engine.convertPoint(collider.get(Collider.SIZE)).abs());
        }
        Stream.of(Collider.RADIUS, Collider.HEIGHT)
                .filter(field -> field.appliesTo(collider))
                .forEach(field -> row.put(field.key(), engine.convertLength(collider.get(field))));
        if (collider.is(Collider.Type.CAPSULE)) {
            row.put(
                    "direction",
                    switch (collider.get(Collider.AXIS)) {
                        case X -> engine.chooseTerm("x", "x", "y");
                        case Y -> engine.chooseTerm("y", "y", "z");
                        case Z -> engine.chooseTerm("z", "z", "x");
                    });
        }
        collider.meshFile().ifPresent(file -> row.put("file", file));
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
        agent.getIfSet(Agent.HEIGHT)
                .ifPresent(height ->
                        row.put(engine.chooseTerm("height", "height", "AgentHeight"), engine.convertLength(height)));
        agent.getIfSet(Agent.BASE_OFFSET).ifPresent(offset -> row.put("baseOffset", engine.convertLength(offset)));
        agent.getIfSet(Agent.TYPE).ifPresent(type -> row.put("agentType", type));
        addNoiseSettings(row, agent);
        agent.getIfSet(Agent.ROUTE).ifPresent(route -> {
            row.put("patrolMode", ValueType.Choice.keyword(route.get(Route.MODE)));
            row.put(
                    "patrolPoints",
                    route.waypoints().stream().map(this::waypointRow).toList());
        });
    }

    /** Running and throwing have defaults, which are given only for an agent that is set up or recorded to do so. */
    private void addNoiseSettings(Map<String, Object> row, Agent agent) {
        if (agent.get(Agent.FOOTSTEPS) > 0) {
            row.put(Agent.FOOTSTEPS.key(), engine.convertLength(agent.get(Agent.FOOTSTEPS)));
        }
        List<RecordedInput> recording = agent.get(Agent.RECORDING);
        if (agent.has(Agent.RUN_SPEED) || recording.stream().anyMatch(input -> input.get(RecordedInput.RUN))) {
            row.put("runningSpeed", engine.convertLength(agent.get(Agent.SPEED) * agent.get(Agent.RUN_SPEED)));
        }
        if (agent.has(Agent.THROW_DISTANCE)
                || agent.has(Agent.STONE_NOISE)
                || recording.stream().anyMatch(input -> input.has(RecordedInput.THROW))) {
            List.of(Agent.THROW_DISTANCE, Agent.STONE_NOISE)
                    .forEach(field -> row.put(field.key(), engine.convertLength(agent.get(field))));
        }
    }

    private Map<String, Object> waypointRow(Waypoint waypoint) {
        Map<String, Object> row = new LinkedHashMap<>();
        Optional<Integer> goal =
                waypoint.getIfSet(Waypoint.ENTITY).map(level::indexOf).filter(entity -> entity >= 0);
        goal.map(entity -> level.pose(entity).position())
                .or(() -> waypoint.getIfSet(Waypoint.POSITION))
                .ifPresent(position -> row.put("position", toGamePosition(position)));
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
