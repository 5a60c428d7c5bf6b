package dev.sightline.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PhrasesTest {
    @Test
    void aLongQuotationIsCutBetweenCharacters() {
        String eighty = "a".repeat(79) + "😀";
        assertThat(Phrases.quote(eighty)).isEqualTo('"' + eighty + '"');
        assertThat(Phrases.quote(eighty + "b")).isEqualTo('"' + eighty + "…\"");
    }
}
