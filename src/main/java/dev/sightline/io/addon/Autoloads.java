package dev.sightline.io.addon;

import dev.sightline.io.FileException;
import dev.sightline.text.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds the add-on's autoload to the text of a {@code project.godot}. It only inserts, so every other byte stays. */
final class Autoloads {
    static final String FILE = "project.godot";
    private static final String SCRIPT = "res://addons/sightline/link.gd";
    static final String LINE = "Sightline=\"*" + SCRIPT + "\"";

    private static final Pattern SECTION = Pattern.compile("\\s*\\[([^\\]]*)]\\s*(;.*)?", Pattern.DOTALL);
    private static final Pattern ENTRY = Pattern.compile("\\s*\"?([^=\"\\s]+)\"?\\s*=\\s*\"?\\*?([^\"\\r\\n]*)");

    /** A line of the file, or several if a string or a bracket runs on. {@code end} is after its line ending. */
    private record Statement(String text, int end) {}

    private Autoloads() {}

    /** The file's text with the autoload, or empty if it has the autoload already. */
    static Optional<String> withLink(GameProject project) throws FileException {
        Path file = project.root().resolve(FILE);
        String text = GameProject.textOf(file);
        Set<String> ownNames = new HashSet<>(Set.of(SCRIPT));
        Path uid = project.addOnFolder().resolve("link.gd.uid");
        if (Files.isRegularFile(uid)) {
            // Godot's editor may rewrite a path as the script's unique id.
            ownNames.add(GameProject.textOf(uid).strip());
        }
        boolean inSection = false;
        int insertAt = -1;
        for (Statement statement : statementsOf(text, file)) {
            Matcher section = SECTION.matcher(statement.text);
            Matcher entry = ENTRY.matcher(statement.text);
            if (section.matches()) {
                inSection = section.group(1).strip().equals("autoload");
                insertAt = inSection ? statement.end : insertAt;
            } else if (inSection && !statement.text.strip().startsWith(";") && entry.lookingAt()) {
                if (ownNames.contains(entry.group(2))) {
                    return Optional.empty();
                }
                if (entry.group(1).equals("Sightline")) {
                    throw FileException.of(
                            file,
                            "it has an autoload named \"Sightline\" already, which is " + Phrases.quote(entry.group(2))
                                    + ". Rename or remove that in Godot's project settings, and install again.");
                }
                insertAt = statement.end;
            }
        }
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        String before = insertAt < 0 ? text : text.substring(0, insertAt);
        return Optional.of(before
                + (before.isEmpty() || before.endsWith("\n") ? "" : newline)
                + (insertAt < 0 ? newline + "[autoload]" + newline + newline : "")
                + LINE
                + newline
                + text.substring(before.length()));
    }

    /** A description may have a line that looks like a section, so lines are not enough. */
    private static List<Statement> statementsOf(String text, Path file) throws FileException {
        List<Statement> statements = new ArrayList<>();
        int start = 0;
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        boolean inComment = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (inString) {
                inString = escaped || next != '"';
                escaped = !escaped && next == '\\';
            } else if (next == '\n') {
                inComment = false;
                if (depth <= 0) {
                    statements.add(new Statement(text.substring(start, i), i + 1));
                    start = i + 1;
                }
            } else if (!inComment) {
                inComment = next == ';';
                inString = next == '"';
                depth += "([{".indexOf(next) >= 0 ? 1 : ")]}".indexOf(next) >= 0 ? -1 : 0;
            }
        }
        if (inString || depth != 0 || text.indexOf('\0') >= 0) {
            throw FileException.of(
                    file, "it is damaged, so the autoload cannot be added. See that Godot opens the project first.");
        }
        statements.add(new Statement(text.substring(start), text.length()));
        return statements;
    }
}
