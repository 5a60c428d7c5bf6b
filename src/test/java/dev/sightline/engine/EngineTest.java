package dev.sightline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.overlay.Selection;
import dev.sightline.replay.Breakpoint;
import dev.sightline.scene.Scene;
import dev.sightline.sim.Event;
import dev.sightline.ui.files.Sample;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class EngineTest {
    private static SnapshotRequest request(SceneFile file, int tick) {
        Scene scene = file.level().scene();
        return new SnapshotRequest(file, scene, TimeQuery.at(tick, scene), Selection.NONE, Set.of(), PathQuery.NONE);
    }

    @Test
    void aNewerRequestCancelsAReplayThatWouldTakeHours() throws Exception {
        SceneFile crowd = Sample.CROWD.open();
        BlockingQueue<EngineSnapshot> pictures = new LinkedBlockingQueue<>();
        try (Engine engine = new Engine(pictures::add, failure -> {})) {
            engine.submit(request(crowd, 0));
            assertThat(pictures.poll(60, TimeUnit.SECONDS)).isNotNull();
            engine.submit(request(crowd, 900_000_000));
            Thread.sleep(300);
            engine.submit(request(crowd, 7));
            EngineSnapshot next;
            do {
                next = pictures.poll(60, TimeUnit.SECONDS);
            } while (next.frame().tick() == 0);
            assertThat(next.frame().tick()).isEqualTo(7);
        }
    }

    @Test
    void everyPictureOfARequestThatRanPastABreakpointSaysSo() throws FileException {
        SceneFile crossing = SceneFile.open(Scenes.caseFile("crossing"));
        Scene scene = crossing.level().scene();
        TimeQuery time = new TimeQuery(40, 20, Set.of(new Breakpoint(Breakpoint.Kind.SIGHTING, Set.of())), 0, scene);
        EngineSnapshot last = new SnapshotBuilder(crossing)
                .buildFinal(new SnapshotRequest(crossing, scene, time, Selection.NONE, Set.of(), PathQuery.NONE));
        assertThat(last.frame().tick()).isEqualTo(26);
        assertThat(last.timeline().stoppedBy()).contains(new Event.SightChanged(26, true, "guard", "fast", "player"));
    }
}
