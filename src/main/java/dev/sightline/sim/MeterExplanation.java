package dev.sightline.sim;

import dev.sightline.scene.Awareness;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.ValueType;
import dev.sightline.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Puts a {@link MeterForecast} into words: where the meter stands, why it moves, and when it will pass a threshold. */
public final class MeterExplanation {
    private static final int MAX_DECIMALS = 7;

    private final MeterForecast forecast;
    private final AwarenessMeter meter;
    private final List<MeterForecast.Crossing> crossings;

    public MeterExplanation(MeterForecast forecast) {
        this.forecast = forecast;
        meter = forecast.meter();
        crossings = forecast.crossings();
    }

    /**
     * A meter's value as a percentage. It is rounded down, with as many decimals as it takes, so that it is on the same
     * side of each threshold as the meter is.
     */
    public static String reading(AwarenessMeter meter, Awareness settings) {
        for (int decimals = 0; ; decimals++) {
            double steps = 100 * Math.pow(10, decimals);
            double shown = Math.floor((meter.value() + AwarenessMeter.TOLERANCE) * steps) / steps;
            if (decimals == MAX_DECIMALS || AwarenessMeter.levelOf(shown, settings) == meter.alertLevel(settings)) {
                return Numbers.rounded(100 * shown, decimals) + "%";
            }
        }
    }

    /** A few words for a table, such as "42%, alert in 0.6 s". */
    public String brief() {
        String reading = reading(meter, forecast.settings()) + ", ";
        if (crossings.isEmpty() || isRinging()) {
            return reading + ValueType.Choice.keyword(forecast.level());
        }
        MeterForecast.Crossing last = crossings.get(crossings.size() - 1);
        return reading + ValueType.Choice.keyword(last.level()) + " in " + secondsUntil(last.tick());
    }

    /** Such as "42%, suspicious, filling by 66%/s. If nothing moves: alert in 0.58 s (tick 185)." */
    public String summary() {
        List<String> outlook = new ArrayList<>();
        crossings.forEach(crossing -> outlook.add(ValueType.Choice.keyword(crossing.level()) + " in "
                + secondsUntil(crossing.tick()) + " (tick " + crossing.tick() + ")"));
        if (crossings.isEmpty()) {
            forecast.emptyTick().ifPresent(tick -> outlook.add("empty in " + secondsUntil(tick)));
        }
        forecast.forgetTick().ifPresent(tick -> outlook.add("its memory runs out in " + secondsUntil(tick)));
        return reading(meter, forecast.settings()) + ", " + ValueType.Choice.keyword(forecast.level()) + ", " + trend()
                + "."
                + (outlook.isEmpty()
                        ? ""
                        : (isRinging() ? " If the alarm stops and nothing moves: " : " If nothing moves: ")
                                + String.join(", ", outlook) + ".");
    }

    /** Whether an alarm has filled the meter on this tick. The forecast cannot know when that will stop. */
    private boolean isRinging() {
        return meter.contact().sense() == Stimulus.Sense.ALARM
                && meter.contact().learntTick() == forecast.tick();
    }

    private String trend() {
        double drain = forecast.settings().get(Awareness.DRAIN);
        if (meter.inSight()) {
            return AwarenessMeter.reaches(meter.value(), 1)
                    ? "full"
                    : forecast.fillRate() == 0
                            ? "holding, as the gain is 0"
                            : "filling by " + rate(forecast.fillRate());
        }
        long heldUntil = meter.noiseHeldUntil(forecast.tickRate());
        if (heldUntil > forecast.tick()) {
            return "held by a noise for " + secondsUntil((int) heldUntil);
        }
        if (isRinging()) {
            return "filled by an alarm";
        }
        return meter.value() == 0 ? "empty" : drain == 0 ? "holding, as the drain is 0" : "draining by " + rate(drain);
    }

    /** One line for each sensor that sees the target or is about to, with the factors of its gain. */
    public List<String> gains() {
        return forecast.inputs().stream().map(this::describe).toList();
    }

    private String describe(MeterForecast.Input input) {
        MeterForecast.Scan scan = input.scans().stream()
                .filter(each -> each.of(meter.target()).isPresent())
                .findFirst()
                .orElseThrow();
        SightStimulus stimulus = scan.of(meter.target()).orElseThrow();
        String when = scan.tick() == forecast.tick()
                ? ""
                : scan.tick() < forecast.tick() ? ", as it saw on tick " + scan.tick() : ", from tick " + scan.tick();
        GainFactors factors = stimulus.factors();
        Sensor sensor = input.sensor().sensor();
        return "Sensor “" + sensor.id() + "”" + when + ":  "
                + (factors == null ? rate(stimulus.rate()) : product(factors, stimulus.rate(), sensor));
    }

    private static String product(GainFactors factors, double rate, Sensor sensor) {
        return "gain " + rate(factors.gain())
                + "  ×  " + Numbers.percent(factors.visibleFraction()) + " visible"
                + (Sensor.GAIN_FAR.appliesTo(sensor)
                        ? "  ×  " + factor(factors.distanceFactor()) + " for distance ("
                                + Numbers.metres(factors.distance()) + (sensor.isRule() ? ")" : " to its centre)")
                        : "")
                + "  ×  " + factor(factors.angleFactor()) + " for angle (" + Numbers.rounded(factors.offAxis(), 1)
                + "°)"
                + "  =  " + rate(rate)
                + (factors.closeRange() ? "  (corrected for close range)" : "");
    }

    private static String factor(double factor) {
        return factor < 0.01 ? Numbers.brief(factor) : Numbers.rounded(factor, 2);
    }

    private static String rate(double perSecond) {
        return (perSecond < 0.1 ? Numbers.brief(100 * perSecond) : Numbers.rounded(100 * perSecond, 0)) + "%/s";
    }

    private String secondsUntil(int tick) {
        return Numbers.seconds((tick - forecast.tick()) / forecast.tickRate());
    }
}
