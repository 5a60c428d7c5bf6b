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
        playback.advance(0.2, 50, 0, true);
        assertThat(playback.tick()).isEqualTo(1);
        playback.speedProperty().set(8.0);
        playback.loopProperty().set(Optional.of(new Playback.Loop(10, 60)));
        assertThat(IntStream.range(0, 4).map(frame -> {
                    playback.advance(0.1, 50, 0, true);
                    return playback.tick();
                }))
                .containsExactly(10, 50, 60, 10);
    }

    @Test
    void playingFromThePastCatchesUpWithALiveRecordingAndNeverPassesIt() {
        Playback playback = new Playback();
        playback.recordedTo(20, true);
        playback.goLive();
        playback.recordedTo(30, true);
        playback.advance(0.2, 50, 0, true);
        assertThat(playback.tick()).isEqualTo(30);
        playback.step(5);
        assertThat(playback.tick()).isEqualTo(30);
        playback.recordedTo(45, true);
        playback.toggle();
        playback.advance(0.2, 50, 0, true);
        assertThat(playback.tick()).isEqualTo(40);
        playback.advance(0.2, 50, 0, true);
        playback.recordedTo(90, true);
        assertThat(playback.tick()).isEqualTo(90);
    }

    @Test
    void aFinishedRecordingIsAllOnTheTimelineAndPausesOnItsLastTick() {
        Playback playback = new Playback();
        playback.recordedTo(4000, false);
        assertThat(playback.horizon(50)).isGreaterThanOrEqualTo(4000);
        playback.pauseAt(3995);
        playback.toggle();
        playback.advance(0.2, 50, 0, true);
        assertThat(playback.tick()).isEqualTo(4000);
        assertThat(playback.playingProperty().get()).isFalse();
        playback.toggle();
        playback.advance(0.2, 50, 0, true);
        assertThat(playback.tick()).isEqualTo(4010);
    }

    @Test
    void slowPicturesCostNoTime() {
        Playback playback = new Playback();
        IntStream.range(0, 40).forEach(frame -> playback.advance(0.25, 50, 0.001, frame % 4 == 3));
        assertThat(playback.tick()).isEqualTo(500);
    }

    @Test
    void timeSlowsDownOnlyIfTheTicksThemselvesAreTooSlow() {
        Playback playback = new Playback();
        playback.advance(2, 100, 0.02, true);
        assertThat(playback.tick()).isEqualTo(25);
    }

    @Test
    void timeThatWasOwedAtAPauseIsNotPlayedAfterIt() {
        Playback playback = new Playback();
        playback.toggle();
        playback.advance(2, 50, 0, false);
        playback.toggle();
        playback.toggle();
        playback.advance(0.1, 50, 0, true);
        assertThat(playback.tick()).isEqualTo(5);
    }
}
