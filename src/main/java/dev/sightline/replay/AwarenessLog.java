package dev.sightline.replay;

import dev.sightline.sim.SimulationState;
import java.util.function.IntToDoubleFunction;

/**
 * Each brain's highest awareness over time, in a fixed number of samples. When the samples run out, neighbouring pairs
 * are merged by their maximum, so that each covers twice as many ticks.
 */
final class AwarenessLog {
    private static final int SAMPLES = 2048;

    private final float[][] samples;
    private int ticksPerSample = 1;

    AwarenessLog(int brainCount) {
        samples = new float[brainCount][SAMPLES];
    }

    void add(SimulationState state) {
        while (state.tick() / ticksPerSample >= SAMPLES) {
            for (float[] series : samples) {
                for (int i = 0; i < SAMPLES; i++) {
                    series[i] = 2 * i < SAMPLES ? Math.max(series[2 * i], series[2 * i + 1]) : 0;
                }
            }
            ticksPerSample *= 2;
        }
        int slot = state.tick() / ticksPerSample;
        for (int brainIndex = 0; brainIndex < samples.length; brainIndex++) {
            samples[brainIndex][slot] = Math.max(samples[brainIndex][slot], (float)
                    state.brainStates().get(brainIndex).awareness());
        }
    }

    /** A power of two. */
    int ticksPerSample() {
        return ticksPerSample;
    }

    /** Copies another log up to a state whose tick begins a sample. The rest of that sample is later, and is left out. */
    void copyUpTo(AwarenessLog other, SimulationState state) {
        ticksPerSample = other.ticksPerSample;
        for (int brainIndex = 0; brainIndex < samples.length; brainIndex++) {
            System.arraycopy(other.samples[brainIndex], 0, samples[brainIndex], 0, state.tick() / ticksPerSample);
        }
        add(state);
    }

    /** A copy of one brain's values so far, as a function of the tick. */
    IntToDoubleFunction curve(int brainIndex) {
        float[] copy = samples[brainIndex].clone();
        int width = ticksPerSample;
        return tick -> tick / width < SAMPLES ? copy[tick / width] : 0;
    }
}
