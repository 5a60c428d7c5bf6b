package dev.sightline.ui.help;

import dev.sightline.io.FileException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * The manual, parsed from the Markdown pages in the jar. The README's section "Manual" is its first page, and the links
 * there give the other pages and their order. Nothing changes it once it is loaded.
 */
final class Manual {
    static final String CONTENTS = "README.md";
    static final String TUTORIAL = "docs/tutorial.md";
    private static final String CONTENTS_HEADING = "Manual";
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final TextContentRenderer PLAIN_TEXT =
            TextContentRenderer.builder().extensions(EXTENSIONS).build();

    /** A page's path from the project's root, and a heading's anchor, which is empty for the top of the page. */
    record Location(String page, String anchor) {
        /** Where a link on this page leads. It is empty for one that leads out of the manual. */
        Optional<Location> resolve(String destination) {
            try {
                URI uri = new URI(destination);
                return uri.isAbsolute()
                        ? Optional.empty()
                        : Optional.of(new Location(
                                uri.getPath().isEmpty()
                                        ? page
                                        : URI.create(page).resolve(uri).getPath(),
                                Objects.requireNonNullElse(uri.getFragment(), "")));
            } catch (URISyntaxException malformed) {
                return Optional.empty();
            }
        }
    }

    /** A page or a section, as the list at the side shows it. */
    record Entry(String title, Location location) {}

    /** A heading, with the blocks up to the next one. The first block is the heading itself. */
    record Section(String heading, String anchor, List<Node> blocks, String lowerCaseText) {}

    private final Function<String, Optional<URL>> files;
    private final List<Entry> contents = new ArrayList<>();
    private final Map<String, List<Section>> pages = new HashMap<>();

    static Manual fromJar() throws FileException {
        return new Manual(path -> Optional.ofNullable(Manual.class.getResource("/dev/sightline/manual/" + path)));
    }

    Manual(Function<String, Optional<URL>> files) throws FileException {
        this.files = files;
        Section first = sectionsOf(read(CONTENTS)).stream()
                .filter(section -> section.heading().equals(CONTENTS_HEADING))
                .findFirst()
                .orElseThrow(() -> FileException.of(CONTENTS, "it has no table of the manual's pages."));
        pages.put(CONTENTS, List.of(first));
        contents.add(new Entry("Contents", new Location(CONTENTS, "")));
        // The list grows as it is walked, so that a page which only another page links to is loaded too.
        List<String> loaded = new ArrayList<>(List.of(CONTENTS));
        for (int i = 0; i < loaded.size(); i++) {
            for (Link link : nodesOn(loaded.get(i), Link.class)) {
                Optional<Location> target = new Location(loaded.get(i), "").resolve(link.getDestination());
                if (target.isPresent() && !pages.containsKey(target.get().page())) {
                    String page = target.get().page();
                    String text = read(page);
                    pages.put(
                            page, sectionsOf(page.endsWith(".md") ? text : "# " + page + "\n````\n" + text + "\n````"));
                    loaded.add(page);
                    if (i == 0) {
                        contents.add(new Entry(textOf(link), new Location(page, "")));
                    }
                }
            }
        }
    }

    private String read(String path) throws FileException {
        URL url = file(path).orElseThrow(() -> FileException.of(path, "this page is missing from the installation."));
        try (InputStream in = url.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw FileException.of(path, "read", failure);
        }
    }

    /** Anchors are made as GitHub makes them, so that one link works in both places. */
    private static List<Section> sectionsOf(String markdown) {
        List<List<Node>> groups = new ArrayList<>();
        for (Node block : childrenOf(PARSER.parse(markdown))) {
            if (groups.isEmpty() || block instanceof Heading) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(block);
        }
        Map<String, Integer> uses = new HashMap<>();
        List<Section> sections = new ArrayList<>();
        for (List<Node> blocks : groups) {
            String heading = textOf(blocks.get(0));
            String anchor = heading.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
            String text = blocks.stream().map(PLAIN_TEXT::render).collect(Collectors.joining("\n"));
            sections.add(new Section(
                    heading, earlier == 0 ? anchor : anchor + "-" + earlier, blocks, text.toLowerCase(Locale.ROOT)));
        }
        return sections;
    }

    static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    private static Stream<Node> subtreeOf(Node node) {
        return Stream.concat(Stream.of(node), childrenOf(node).stream().flatMap(Manual::subtreeOf));
    }

    /** The words in a node, without any markup. */
    static String textOf(Node node) {
        return subtreeOf(node)
                .map(each -> each instanceof Text text
                        ? text.getLiteral()
                        : each instanceof Code code ? code.getLiteral() : "")
                .collect(Collectors.joining());
    }

    <T extends Node> List<T> nodesOn(String page, Class<T> type) {
        return sections(page).stream()
                .flatMap(section -> section.blocks().stream())
                .flatMap(Manual::subtreeOf)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    List<Entry> contents() {
        return List.copyOf(contents);
    }

    List<Section> sections(String page) {
        return pages.getOrDefault(page, List.of());
    }

    Optional<URL> file(String path) {
        return files.apply(path);
    }

    /** The sections that have every word of the query. Those whose heading has them come first, then those that use them most. */
    List<Entry> search(String query) {
        record Match(Entry entry, boolean inHeading, long uses) {}
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        List<Match> matches = new ArrayList<>();
        for (Entry page : contents.subList(1, contents.size())) {
            for (Section section : sections(page.location().page())) {
                long uses = words.stream()
                        .mapToLong(word -> Pattern.compile(word, Pattern.LITERAL)
                                .matcher(section.lowerCaseText())
                                .results()
                                .count())
                        .min()
                        .orElse(0);
                String title = section.heading().equals(page.title())
                        ? page.title()
                        : section.heading() + " · " + page.title();
                matches.add(new Match(
                        new Entry(title, new Location(page.location().page(), section.anchor())),
                        words.stream().allMatch(section.heading().toLowerCase(Locale.ROOT)::contains),
                        uses));
            }
        }
        return matches.stream()
                .filter(match -> match.uses() > 0)
                .sorted(Comparator.comparing(Match::inHeading)
                        .thenComparingLong(Match::uses)
                        .reversed())
                .map(Match::entry)
                .toList();
    }
}
