package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.gson.JsonParser;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonPatternTest {
    private static Optional<String> mismatch(String pattern, String value) {
        return JsonPattern.mismatch(JsonParser.parseString(pattern), JsonParser.parseString(value));
    }

    /** Each row has a pattern, a value that it matches, and a list of values that it rejects. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1                                   | 1.0019         | [1.0021, 0.9979, '1', true, null, [1]]
            true                                | true           | [false, 1, 'true']
            '1'                                 | '1'            | [1, '11', ['1']]
            {a: null}                           | {a: null}      | [{}, {a: 0}]
            {a: 1, b: {c: 2}}                   | {a: 1, b: {c: 2, d: 3}} | [{a: 1}, {a: 1, b: {c: 3}}, [], 1]
            [1, 2]                              | [1, 2]         | [[2, 1], [1], [1, 2, 3], [1, 3], {}]
            {$between: [1, 2]}                  | 2              | [0.999, 2.001, '1.5']
            {$near: [{a: [1]}, 0.5]}            | {a: [1.5]}     | [{a: [1.6]}, {a: [0.4]}]
            {$matches: 'b+c'}                   | 'abbcd'        | ['ac', 'BC', ['bc']]
            {$matches: '1'}                     | '1'            | [1]
            {$length: 2}                        | [0, 0]         | [[0], [0, 0, 0], 'ab']
            {$has: [{a: 1}, {a: 2}]}            | [{a: 2}, 0, {a: 1}] | [[{a: 1}], [{a: 2}], {a: 1}]
            {$lacks: [1, 2]}                    | [3]            | [[3, 1], [2], 3]
            {$count: [1, 2]}                    | [1, 0, 1]      | [[1], [1, 1, 1], 1]
            {$count: [1, {$between: [1, 2]}]}   | [1]            | [[], [1, 1, 1]]
            {$has: [1], $length: 1}             | [1]            | [[1, 2], [2]]
            """)
    void aPatternMatchesOnlyWhatItDescribes(String pattern, String matching, String others) {
        assertThat(mismatch(pattern, matching)).isEmpty();
        assertThat(JsonParser.parseString(others).getAsJsonArray())
                .isNotEmpty()
                .allSatisfy(other -> assertThat(mismatch(pattern, other.toString()))
                        .as("%s", other)
                        .isPresent());
    }

    @Test
    void aMismatchSaysWhereItIs() {
        assertThat(mismatch("{a: [0, {b: 1}]}", "{a: [0, {b: 2}]}")).contains(".a[1].b: 2 is not 1");
    }

    @Test
    void aMisspeltOperatorIsAnError() {
        assertThatIllegalArgumentException().isThrownBy(() -> mismatch("{$lack: [1]}", "[1]"));
    }
}
