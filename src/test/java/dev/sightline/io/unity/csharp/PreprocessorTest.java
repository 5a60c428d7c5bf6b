package dev.sightline.io.unity.csharp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PreprocessorTest {
    @Test
    void keepsTheBranchesOfAPlayerBuildAndEveryOffset() {
        String text = """
                #define MINE
                #if UNITY_EDITOR
                a
                  # if MINE
                b
                  # endif
                #elif !(UNITY_IOS || OTHER) && UNITY_2020_1_OR_NEWER // A comment.
                c
                #region Looking
                d
                #else
                e
                #endif
                #if MINE
                f
                #endif
                #endif
                g
                """;
        String active = Preprocessor.activeText(text);
        assertThat(active.replaceAll("\\s", "")).isEqualTo("cdfg");
        assertThat(active).hasSameSizeAs(text).hasLineCount((int) text.lines().count());
    }
}
