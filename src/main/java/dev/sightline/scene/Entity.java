package dev.sightline.scene;

import dev.sightline.geometry.Vec3;
import dev.sightline.scene.ValueType.TextKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A thing in the scene: a transform, and optionally a collider, sensors and an agent. */
public final class Entity extends Part<Entity> {
    /** Whom a hiding place conceals. */
    public enum Conceals {
        ALWAYS,
        CROUCHING
    }

    public static final Schema<Entity> SCHEMA = new Schema<>("entity", Entity::new);
    public static final Field<Entity, String> ID =
            SCHEMA.text("id", "Id", TextKind.PLAIN).required().tooltip("Unique in the scene.");
    public static final Field<Entity, String> NAME =
            SCHEMA.text("name", "Name", TextKind.PLAIN).tooltip("Shown in the outliner and in explanations.");
    public static final Field<Entity, String> PARENT =
            SCHEMA.text("parent", "Parent", TextKind.ENTITY).tooltip("The entity that carries this one.");
    public static final Field<Entity, String> LAYER = SCHEMA.text("layer", "Layer", TextKind.LAYER)
            .tooltip("Masks choose by layer. It is not inherited from the parent.");
    public static final Field<Entity, Boolean> ACTIVE = SCHEMA.flag("active", "Active")
            .orElse(true)
            .tooltip("An inactive entity and its descendants take no part in anything.");
    public static final Field<Entity, Long> APPEAR_AT = SCHEMA.integer("appearAt", "Appears at", Range.TICK)
            .tooltip(
                    "The tick on which it appears, as a building does or a door that shuts. Left empty, it is there from the start.");
    public static final Field<Entity, Long> VANISH_AT = SCHEMA.integer("vanishAt", "Vanishes at", Range.TICK)
            .tooltip("The tick on which it vanishes, as a door that opens. If it appears later, it comes back then.");
    public static final Field<Entity, Vec3> POSITION = SCHEMA.vector3("position", "Position", Range.COORDINATE)
            .local()
            .orElse(Vec3.ZERO)
            .tooltip("Metres from the parent.");
    public static final Field<Entity, Vec3> ROTATION = SCHEMA.vector3("rotation", "Rotation", Range.ANGLE)
            .orElse(Vec3.ZERO)
            .tooltip("Degrees, as in Unity: X pitches down, Y turns right, Z rolls.");
    public static final Field<Entity, Vec3> SCALE = SCHEMA.vector3(
                    "scale", "Scale", Range.from(-1e6, 1e6, "").shownAs("×"))
            .orElse(Vec3.ONE)
            .tooltip("Scales the collider and the eye's offset, never a sensor's distance.");
    public static final Field<Entity, List<Vec3>> SIGHT_POINTS = SCHEMA.field(
                    "sightPoints", "Sight points", ValueType.ListOf.of(new ValueType.Vector3(Range.COORDINATE)))
            .orElse(List.of())
            .tooltip("Local points that the points method aims at. With none, it aims at the collider's centre.");
    public static final Field<Entity, Collider> COLLIDER = SCHEMA.part("collider", "Collider", Collider.SCHEMA)
            .tooltip("Only an entity with a collider is seen, blocks sight or covers cells.");
    public static final Field<Entity, List<Sensor>> SENSORS =
            SCHEMA.parts("sensors", "Sensors", Sensor.SCHEMA).tooltip("What this entity sees with.");
    public static final Field<Entity, Agent> AGENT =
            SCHEMA.part("agent", "Agent", Agent.SCHEMA).tooltip("Lets this entity walk.");

    public static final Field<Entity, Awareness> AWARENESS = SCHEMA.part("awareness", "Awareness", Awareness.SCHEMA)
            .tooltip("Makes it notice targets over time, through the sensors that it owns.");
    public static final Field<Entity, BehaviourNode> BEHAVIOUR =
            SCHEMA.part("behaviour", "Behaviour", BehaviourNode.SCHEMA).tooltip("The tree that decides what it does.");

    public static final Field<Entity, Hearing> HEARING =
            SCHEMA.part("hearing", "Hearing", Hearing.SCHEMA).since(2).tooltip("Lets this entity hear noises.");
    public static final Field<Entity, List<ScheduledNoise>> NOISES = SCHEMA.parts(
                    "noises", "Noises", ScheduledNoise.SCHEMA)
            .since(2)
            .tooltip("The noises that it makes, each on one tick.");
    public static final Field<Entity, Light> LIGHT =
            SCHEMA.part("light", "Light", Light.SCHEMA).since(2).tooltip("Makes this entity a lamp.");
    public static final Field<Entity, Conceals> CONCEALS = SCHEMA.choice("conceals", "Conceals", Conceals.class)
            .since(2)
            .tooltip(
                    "Its trigger collider hides whoever is inside: always, as a locker does, or while crouching, as grass does.");
    public static final Field<Entity, Door> DOOR = SCHEMA.part("door", "Door", Door.SCHEMA)
            .since(2)
            .tooltip("Makes this entity open while certain agents are near.");
    public static final Field<Entity, NavLink> NAV_LINK = SCHEMA.part("navLink", "Link", NavLink.SCHEMA)
            .since(2)
            .tooltip("A jump, a drop or a ladder between two floors.");
    public static final Field<Entity, NavObstacle> NAV_OBSTACLE = SCHEMA.part(
                    "navObstacle", "Path obstacle", NavObstacle.SCHEMA)
            .since(2)
            .tooltip("A shape that paths go round, and that blocks no sight.");
    public static final Field<Entity, NavMesh> NAV_MESH = SCHEMA.part("navMesh", "Navmesh", NavMesh.SCHEMA)
            .since(2)
            .tooltip("The floor that a game has baked for one type of agent.");

    public static final Field<Entity, List<SensorLog>> SENSOR_LOGS = SCHEMA.parts(
                    "sensorLogs", "Sensor logs", SensorLog.SCHEMA)
            .since(2)
            .tooltip("What a linked game said about its sensors.");

    private Entity(FieldValues values) {
        super(values);
    }

    public static Entity of(String id) {
        return SCHEMA.blank().with(ID, id);
    }

    @Override
    public Schema<Entity> schema() {
        return SCHEMA;
    }

    /** A root's position is in the world, so no scale can bring it within the limit. */
    @Override
    public Optional<ValidationError> conflict() {
        return has(PARENT)
                ? Optional.empty()
                : new ValueType.Vector3(Range.COORDINATE)
                        .validate(get(POSITION))
                        .map(rule -> new ValidationError(POSITION, "without a \"parent\", \"position\" " + rule));
    }

    public String id() {
        return get(ID);
    }

    public String name() {
        return getIfSet(NAME).orElse(id());
    }

    public List<Sensor> sensors() {
        return get(SENSORS);
    }

    /** The settings of its meters, which are the defaults if it has none of its own. */
    public Awareness awareness() {
        return getIfSet(AWARENESS).orElse(Awareness.SCHEMA.blank());
    }

    public Optional<Route> route() {
        return getIfSet(AGENT).flatMap(agent -> agent.getIfSet(Agent.ROUTE));
    }

    /** The paths of the mesh files that its collider and its navmesh refer to. */
    public Stream<String> meshFiles() {
        return Stream.concat(
                getIfSet(COLLIDER).flatMap(Collider::meshFile).stream(),
                getIfSet(NAV_MESH).map(navMesh -> navMesh.get(NavMesh.FILE)).stream());
    }

    public boolean isTimed() {
        return has(APPEAR_AT) || has(VANISH_AT);
    }

    /**
     * Whether the entity is present on a tick, going by its own appear and vanish ticks and ignoring its ancestors.
     * Once both ticks have passed, the later one decides.
     */
    public boolean isPresentOn(long tick) {
        long appears = getIfSet(APPEAR_AT).orElse(0L);
        long vanishes = getIfSet(VANISH_AT).orElse(Long.MAX_VALUE);
        return vanishes < appears ? tick < vanishes || tick >= appears : tick >= appears && tick < vanishes;
    }

    /** Whether it keeps awareness meters. An entity with a behaviour does, even if it has no awareness settings. */
    public boolean hasBrain() {
        return has(AWARENESS) || has(BEHAVIOUR);
    }

    /** A quick test, which is true only if the other entity is a copy of this one that has at most been moved, turned or scaled. */
    public boolean isOnlyMovedIn(Entity edited) {
        return sharesAllBut(edited, slot -> slot == POSITION.slot || slot == ROTATION.slot || slot == SCALE.slot);
    }
}
