package dev.sightline.io.unity.csharp;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.ConflictMarkers;
import dev.sightline.io.FileException;
import dev.sightline.io.InputLimits;
import dev.sightline.io.TextFile;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The C# files of a project. Each is scanned once for the types that it declares, and is parsed
 * only when one of its types is asked for. Namespaces are not followed: of several types with one name, the one whose
 * file is nearest to the file that asks is taken.
 */
public final class ProjectSources {
    private static final Pattern DECLARATION =
            Pattern.compile("(?:class|struct|enum|interface)\\s+(\\w+)([^{;\"\n]{0,200})");
    private static final Pattern EXTENSION = Pattern.compile("\\b(\\w++)(?:<\\w+>)?\\s*\\(\\s*this\\s+\\w");
    private static final Pattern WORD = Pattern.compile("\\w+");

    private final Map<Path, SourceFile> files = new LinkedHashMap<>();
    private final Map<String, List<SourceFile>> filesByType = new HashMap<>();
    private final Map<String, Set<String>> subtypeNames = new HashMap<>();
    private final Map<String, Set<Path>> filesByExtension = new HashMap<>();
    private final Set<Path> declaring = new HashSet<>();
    private final Map<String, Boolean> occurring = new HashMap<>();
    private final Map<Path, Set<String>> namedTypes = new HashMap<>();
    private final Map<Path, List<TypeDeclaration>> parsed = new LinkedHashMap<>();
    private final Map<Path, FileException> failures = new LinkedHashMap<>();
    private final Map<List<Object>, Optional<TypeDeclaration>> resolved = new HashMap<>();
    private final Map<TypeDeclaration, List<TypeDeclaration>> lineages = new HashMap<>();

    public ProjectSources(Path root, List<Path> paths, Progress progress) {
        for (int i = 0; i < paths.size(); i++) {
            progress.report((double) i / paths.size());
            Path path = paths.get(i);
            try {
                read(path, root.relativize(path).toString().replace('\\', '/'));
            } catch (FileException failure) {
                failures.put(path, failure);
            } catch (IOException failure) {
                failures.put(path, FileException.of(path, "read", failure));
            }
        }
    }

    private void read(Path path, String name) throws FileException, IOException {
        byte[] bytes = InputLimits.readEvenIfConflicted(path);
        try (BufferedReader reader = TextFile.open(bytes)) {
            SourceFile file = new SourceFile(path, name, reader.lines().collect(Collectors.joining("\n")));
            index(file);
            if (ConflictMarkers.firstLine(bytes).isPresent()) {
                // Only the parser can tell whether the markers are in a comment.
                CSharpParser.parse(file);
            }
        }
    }

    private void index(SourceFile file) {
        files.put(file.path(), file);
        if (file.text().contains("static class")) {
            EXTENSION
                    .matcher(file.text())
                    .results()
                    .forEach(found -> filesByExtension
                            .computeIfAbsent(found.group(1), key -> new LinkedHashSet<>())
                            .add(file.path()));
        }
        declarationsIn(file.text()).forEach(found -> {
            declaring.add(file.path());
            filesByType
                    .computeIfAbsent(found.group(1), key -> new ArrayList<>())
                    .add(file);
            WORD.matcher(found.group(2))
                    .results()
                    .forEach(base -> subtypeNames
                            .computeIfAbsent(base.group(), key -> new LinkedHashSet<>())
                            .add(found.group(1)));
        });
    }

    /** Trying the pattern only where a keyword stands is many times quicker than letting it search. */
    private static List<MatchResult> declarationsIn(String text) {
        List<MatchResult> found = new ArrayList<>();
        Matcher matcher = DECLARATION.matcher(text);
        for (String keyword : List.of("class", "struct", "enum", "interface")) {
            for (int at = text.indexOf(keyword); at >= 0; at = text.indexOf(keyword, at + 1)) {
                if (matcher.region(at, text.length()).lookingAt()) {
                    found.add(matcher.toMatchResult());
                }
            }
        }
        return found;
    }

    public Optional<SourceFile> file(Path path) {
        return Optional.ofNullable(files.get(path));
    }

    public Collection<SourceFile> files() {
        return files.values();
    }

    /** The files that seem to declare a type. A comment can make a file seem to. */
    public List<SourceFile> filesDeclaring(String type) {
        return filesByType.getOrDefault(type, List.of());
    }

    /** False for a file that is only a placeholder, such as a pointer to large file storage. */
    public boolean declaresAType(SourceFile file) {
        return declaring.contains(file.path());
    }

    /** The names of the types that seem to derive directly from a type. */
    public Set<String> subtypeNames(String type) {
        return subtypeNames.getOrDefault(type, Set.of());
    }

    /** The project's types whose names are in a file, be it in a comment or a string. */
    public Set<String> typesNamedIn(SourceFile file) {
        return namedTypes.computeIfAbsent(file.path(), key -> {
            Set<String> types = new HashSet<>();
            String text = file.text();
            for (int start = 0, end = 0; end <= text.length(); end++) {
                if (end == text.length() || !Character.isJavaIdentifierPart(text.charAt(end))) {
                    if (end > start && filesByType.containsKey(text.substring(start, end))) {
                        types.add(text.substring(start, end));
                    }
                    start = end + 1;
                }
            }
            return types;
        });
    }

    /** Parses files ahead of their use, on all cores. */
    public void parseAll(Collection<SourceFile> wanted, Progress progress) {
        List<SourceFile> all = List.copyOf(wanted);
        List<Optional<SyntaxNode>> roots = new ParallelLoop<>(Object::new).map(all, progress, (unused, file) -> {
            try {
                return Optional.of(CSharpParser.parse(file));
            } catch (FileException reportedWhenUsed) {
                return Optional.empty();
            }
        });
        for (int i = 0; i < all.size(); i++) {
            List<TypeDeclaration> types = new ArrayList<>();
            if (roots.get(i).isPresent()) {
                collectTypes(roots.get(i).orElseThrow(), Optional.empty(), types);
                parsed.putIfAbsent(all.get(i).path(), types);
            }
        }
    }

    /** Whether a word occurs more than once in the project, as the name of a method that is called does. */
    public boolean isUsed(String word) {
        return occurs(word, "\\b" + Pattern.quote(word) + "\\b", 2);
    }

    /** Whether a statement anywhere in the project assigns to a field with this name. */
    public boolean isAssigned(String field) {
        return occurs(field, "(?m)(^\\s*|\\.)" + Pattern.quote(field) + "\\s*=[^=]", 1);
    }

    /** Whether a file that is neither the type's own nor an editor's assigns to a member with this name. */
    public boolean isAssignedFromOutside(TypeDeclaration type, String field) {
        Path own = type.parts().get(0).file().path();
        return occurring.computeIfAbsent(own + " " + field, key -> {
            Pattern assignment = Pattern.compile("\\." + Pattern.quote(field) + "\\s*[-+*/]?=[^=]");
            return files.values().stream()
                    .anyMatch(file -> !file.path().equals(own)
                            && !file.name().contains("/Editor/")
                            && file.text().contains("." + field)
                            && assignment.matcher(file.text()).find());
        });
    }

    private boolean occurs(String word, String expression, int times) {
        return occurring.computeIfAbsent(expression, key -> {
            Pattern pattern = Pattern.compile(expression);
            return times
                    == files.values().stream()
                            .filter(file -> file.text().contains(word))
                            .flatMap(file -> pattern.matcher(file.text()).results())
                            .limit(times)
                            .count();
        });
    }

    /** The types that may declare an extension method with this name. */
    public List<TypeDeclaration> typesWithExtension(String method) {
        return filesByExtension.getOrDefault(method, Set.of()).stream()
                .flatMap(path -> typesIn(requireNonNull(files.get(path))).stream())
                .toList();
    }

    /** The class of a script file: the one with the file's name, or else the first that derives from something. */
    public Optional<TypeDeclaration> classOf(SourceFile file) {
        List<TypeDeclaration> types = typesIn(file);
        return types.stream()
                .filter(type -> ("/" + file.name()).endsWith("/" + type.name() + ".cs"))
                .findFirst()
                .or(() -> types.stream()
                        .filter(type -> !type.baseNames().isEmpty())
                        .findFirst())
                .flatMap(type -> type(type.name(), type));
    }

    /** The type that a name means within another type. */
    public Optional<TypeDeclaration> type(String name, TypeDeclaration context) {
        if (!filesByType.containsKey(name)) {
            return Optional.empty();
        }
        SourceFile asking = context.parts().get(0).file();
        List<SourceFile> nearestFirst = filesDeclaring(name).stream()
                .distinct()
                .sorted(Comparator.comparingInt(file -> -commonPrefix(file.name(), asking.name())))
                .toList();
        return resolved.computeIfAbsent(List.of(name, nearestFirst.get(0).path()), key -> declare(name, nearestFirst));
    }

    private static int commonPrefix(String a, String b) {
        int mismatch = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        return mismatch < 0 ? Integer.MAX_VALUE : mismatch;
    }

    private Optional<TypeDeclaration> declare(String name, List<SourceFile> nearestFirst) {
        Function<SourceFile, Stream<TypeDeclaration>> named =
                file -> typesIn(file).stream().filter(type -> type.name().equals(name));
        return nearestFirst.stream()
                .flatMap(named)
                .findFirst()
                .map(first -> !TypeDeclaration.hasModifier(first.parts().get(0), "partial")
                        ? first
                        : resolvedPartial(first, nearestFirst.stream().flatMap(named)));
    }

    private TypeDeclaration resolvedPartial(TypeDeclaration first, Stream<TypeDeclaration> all) {
        return new TypeDeclaration(
                first.name(),
                first.outer(),
                all.map(type -> type.parts().get(0))
                        .filter(part -> TypeDeclaration.hasModifier(part, "partial"))
                        .toList());
    }

    /** A type and then its base classes and interfaces, as far as the project declares them. */
    public List<TypeDeclaration> lineage(TypeDeclaration type) {
        return lineages.computeIfAbsent(type, key -> {
            List<TypeDeclaration> all = new ArrayList<>(List.of(type));
            for (int i = 0; i < all.size(); i++) {
                TypeDeclaration derived = all.get(i);
                derived.baseNames().stream()
                        .flatMap(base -> type(base.name(), derived).stream())
                        .filter(base -> !all.contains(base))
                        .forEachOrdered(all::add);
            }
            return List.copyOf(all);
        });
    }

    /** Whether a type has this name, or derives from a type with it, which may be Unity's. */
    public boolean derivesFrom(TypeDeclaration type, String name) {
        return lineage(type).stream()
                .anyMatch(link ->
                        link.name().equals(name) || link.baseNames().stream().anyMatch(base -> base.is(name)));
    }

    /** The method or accessor in which a node stands. */
    public Optional<MethodDeclaration> methodAround(SyntaxNode node) {
        return typesIn(node.file()).stream()
                .flatMap(TypeDeclaration::methods)
                .filter(method -> method.node().contains(node))
                .findFirst();
    }

    private List<TypeDeclaration> typesIn(SourceFile file) {
        return parsed.computeIfAbsent(file.path(), path -> {
            List<TypeDeclaration> types = new ArrayList<>();
            try {
                collectTypes(CSharpParser.parse(file), Optional.empty(), types);
            } catch (FileException failure) {
                failures.put(path, failure);
            }
            return types;
        });
    }

    private static void collectTypes(SyntaxNode node, Optional<TypeDeclaration> outer, List<TypeDeclaration> types) {
        for (SyntaxNode child : node.children()) {
            switch (child.type()) {
                case "class_declaration", "struct_declaration", "interface_declaration", "enum_declaration" -> {
                    TypeDeclaration type = new TypeDeclaration(child.get("name").text(), outer, List.of(child));
                    types.add(type);
                    collectTypes(child, Optional.of(type), types);
                }
                case "namespace_declaration", "declaration_list" -> collectTypes(child, outer, types);
                default -> {}
            }
        }
    }

    public List<Path> parsedFiles() {
        return List.copyOf(parsed.keySet());
    }

    /** The files that could not be read, and those that were needed and could not be parsed. */
    public Map<Path, FileException> failures() {
        return Collections.unmodifiableMap(failures);
    }
}
