package dev.sightline.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.TestRandom;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Property(seed = "1", tries = 500)
    void exactTextReadsBackAsTheSameDouble(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        double value = random.between(-1, 1) * Math.pow(10, random.below(60) - 40);
        assertThat(Double.parseDouble(Numbers.exact(value))).isEqualTo(value);
    }

    @Test
    void typedValuesStayAsTheyWereTyped() {
        assertThat(Stream.of(60.0, 1.7778, -0.05, 100000.0, 1e-7, 0.1 + 0.2).map(Numbers::exact))
                .containsExactly("60", "1.7778", "-0.05", "100000", "0.0000001", "0.30000000000000004");
    }

    @Test
    void aDecimalCommaIsReadAndJavaSuffixesAreNot() {
        assertThat(Numbers.parse(" 1,5 ")).hasValue(1.5);
        assertThat(Stream.of("1f", "NaN", "0x10", "1.2.3", "").map(Numbers::parse))
                .containsOnly(OptionalDouble.empty());
    }

    @Test
    void aFractionIsNeverRoundedToNoneOrAll() {
        assertThat(Stream.of(0.0, 0.001, 0.5, 0.999, 1.0).map(Numbers::percent))
                .containsExactly("0%", "under 1%", "50%", "99%", "100%");
    }

    @Test
    void aFloatHasTheFewestDigitsThatReadBackAsIt() {
        TestRandom random = new TestRandom(1);
        for (int i = 0; i < 20_000; i++) {
            double exact = random.between(-1, 1) * Math.pow(10, random.below(22) - 13);
            float value = (float) (i % 2 == 0 ? exact : Numbers.round(exact, random.below(5)));
            String expected = IntStream.iterate(6, digits -> digits + 1)
                    .mapToObj(digits -> new BigDecimal(value)
                            .round(new MathContext(digits))
                            .stripTrailingZeros()
                            .toPlainString())
                    .filter(text -> Float.parseFloat(text) == value)
                    .findFirst()
                    .orElseThrow();
            assertThat(Numbers.exactFloat(value)).isEqualTo(expected);
        }
    }

    @Property(seed = "1", tries = 2000)
    void roundingEqualsRoundingTheExactDecimal(@ForAll long seed) {
        TestRandom random = new TestRandom(seed);
        int decimals = random.below(17);
        double value = random.nextBoolean()
                ? random.between(-1, 1) * Math.pow(10, random.between(-12, 15))
                : (random.below(20_000) - 9_999.5) / Math.pow(10, decimals);
        assertThat(Double.valueOf(Numbers.round(value, decimals)))
                .isEqualTo(Double.valueOf(new BigDecimal(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toString()));
    }
}
