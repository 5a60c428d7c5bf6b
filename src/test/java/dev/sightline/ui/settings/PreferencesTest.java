package dev.sightline.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sightline.ui.files.RecentFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void whatIsSetIsThereOnTheNextStart() {
        Path file = folder.resolve("new folder/preferences.properties");
        try (Preferences preferences = Preferences.load(file)) {
            preferences.put("size.inspector", 412.5);
            new ViewSettings(preferences).setDark(false);
        }
        assertThat(Preferences.load(file).number("size.inspector", 340, 60, 3000))
                .isEqualTo(412.5);
        assertThat(new ViewSettings(Preferences.load(file)).palette().dark()).isFalse();
    }

    @Test
    void damagedPreferencesFallBackToDefaults() throws IOException {
        Path file = folder.resolve("preferences.properties");
        for (String damaged : List.of(
                "\\u12",
                "\0\0\0\u00ff\u00fe",
                "dark=maybe\nlabelOffset=1e99\nink.ROUTE=red\nrecent.0=\\u0000\nrecent.1=here")) {
            Preferences preferences = Preferences.load(Files.writeString(file, damaged));
            ViewSettings view = new ViewSettings(preferences);
            assertThat(view.palette()).isEqualTo(new Palette(true, Map.of()));
            assertThat(view.labelOffsetProperty().get()).isEqualTo(10);
            assertThat(new RecentFiles(preferences).files()).isEmpty();
            preferences.close();
        }
    }
}
