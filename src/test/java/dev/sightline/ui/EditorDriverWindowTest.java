package dev.sightline.ui;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class EditorDriverWindowTest extends EditorDriver {
    @Test
    void aWaitOnAnIdleWindowFailsAndQuotesItsCondition() {
        assertThatThrownBy(() -> await(() -> stage.getTitle().isEmpty()))
                .hasMessageContainingAll("stage.getTitle().isEmpty()", "Nothing is working on it");
    }
}
