package dev.sightline.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    @Test
    void timeRunsAtItsSpeedAndTurnsBackAtTheEndOfALoop() {
        Playback playback = new Playback();
        playback.speedProperty().set(0.1);
        playback.advance(0.2, 50, true);
        assertThat(playback.tick()).isEqualTo(1);
        playback.speedProperty().set(8.0);
        playback.loopProperty().set(Optional.of(new Playback.Loop(10, 60)));
        assertThat(IntStream.range(0, 4).map(frame -> {
                    playback.advance(0.1, 50, true);
                    return playback.tick();
                }))
                .containsExactly(10, 50, 60, 10);
    }
}
