package dev.sightline.sim;

import dev.sightline.hearing.HearingVerdict;
import dev.sightline.hearing.Noise;
import java.util.List;

/**
 * The noises and alarms of one tick. A noise is over in a tick, so those that do not repeat are kept for a while with their
 * evidence, for the designer to look at.
 *
 * @param footsteps those of this tick, in file order
 * @param stimuli what each of {@link Simulation#listeners()} heard on this tick, in file order. It is empty if none heard
 *     anything.
 * @param stones those that are in the air
 * @param recentNoises oldest first
 * @param recentAlarms each caller's latest, in file order
 */
public record SoundState(
        List<Noise> footsteps,
        List<List<NoiseStimulus>> stimuli,
        List<Stone> stones,
        List<RecentNoise> recentNoises,
        List<Alarm> recentAlarms) {
    /** How long a noise or an alarm stays recent. */
    static final double RECENT_SECONDS = AwarenessMeter.NOISE_HOLD_SECONDS;

    static final SoundState SILENT = new SoundState(List.of(), List.of(), List.of(), List.of(), List.of());

    /** A noise with the verdicts that were given on its tick. In a crowd, listeners far beyond its radius have none. */
    public record RecentNoise(int tick, Noise noise, List<HearingVerdict> verdicts) {}

    public List<NoiseStimulus> heardBy(int listenerIndex) {
        return stimuli.isEmpty() ? List.of() : stimuli.get(listenerIndex);
    }

    SoundState withAlarms(List<Alarm> alarms) {
        return alarms.equals(recentAlarms) ? this : new SoundState(footsteps, stimuli, stones, recentNoises, alarms);
    }
}
