package dev.sightline.ui.help;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sightline.io.FileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class ManualTest {
    @Test
    void everyPageIsListedAndEveryLinkAndPictureLeadsSomewhere() throws FileException {
        Manual manual = Manual.fromJar();
        List<String> pages =
                manual.contents().stream().map(entry -> entry.location().page()).toList();
        assertThat(pages)
                .containsAll(Arrays.stream(Path.of("docs").toFile().list())
                        .filter(name -> name.endsWith(".md"))
                        .map(name -> "docs/" + name)
                        .toList());
        for (String page : pages) {
            Manual.Location here = new Manual.Location(page, "");
            for (Link link : manual.nodesOn(page, Link.class)) {
                here.resolve(link.getDestination())
                        .filter(target -> !target.anchor().isEmpty())
                        .ifPresent(target -> assertThat(manual.sections(target.page()))
                                .as("%s links to %s", page, link.getDestination())
                                .extracting(Manual.Section::anchor)
                                .contains(target.anchor()));
            }
            for (Image picture : manual.nodesOn(page, Image.class)) {
                assertThat(here.resolve(picture.getDestination()).flatMap(target -> manual.file(target.page())))
                        .as("%s shows %s", page, picture.getDestination())
                        .isPresent();
                assertThat(Manual.childrenOf(picture.getParent()))
                        .as("a picture in %s is a paragraph of its own", page)
                        .hasSize(1);
            }
            assertThat(manual.nodesOn(page, HtmlBlock.class))
                    .as("HTML in %s, which is not shown", page)
                    .isEmpty();
        }
    }

    @Test
    void aSearchPutsHeadingsFirst() throws FileException {
        assertThat(Manual.fromJar().search(" BREAKPOINTS ").get(0).location())
                .isEqualTo(new Manual.Location("docs/debugger.md", "breakpoints"));
    }

    @Test
    void aMissingPageIsNamed() throws FileException {
        Manual whole = Manual.fromJar();
        assertThatThrownBy(() -> new Manual(path -> whole.file(path).filter(url -> !path.equals(Manual.TUTORIAL))))
                .hasMessageContainingAll("tutorial.md", "missing from the installation");
    }
}
