package dev.sightline.io.link;

import static dev.sightline.io.link.FakeGame.playerAt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.replay.Run;
import dev.sightline.replay.Track;
import dev.sightline.scene.Agent;
import dev.sightline.scene.Entity;
import dev.sightline.scene.LinkSource;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Sensor;
import dev.sightline.scene.SensorLog;
import dev.sightline.sim.Simulation;
import dev.sightline.task.Progress;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How a game's verdicts are compared with ours, while it changes its watchers. */
class VerdictsTest {
    private static final SettingKey DISTANCE = new SettingKey("Guard", "eyes", Sensor.DISTANCE);

    @Test
    void aDisagreementIsOneEventWhenItBeginsAndOneWhenItEnds() throws Exception {
        Transcript game = Transcript.ofYard()
                .frames(5, playerAt(0, 5, true))
                .frames(20, playerAt(0, 5, false))
                .frames(5, playerAt(0, 5, true));
        assertThat(game.events()).containsExactly("sighted 0", "disagreed 5", "agreed 25");
        assertThat(game.entity("Guard").get(Entity.SENSOR_LOGS).get(0).get(SensorLog.VERDICTS))
                .hasSize(3);

        Run run = new Run(new Simulation(game.level()));
        run.playTo(29, Progress.NONE);
        assertThat(Track.allOf(run).get(0).disagreements()).containsExactly(new Track.Span(5, 25, "Player"));
    }

    @Test
    void aGlimpseOfOneTickThroughAWallIsMarked() throws Exception {
        Transcript game = Transcript.ofYard()
                .frames(5, playerAt(5, 6, false))
                .frame(playerAt(5, 6, true))
                .frames(5, playerAt(5, 6, false));
        assertThat(game.events()).containsExactly("disagreed 5", "agreed 6");
    }

    @Test
    void aVerdictMayBeAsOldAsItsDelayAndNoOlder() throws Exception {
        for (int delay : new int[] {0, 1, 12}) {
            for (int late = delay; late <= delay + 1; late++) {
                Transcript game = Transcript.ofYard()
                        .send(FakeGame.watcher(10).replace("'id': 1,", "'id': 1, 'delay': " + delay + ","))
                        .frames(20, playerAt(0, 15, false))
                        .frames(late, playerAt(0, 5, false))
                        .frames(3, playerAt(0, 5, true));
                assertThat(game.events().contains("disagreed " + (20 + delay))).isEqualTo(late > delay);
            }
        }
    }

    @Test
    void nothingIsComparedBetweenTwoLooks() throws Exception {
        Transcript game = Transcript.ofYard()
                .frame(playerAt(0, 15, false))
                .frames(10, "'poses': [4, 0, 0.9, 5, 0, 0, 0, 1]")
                .frame(playerAt(0, 5, true));
        assertThat(game.events()).containsExactly("sighted 1");
    }

    @Test
    void aDisagreementEndsWhenItsTargetGoes() throws Exception {
        Transcript game = Transcript.ofYard()
                .frames(3, playerAt(5, 6, true))
                .send("{'type': 'remove', 'ids': [4]}")
                .frames(3, "");
        assertThat(game.events()).containsExactly("disagreed 0", "agreed 3");
    }

    @Test
    void eachTickIsJudgedWithTheSettingsOfItsTime() throws Exception {
        Transcript game = Transcript.ofYard()
                .frames(10, playerAt(0, 5, true))
                .send(FakeGame.watcher(4))
                .frames(10, playerAt(0, 5, false))
                .send(FakeGame.watcher(7))
                .frames(10, playerAt(0, 5, true));
        assertThat(game.events()).containsExactly("sighted 0", "lost 10", "sighted 20");
        Entity guard = game.entity("Guard");
        assertThat(IntStream.of(0, 9, 10, 19, 20)
                        .mapToObj(tick -> guard.get(Entity.SENSOR_LOGS)
                                .get(0)
                                .settingsOn(tick, guard.sensors().get(0))
                                .get(Sensor.DISTANCE)))
                .containsExactly(10.0, 10.0, 4.0, 4.0, 7.0);
    }

    @Test
    void aSettingThatTheGameTakesSparesThePastAndAnyOtherIsAWhatIf() throws Exception {
        Transcript game = Transcript.ofYard().frames(10, playerAt(1, 5, true));
        Scene pending = game.recording().sceneWith(Map.of(DISTANCE, 2.0));
        assertThat(pending.entity("Guard").orElseThrow().sensors().get(0).get(Sensor.DISTANCE))
                .isEqualTo(2.0);
        assertThat(game.eventsOf(pending)).containsExactly("sighted 0");
        Scene whatIf =
                game.recording().sceneWith(Map.of(DISTANCE, 20.0, new SettingKey("Guard", "eyes", Sensor.ANGLE), 5.0));
        assertThat(game.eventsOf(whatIf)).containsExactly("disagreed 0");
    }

    @Test
    void aWatcherThatIsDeclaredLateSawNothingBefore() throws Exception {
        Transcript game = new Transcript()
                .send(FakeGame.yard().subList(0, 8).toArray(String[]::new))
                .frames(7, "")
                .send(FakeGame.watcher(10))
                .frames(3, playerAt(0, 5, true));
        assertThat(game.events()).containsExactly("sighted 7");
    }

    @Test
    void aVerdictOnAnUnlistedEntityMakesItATarget() throws Exception {
        Transcript game = Transcript.ofYard()
                .send(FakeGame.entity(5, "Decoy", 1, 0.9, 4, 2, 3))
                .frames(4, playerAt(0, 15, false))
                .frames(2, "'verdicts': [1, 5, 1]");
        assertThat(game.events()).containsExactly("sighted 4");
    }

    @Test
    void aRangeOfZeroBlindsTheGuardAndDoesNotEndTheRecording() throws Exception {
        Transcript game = Transcript.ofYard().send(FakeGame.watcher(0)).frames(3, playerAt(0, 5, false));
        assertThat(game.events()).isEmpty();
        assertThat(game.notes()).singleElement().asString().contains("\"distance\"", "above 0");
    }

    @Test
    void editsAreListedFromTheFirstValueToTheLastUntilTheyAreTakenBack() throws Exception {
        Transcript game = Transcript.ofYard().frame("");
        int edit = 0;
        for (double distance : new double[] {8, 6.5}) {
            game.sentEdits.add(new Recorder.SentEdit(++edit, DISTANCE));
            game.frame("").send(FakeGame.watcher(distance)).frame("'edit': " + edit);
        }
        assertThat(game.recording().handledEdit()).isEqualTo(2);
        assertThat(game.recording().scene().get(Scene.LINK).get(LinkSource.EDITS))
                .singleElement()
                .hasToString("edit{entity=Guard, property=view_range, from=10, to=6.5}");
        game.sentEdits.add(new Recorder.SentEdit(3, DISTANCE));
        game.send(FakeGame.watcher(10)).frame("'edit': 3");
        assertThat(game.recording().scene().get(Scene.LINK).get(LinkSource.EDITS))
                .isEmpty();
    }

    /** The player crosses the edge of the range slowly and on a curve, where a thinned pose would often fall short. */
    @Test
    void thinningNeverMakesADisagreement() throws Exception {
        Transcript game = Transcript.ofYard();
        for (int tick = 0; tick < 4000; tick++) {
            double z = 10 + 0.02 * Math.sin(0.3 + tick / 25.0);
            game.frame(playerAt(0, z, z <= 10));
        }
        assertThat(game.entity("Player").get(Entity.AGENT).get(Agent.LOG).size())
                .isLessThan(2000);
        assertThat(game.events()).hasSizeGreaterThan(40).noneMatch(event -> event.startsWith("disagreed"));
    }
}
