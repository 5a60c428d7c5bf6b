package dev.sightline.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a linked game said about one sensor: its verdicts, and the settings that it had before its present ones. */
public final class SensorLog extends Part<SensorLog> {
    public static final Schema<SensorLog> SCHEMA = new Schema<>("sensor log", SensorLog::new);
    public static final Field<SensorLog, String> ID =
            SCHEMA.text("id", "Sensor", ValueType.TextKind.PLAIN).required().tooltip("The id of the sensor.");
    public static final Field<SensorLog, List<EarlierSettings>> EARLIER = SCHEMA.parts(
                    "earlier", "Earlier settings", EarlierSettings.SCHEMA)
            .tooltip("The values that the sensor had before each change.");
    public static final Field<SensorLog, List<VerdictRun>> VERDICTS = SCHEMA.parts(
                    "verdicts", "The game's verdicts", VerdictRun.SCHEMA)
            .tooltip("Whom the game said that the sensor saw, and did not see.");

    private SensorLog(FieldValues values) {
        super(values);
    }

    public static SensorLog of(String sensorId) {
        return SCHEMA.blank().with(ID, sensorId);
    }

    public static Optional<SensorLog> find(Entity entity, String sensorId) {
        return entity.get(Entity.SENSOR_LOGS).stream()
                .filter(log -> log.id().equals(sensorId))
                .findFirst();
    }

    @Override
    public Schema<SensorLog> schema() {
        return SCHEMA;
    }

    public String id() {
        return get(ID);
    }

    /** The verdicts that the game gave on a tick, if it looked then. */
    public Optional<VerdictRun> verdictsOn(int tick) {
        return latestVerdicts(tick).filter(run -> tick <= run.to());
    }

    /** The latest verdicts that the game gave on or before a tick. */
    public Optional<VerdictRun> latestVerdicts(int tick) {
        return TimeBinarySearch.latest(get(VERDICTS), VerdictRun::from, tick);
    }

    /** How many of the changes to its settings have happened by a tick. */
    public int changesBy(int tick) {
        return TimeBinarySearch.countUpTo(get(EARLIER), EarlierSettings::until, tick);
    }

    /** The sensor as it was on a tick, given its present settings. */
    public Sensor settingsOn(int tick, Sensor present) {
        List<EarlierSettings> earlier = get(EARLIER);
        Sensor sensor = present;
        for (int i = earlier.size() - 1; i >= 0 && earlier.get(i).until() > tick; i--) {
            sensor = earlier.get(i).appliedTo(sensor);
        }
        return sensor;
    }

    /** This log without the earlier values of a setting, so that the present value holds on every tick. */
    public SensorLog withoutEarlier(Field<Sensor, ?> setting) {
        return get(EARLIER).stream().noneMatch(each -> each.settings().has(setting))
                ? this
                : with(
                        EARLIER,
                        get(EARLIER).stream()
                                .map(each -> each.with(
                                        EarlierSettings.SETTINGS,
                                        each.settings().without(setting)))
                                .filter(each -> !each.fields().isEmpty())
                                .toList());
    }

    @Override
    public Optional<ValidationError> conflict() {
        List<EarlierSettings> earlier = get(EARLIER);
        List<VerdictRun> runs = get(VERDICTS);
        if (IntStream.range(1, earlier.size())
                .anyMatch(i -> earlier.get(i).until() <= earlier.get(i - 1).until())) {
            return Optional.of(new ValidationError(EARLIER, "the ticks in \"earlier\" must rise"));
        }
        return IntStream.range(1, runs.size())
                        .anyMatch(i -> runs.get(i).from() <= runs.get(i - 1).to())
                ? Optional.of(new ValidationError(VERDICTS, "the ticks in \"verdicts\" must rise, and not overlap"))
                : Optional.empty();
    }
}
