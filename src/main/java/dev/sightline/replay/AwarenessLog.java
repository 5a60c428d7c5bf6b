package dev.sightline.replay;

import dev.sightline.sim.State;
import java.util.function.IntToDoubleFunction;

/**
 * Each brain's highest awareness over time, in a fixed number of samples. When the samples run out, neighbouring pairs
 * are merged by their maximum, so that each covers twice as many ticks.
 */
final class AwarenessLog {
    private static final int SAMPLES = 2048;

    private final float[][] samples;
    private int ticksASample = 1;

    AwarenessLog(int minds) {
        samples = new float[minds][SAMPLES];
    }

    void add(State state) {
        while (state.tick() / ticksASample >= SAMPLES) {
            for (float[] own : samples) {
                for (int i = 0; i < SAMPLES; i++) {
                    own[i] = 2 * i < SAMPLES ? Math.max(own[2 * i], own[2 * i + 1]) : 0;
                }
            }
            ticksASample *= 2;
        }
        int slot = state.tick() / ticksASample;
        for (int mind = 0; mind < samples.length; mind++) {
            samples[mind][slot] = Math.max(
                    samples[mind][slot], (float) state.minds().get(mind).awareness());
        }
    }

    void copyUpTo(AwarenessLog other, int tick) {
        ticksASample = other.ticksASample;
        for (int mind = 0; mind < samples.length; mind++) {
            System.arraycopy(other.samples[mind], 0, samples[mind], 0, tick / ticksASample + 1);
        }
    }

    /** A copy of one brain's values so far, as a function of the tick. */
    IntToDoubleFunction curve(int mind) {
        float[] copy = samples[mind].clone();
        int width = ticksASample;
        return tick -> tick / width < SAMPLES ? copy[tick / width] : 0;
    }
}
