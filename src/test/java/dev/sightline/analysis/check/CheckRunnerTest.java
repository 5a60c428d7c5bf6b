package dev.sightline.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.Scenes;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.io.FileException;
import dev.sightline.io.scene.SceneFile;
import dev.sightline.nav.GridTimeline;
import dev.sightline.task.Progress;
import dev.sightline.ui.files.Sample;
import dev.sightline.world.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CheckRunnerTest {
    /**
     * Runs one check in a scene where the guard's head has the player in view from tick 26, and scans every 10 ticks.
     */
    private static CheckResult run(String check) {
        Level level = Scenes.level("'checks': [{'id': 'c', " + check + "}], " + """
            'grid': {'origin': [-7, 0, 4], 'size': [14, 2]}, 'entities': [
            {'id': 'guard'}, {'id': 'other', 'sensors': [{'id': 'eyes'}]},
            {'id': 'head', 'parent': 'guard', 'sensors': [{'id': 'eyes', 'owner': 'guard', 'shape': 'sector', 'method': 'points', 'interval': 0.2, 'phase': 0, 'targetMask': ['Player']}]},
            {'id': 'player', 'position': [-6.01, 0, 5], 'agent': {'route': {'mode': 'once', 'straight': true, 'waypoints': [{'position': [6, 0, 5]}]}}},
            {'id': 'body', 'parent': 'player', 'layer': 'Player', 'collider': {'type': 'sphere', 'radius': 0.05}},
            {'id': 'near', 'position': [-6.5, 0, 4.5]}, {'id': 'far', 'position': [6.5, 0, 5.5]}]""");
        return CheckRunner.run(level, GridTimeline.of(level), Progress.NONE).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'type': 'hidden', 'target': 'player', 'to': 29                                  | true  | Nobody sees player from tick 0 to 29
        'type': 'hidden', 'target': 'player', 'to': 30                                  | false | guard sees player on tick 30
        'type': 'sees', 'target': 'player', 'observer': 'guard', 'from': 35             | true  | on tick 35
        'type': 'sees', 'target': 'player', 'observer': 'head', 'from': 28              | false | between two looks
        'type': 'sees', 'target': 'player', 'to': 20                                    | false | comes nearest on tick 20: its sight point is
        'type': 'sees', 'target': 'player', 'observer': 'other', 'to': 99               | false | no sensor that counts looks for it
        'type': 'hidden', 'target': 'playr'                                             | false | no entity has that id
        'type': 'hidden', 'target': 'player', 'observer': 'guard', 'sensor': 'ears'     | false | guard has no such sensor
        'type': 'reachable', 'agent': 'player', 'target': 'far', 'maxCost': 13          | true  | in 13 m
        'type': 'reachable', 'agent': 'player', 'target': 'far', 'maxCost': 12.9        | false | more than the 12.9 m allowed
        'type': 'reachable', 'agent': 'player', 'target': 'guard'                       | false | Off the grid
        'type': 'unseenRoute', 'agent': 'player', 'target': 'near'                      | true  | can arrive unseen
        'type': 'noUnseenRoute', 'agent': 'player', 'goal': [-6.5, 0, 4.5]              | false | can arrive unseen
        'type': 'noUnseenRoute', 'agent': 'player', 'target': 'far', 'to': 600          | true  | closed by guard
        'type': 'unseenRoute', 'agent': 'player', 'target': 'far', 'to': 600            | false | closed by guard
        'type': 'noUnseenRoute', 'agent': 'guard', 'target': 'far'                      | false | cannot walk
        """)
    void aCheckSaysWhetherItHoldsAndWhy(String check, boolean passes, String why) {
        assertThat(run(check).passed()).isEqualTo(passes);
        assertThat(run(check).message()).contains(why);
    }

    @Test
    void aFailurePointsAtItsTickAndSensor() {
        CheckResult result = run("'type': 'hidden', 'target': 'player', 'to': 200");
        assertThat(result.tick()).isEqualTo(30);
        assertThat(result.sensor()).map(SensorName::observer).contains("head");
    }

    @ParameterizedTest
    @EnumSource(Sample.class)
    void everySampleCarriesChecksThatHold(Sample sample) throws FileException {
        SceneFile opened = sample.open();
        assertThat(CheckRunner.run(opened.level(), opened.gridTimeline(), Progress.NONE))
                .isNotEmpty()
                .allSatisfy(result ->
                        assertThat(result.passed()).as(result.message()).isTrue());
    }
}
