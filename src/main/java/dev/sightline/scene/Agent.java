package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The component that lets an entity walk: its speeds, its size on the grid, and its route, recording or log. */
public final class Agent extends Part<Agent> {
    public enum ArrivalRule {
        CLEAR,
        BOUNDS
    }

    public static final Schema<Agent> SCHEMA = new Schema<>("agent", Agent::new);
    public static final Field<Agent, Double> SPEED = SCHEMA.real(
                    "speed", "Speed", Range.from(0, 1e6, "m/s").slider(10))
            .orElse(2.0)
            .tooltip("How fast it walks.");
    public static final Field<Agent, Double> TURN_SPEED = SCHEMA.real(
                    "turnSpeed", "Turn speed", Range.from(0, 1e9, "°/s").slider(720))
            .orElse(360.0)
            .tooltip("How fast it turns. Turning does not slow it.");
    public static final Field<Agent, Double> RADIUS = SCHEMA.real(
                    "radius", "Radius", Range.from(0, Range.WORLD_LIMIT, "m").slider(3))
            .tooltip("The room that it needs on the grid. Left empty, half its collider's width.");
    public static final Field<Agent, Double> HEIGHT = SCHEMA.real("height", "Height", Range.LENGTH)
            .since(2)
            .tooltip(
                    "The headroom that it needs. Left empty, its collider's height, or on a flat grid the grid's headroom.");
    public static final Field<Agent, Double> BASE_OFFSET = SCHEMA.real("baseOffset", "Base offset", Range.COORDINATE)
            .since(2)
            .tooltip(
                    "How far its position is above the floor as it walks. Left empty, its collider stands on the floor.");
    public static final Field<Agent, String> TYPE = SCHEMA.text("agentType", "Agent type", ValueType.TextKind.PLAIN)
            .since(2)
            .tooltip("It walks on the navmeshes of this type, if there are any, and takes this type's links.");
    public static final Field<Agent, ArrivalRule> ARRIVAL = SCHEMA.choice("arrival", "Arrival", ArrivalRule.class)
            .orElse(ArrivalRule.CLEAR)
            .tooltip("Clear needs a free line to the target; Bounds is the game's rule, which arrives through walls.");
    public static final Field<Agent, Double> REACH = SCHEMA.real(
                    "reach", "Reach", Range.from(0, Range.WORLD_LIMIT, "m"))
            .when(a -> a.get(ARRIVAL) == ArrivalRule.CLEAR)
            .tooltip("How near to an entity counts as arrived. Left empty, the radius plus one cell.");
    public static final Field<Agent, Double> CROUCH_HEIGHT = SCHEMA.real(
                    "crouchHeight", "Crouch height", Range.above(0, 1, "×").slider(1))
            .orElse(0.55)
            .tooltip("The share of its height that it keeps while crouching.");
    public static final Field<Agent, Double> CROUCH_SPEED = SCHEMA.real(
                    "crouchSpeed", "Crouch speed", Range.from(0, 1, "×").slider(1))
            .orElse(0.5)
            .tooltip("The share of its speed that it keeps while crouching.");
    public static final Field<Agent, Double> FOOTSTEPS = SCHEMA.real(
                    "footsteps",
                    "Footsteps",
                    Range.from(0, Range.WORLD_LIMIT, "m").slider(20))
            .orElse(0.0)
            .since(2)
            .tooltip("How far its steps carry at its own speed. Faster is louder, and slower is quieter.");
    public static final Field<Agent, Double> RUN_SPEED = SCHEMA.real(
                    "runSpeed", "Run speed", Range.from(1, 100, "×").slider(4))
            .orElse(2.0)
            .since(2)
            .tooltip("Times its speed while you make it run.");
    public static final Field<Agent, Double> THROW_DISTANCE = SCHEMA.real(
                    "throwDistance", "Throw distance", Range.LENGTH.slider(25))
            .orElse(8.0)
            .since(2)
            .tooltip("How far it throws a stone, if nothing is in the way.");
    public static final Field<Agent, Double> STONE_NOISE = SCHEMA.real(
                    "stoneNoise",
                    "Stone noise",
                    Range.from(0, Range.WORLD_LIMIT, "m").slider(30))
            .orElse(8.0)
            .since(2)
            .tooltip("How far the noise of its stone carries from where that lands.");
    public static final Field<Agent, List<RecordedInput>> RECORDING = SCHEMA.parts(
                    "recording", "Recording", RecordedInput.SCHEMA)
            .tooltip("Keys played by hand. From the first on, they replace the route and the behaviour.");
    public static final Field<Agent, List<GameLogEntry>> LOG = SCHEMA.parts("log", "Game log", GameLogEntry.SCHEMA)
            .tooltip("Positions from a game. They replace every other way of moving.");
    public static final Field<Agent, Route> ROUTE =
            SCHEMA.part("route", "Route", Route.SCHEMA).tooltip("The waypoints that it walks.");

    private Agent(FieldValues values) {
        super(values);
    }

    @Override
    public Schema<Agent> schema() {
        return SCHEMA;
    }

    @Override
    public Optional<ValidationError> conflict() {
        if (!isIncreasing(get(RECORDING), input -> input.get(RecordedInput.TICK))) {
            return Optional.of(new ValidationError(RECORDING, "the ticks in \"recording\" must rise"));
        }
        return isIncreasing(get(LOG), entry -> entry.get(GameLogEntry.TIME))
                ? Optional.empty()
                : Optional.of(new ValidationError(LOG, "the times in \"log\" must rise"));
    }

    private static <E> boolean isIncreasing(List<E> items, ToDoubleFunction<E> time) {
        double[] times = items.stream().mapToDouble(time).toArray();
        return IntStream.range(1, times.length).allMatch(i -> times[i] > times[i - 1]);
    }
}
