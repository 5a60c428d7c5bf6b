package dev.sightline.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.StealthScene;
import dev.sightline.task.Progress;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StealthChecksTest {
    private static CheckResult run(String type, String fields) {
        return CheckRunner.run(
                        StealthScene.withChecks("{'id': 'c', 'type': '" + type + "', " + fields + "}"),
                        Optional.empty(),
                        Progress.NONE)
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        hears   | unheard   | 'target': 'bell', 'to': 99                        | true  | 20  | dog hears bell on tick 20: 3 m away, within 5 m
        hears   | unheard   | 'target': 'bell', 'from': 21, 'to': 99            | false | 21  | bell makes no noise then
        hears   | unheard   | 'target': 'bell', 'observer': 'near', 'to': 99    | false | 20  | near comes nearest on tick 20: 20.2 m away, and it carries 5 m
        hears   | unheard   | 'target': 'bell', 'observer': 'far', 'to': 99     | false | 0   | it has no hearing
        hears   | unheard   | 'target': 'player', 'to': 300                     | false | 1   | Nobody hears player from tick 0 to 300. near comes nearest on tick 1: 6 m away
        alerted | unalerted | 'target': 'player', 'to': 300                     | true  | 0   | camera alerts near to player on tick 0: 4 m away, within 6 m.
        alerted | unalerted | 'target': 'player', 'observer': 'far', 'to': 9    | false | 0   | camera calls on tick 0: far is 8 m away, beyond 6 m.
        alerted | unalerted | 'target': 'player', 'observer': 'near', 'from': 5 | false | 5   | near is 4 m away, within 6 m, but knows already.
        alerted | unalerted | 'target': 'bell', 'to': 9                         | false | 0   | none is raised about it
        lit     | dark      | 'target': 'player', 'to': 300                     | true  | 70  | is at least 0.5 on tick 70: 0.5 (ambient 0.1 + lamp 0.4).
        lit     | dark      | 'target': 'player', 'to': 50                      | false | 50  | It is brightest on tick 50: 0.1
        lit     | dark      | 'target': 'player', 'light': 0.1                  | true  | 0   | is at least 0.1 on tick 0
        exposed | concealed | 'target': 'player', 'to': 20                      | false | 0   | player is concealed by smoke from tick 0 to 20.
        exposed | concealed | 'target': 'player', 'to': 99                      | true  | 26  | its middle has left smoke
        exposed | concealed | 'target': 'player', 'from': 150                   | true  | 150 | grass conceals only those who crouch
        open    | shut      | 'target': 'gate', 'to': 300                       | true  | 198 | gate is open on tick 198: player is 2 m away, within 2 m.
        open    | shut      | 'target': 'gate', 'to': 100                       | false | 100 | nearest to opening on tick 100: player is 5.9 m away
        """)
    void ofTwoOppositeChecksOnePassesAndBothSayWhy(
            String onSomeTick, String onEveryTick, String fields, boolean occurs, int tick, String why) {
        CheckResult result = run(onSomeTick, fields);
        assertThat(result.message()).contains(why);
        assertThat(result.tick()).isEqualTo(tick);
        assertThat(result.passed()).isEqualTo(occurs);
        assertThat(run(onEveryTick, fields).passed()).isEqualTo(!occurs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        shut      | 'target': 'bell'                     | bell is no door.
        dark      | 'target': 'spare'                    | spare is inactive.
        unheard   | 'target': 'bel'                      | no entity has that id
        unalerted | 'target': 'player', 'observer': 'x'  | no entity has that id
        """)
    void aCheckOnSomethingThatCannotTakePartFails(String type, String fields, String why) {
        assertThat(run(type, fields).passed()).isFalse();
        assertThat(run(type, fields).message()).contains(why);
    }
}
