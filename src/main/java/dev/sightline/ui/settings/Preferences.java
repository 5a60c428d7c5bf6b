package dev.sightline.ui.settings;

import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OperatingSystem;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextFile;
import dev.sightline.task.TaskQueue;
import dev.sightline.text.Numbers;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** What the editor remembers between starts, in a properties file. Whatever is missing or damaged has its default. */
public final class Preferences implements AutoCloseable {
    private final Properties values = new Properties();
    private final Optional<Path> file;
    private final TaskQueue writer = new TaskQueue("sightline-preferences");
    private final AtomicBoolean writeQueued = new AtomicBoolean();

    private Preferences(Optional<Path> file) {
        this.file = file;
    }

    /** Defaults that are never written anywhere. */
    public static Preferences inMemory() {
        return new Preferences(Optional.empty());
    }

    public static Preferences load(Path file) {
        Preferences preferences = new Preferences(Optional.of(file));
        try (Reader in = TextFile.open(file)) {
            preferences.values.load(in);
        } catch (FileException | IOException | IllegalArgumentException missingOrDamaged) {
            preferences.values.clear();
        }
        return preferences;
    }

    /** Where this system keeps a user's settings. */
    public static Path defaultFile() {
        Path home = Path.of(System.getProperty("user.home"));
        Path usual = OperatingSystem.CURRENT == OperatingSystem.MAC
                ? home.resolve("Library/Application Support")
                : home.resolve(".config");
        Path folder = Stream.of("XDG_CONFIG_HOME", "APPDATA")
                .map(System::getenv)
                .filter(path -> path != null && !path.isEmpty())
                .findFirst()
                .map(Path::of)
                .orElse(usual);
        return folder.resolve("sightline").resolve("preferences.properties");
    }

    /** Returns the folder for the editor's own files. Preferences that are only in memory have none. */
    public Optional<Path> folder() {
        return file.map(Path::getParent);
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public boolean flag(String key, boolean fallback) {
        return text(key)
                .filter(value -> value.equals("true") || value.equals("false"))
                .map(Boolean::parseBoolean)
                .orElse(fallback);
    }

    public double number(String key, double fallback, double min, double max) {
        double value = Numbers.parse(values.getProperty(key, "")).orElse(fallback);
        return value >= min && value <= max ? value : fallback;
    }

    public void put(String key, double value) {
        put(key, Numbers.rounded(value, 4));
    }

    public void put(String key, String value) {
        if (!value.equals(values.setProperty(key, value))) {
            queueWrite();
        }
    }

    public void remove(String key) {
        if (values.remove(key) != null) {
            queueWrite();
        }
    }

    private void queueWrite() {
        if (file.isPresent() && !writeQueued.getAndSet(true)) {
            writer.execute(() -> write(file.get()));
        }
    }

    private void write(Path to) {
        writeQueued.set(false);
        try {
            new OutputGuard()
                    .output(to, FileType.PREFERENCES)
                    .writeText(out -> ((Properties) values.clone()).store(out, "Sightline"));
        } catch (FileException error) {
            System.err.println("sightline: preferences are not kept. " + error.getMessage());
        }
    }

    /** Waits briefly for the last write. */
    @Override
    public void close() {
        if (!writer.close(Duration.ofSeconds(2))) {
            System.err.println("sightline: the latest preferences may not have been written.");
        }
    }
}
