package dev.sightline.ui.viewstate;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.sightline.io.FileException;
import dev.sightline.io.FileType;
import dev.sightline.io.OutputGuard;
import dev.sightline.io.TextFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The JSON file that holds the view states of the scenes used last, oldest first. It is read again for each change, so
 * that several editors can share it.
 */
final class ViewStateFile {
    static final int MAX_SCENES = 200;

    /** The oldest states also go once all together have more characters than this. */
    private static final long MAX_CHARACTERS = 4_000_000;

    private static final Gson GSON = new Gson();

    private final Path file;

    ViewStateFile(Path file) {
        this.file = file;
    }

    /** A scene's file goes by its real path, so that every link to it finds the same state. */
    static String keyOf(Path scene) {
        try {
            return scene.toRealPath().toString();
        } catch (IOException gone) {
            return scene.toAbsolutePath().normalize().toString();
        }
    }

    /** Throws if the file, or this scene's part of it, is damaged. */
    ViewState read(String key) throws FileException {
        JsonElement state = readAll().get(key);
        try {
            return state == null ? ViewState.NONE : requireNonNull(GSON.fromJson(state, ViewState.class));
        } catch (RuntimeException refused) {
            // Gson wraps what a record's constructor throws in a plain RuntimeException.
            throw damaged();
        }
    }

    private JsonObject readAll() throws FileException {
        if (!Files.exists(file)) {
            return new JsonObject();
        }
        try (Reader in = TextFile.open(file)) {
            return JsonParser.parseReader(in).getAsJsonObject();
        } catch (JsonParseException | IllegalStateException notAnObject) {
            throw damaged();
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    private FileException damaged() {
        return FileException.of(file, "it is damaged.");
    }

    /** Makes this the newest state. A damaged file is replaced. */
    void write(String key, ViewState state) throws FileException {
        JsonObject all;
        boolean damaged = false;
        try {
            all = readAll();
        } catch (FileException unreadable) {
            all = new JsonObject();
            damaged = true;
        }
        boolean removed = all.remove(key) != null;
        if (!state.equals(ViewState.NONE)) {
            all.add(key, GSON.toJsonTree(state));
        } else if (!removed && !damaged) {
            return;
        }
        dropOldest(all);
        String text = all.toString();
        new OutputGuard().output(file, FileType.VIEW_STATES).writeText(out -> out.write(text));
    }

    private static void dropOldest(JsonObject all) {
        long characters = all.toString().length();
        for (String oldest : List.copyOf(all.keySet())) {
            if (all.size() > MAX_SCENES || (all.size() > 1 && characters > MAX_CHARACTERS)) {
                characters -= all.remove(oldest).toString().length();
            }
        }
    }
}
