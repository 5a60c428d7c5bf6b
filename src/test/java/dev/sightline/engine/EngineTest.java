package dev.sightline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Scene;
import dev.sightline.sim.SimulationEvent;
import dev.sightline.task.Failure;
import dev.sightline.ui.files.Sample;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class EngineTest {
    private static SnapshotRequest request(SceneFile file, int tick) {
        Scene scene = file.level().scene();
        return new SnapshotRequest(
                file, file.meshes(), scene, TimelineRequest.at(tick, scene), Selection.NONE, Set.of(), PathQuery.NONE);
    }

    /** The engine reads a request's breakpoints just before it starts to play, which tells that the replay has begun. */
    private static SnapshotRequest request(SceneFile file, int tick, Runnable onPlay) {
        Set<Breakpoint> none = new HashSet<>() {
            @Override
            public boolean isEmpty() {
                onPlay.run();
                return true;
            }
        };
        Scene scene = file.level().scene();
        return new SnapshotRequest(
                file,
                file.meshes(),
                scene,
                new TimelineRequest(tick, tick, none, 0, scene),
                Selection.NONE,
                Set.of(),
                PathQuery.NONE);
    }

    @Test
    void aNewerRequestCancelsAReplayThatWouldTakeHours() throws Exception {
        SceneFile crowd = Sample.CROWD.open();
        BlockingQueue<Object> delivered = new LinkedBlockingQueue<>();
        CountDownLatch playing = new CountDownLatch(1);
        try (Engine engine =
                new Engine(snapshot -> delivered.add(snapshot.frame().tick()), delivered::add)) {
            engine.submit(request(crowd, 900_000_000, playing::countDown));
            assertThat(playing.await(60, TimeUnit.SECONDS)).isTrue();
            engine.submit(request(crowd, 7));
            assertThat(delivered.poll(60, TimeUnit.SECONDS)).isEqualTo(7);
        }
    }

    @Test
    void aFailureIsReportedAndTheNextRequestIsAnswered() throws Exception {
        SceneFile crossing = SceneFile.open(Scenes.caseFile("crossing"));
        BlockingQueue<Object> delivered = new LinkedBlockingQueue<>();
        try (Engine engine =
                new Engine(snapshot -> delivered.add(snapshot.frame().tick()), delivered::add)) {
            engine.submit(request(crossing, 3, () -> {
                throw new OutOfMemoryError();
            }));
            assertThat(delivered.poll(60, TimeUnit.SECONDS)).isEqualTo(Failure.of(new OutOfMemoryError()));
            engine.submit(request(crossing, 7));
            assertThat(delivered.poll(60, TimeUnit.SECONDS)).isEqualTo(7);
        }
    }

    @Test
    void everyPictureOfARequestThatRanPastABreakpointSaysSo() throws FileException {
        SceneFile crossing = SceneFile.open(Scenes.caseFile("crossing"));
        Scene scene = crossing.level().scene();
        TimelineRequest time =
                new TimelineRequest(40, 20, Set.of(new Breakpoint(Breakpoint.Kind.SIGHTING, Set.of())), 0, scene);
        EngineSnapshot last = new SnapshotBuilder(crossing)
                .buildFinal(new SnapshotRequest(
                        crossing, crossing.meshes(), scene, time, Selection.NONE, Set.of(), PathQuery.NONE));
        assertThat(last.frame().tick()).isEqualTo(26);
        assertThat(last.timeline().stoppedBy())
                .contains(new SimulationEvent.SightChanged(26, true, "guard", "fast", "player"));
    }
}
