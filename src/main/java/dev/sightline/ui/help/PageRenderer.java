package dev.sightline.ui.help;

import atlantafx.base.theme.Styles;
import dev.sightline.ui.controls.Controls;
import java.net.URL;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Turns the Markdown of one page of the manual into JavaFX nodes. Their look is in manual.css. */
record PageRenderer(Manual manual, Manual.Location page, Consumer<Manual.Location> followLink) {
    /** A table's columns share its width by the length of their texts, of which this many letters count. */
    private static final int MAX_COLUMN_LETTERS = 70;

    VBox render(Manual.Section section) {
        return column(section.blocks(), "manual-section");
    }

    private VBox column(List<Node> blocks, String style) {
        VBox column = new VBox();
        column.getStyleClass().add(style);
        blocks.forEach(block -> column.getChildren().add(block(block)));
        return column;
    }

    private Region block(Node block) {
        if (block instanceof Heading heading) {
            return flow(heading, "heading", "heading-" + heading.getLevel());
        }
        if (block instanceof Paragraph) {
            return Manual.childrenOf(block).size() == 1
                            && block.getFirstChild() instanceof org.commonmark.node.Image picture
                    ? picture(picture)
                    : flow(block);
        }
        if (block instanceof ListBlock) {
            return list(block);
        }
        if (block instanceof TableBlock) {
            return table(block);
        }
        if (block instanceof FencedCodeBlock code) {
            return code(code.getLiteral());
        }
        if (block instanceof IndentedCodeBlock code) {
            return code(code.getLiteral());
        }
        return column(Manual.childrenOf(block), "manual-item");
    }

    private TextFlow flow(Node parent, String... styles) {
        TextFlow flow = new TextFlow();
        flow.getStyleClass().add("manual-flow");
        flow.getStyleClass().addAll(styles);
        flow.setMinWidth(0);
        flow.getChildren().addAll(inlinesOf(parent));
        return flow;
    }

    private List<Text> inlinesOf(Node parent) {
        return Manual.childrenOf(parent).stream()
                .flatMap(child -> inline(child).stream())
                .toList();
    }

    private List<Text> inline(Node node) {
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return List.of(text(node instanceof SoftLineBreak ? " " : "\n"));
        }
        if (node instanceof HtmlInline html) {
            return List.of(text(html.getLiteral()));
        }
        List<Text> texts = node.getFirstChild() == null ? List.of(text(Manual.textOf(node))) : inlinesOf(node);
        if (node instanceof Link link) {
            Optional<Manual.Location> target = page.resolve(link.getDestination());
            if (target.isEmpty()) {
                return Stream.concat(texts.stream(), Stream.of(text(" (" + link.getDestination() + ")")))
                        .toList();
            }
            texts.forEach(text -> {
                text.getStyleClass().add("link");
                text.setPickOnBounds(false);
                text.setOnMouseClicked(event -> followLink.accept(target.get()));
            });
        } else if (node instanceof Code || node instanceof Emphasis || node instanceof StrongEmphasis) {
            String style = node instanceof Code ? "code" : node instanceof Emphasis ? "emphasis" : "strong";
            texts.forEach(text -> text.getStyleClass().add(style));
        }
        return texts;
    }

    private static Text text(String words) {
        Text text = new Text(words);
        text.getStyleClass().add("text");
        return text;
    }

    private VBox list(Node list) {
        VBox items = new VBox(4);
        int number = list instanceof OrderedList ordered ? ordered.getMarkerStartNumber() : 0;
        for (Node item : Manual.childrenOf(list)) {
            Region body = block(item);
            HBox.setHgrow(body, Priority.ALWAYS);
            items.getChildren()
                    .add(new HBox(
                            Controls.styledLabel(list instanceof OrderedList ? number + "." : "•", "marker"), body));
            number++;
        }
        return items;
    }

    private GridPane table(Node table) {
        List<List<Node>> rows = Manual.childrenOf(table).stream()
                .flatMap(headOrBody -> Manual.childrenOf(headOrBody).stream())
                .map(Manual::childrenOf)
                .toList();
        GridPane grid = new GridPane();
        double[] weights = new double[rows.get(0).size()];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < weights.length; column++) {
                Node cell = rows.get(row).get(column);
                grid.add(flow(cell, row == 0 ? "header-cell" : "body-cell"), column, row);
                weights[column] = Math.max(
                        weights[column],
                        6 + Math.min(MAX_COLUMN_LETTERS, Manual.textOf(cell).length()));
            }
        }
        double total = Arrays.stream(weights).sum();
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / total);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private static HBox code(String code) {
        Text text = text(code.stripTrailing());
        text.getStyleClass().add("code");
        TextFlow lines = new TextFlow(text);
        lines.setMinWidth(0);
        HBox.setHgrow(lines, Priority.ALWAYS);
        HBox box = new HBox(
                lines,
                Controls.icon(
                        MaterialDesignC.CONTENT_COPY,
                        "Copy",
                        () -> Clipboard.getSystemClipboard()
                                .setContent(Map.of(DataFormat.PLAIN_TEXT, text.getText()))));
        box.getStyleClass().add("code-block");
        return box;
    }

    private VBox picture(org.commonmark.node.Image picture) {
        Label caption = Controls.styledLabel(Manual.textOf(picture), Styles.TEXT_MUTED);
        caption.setWrapText(true);
        Optional<URL> url = page.resolve(picture.getDestination()).flatMap(location -> manual.file(location.page()));
        Runnable sayMissing = () ->
                caption.setText("The picture " + picture.getDestination() + " cannot be read from the installation.");
        if (url.isEmpty()) {
            sayMissing.run();
            return new VBox(caption);
        }
        Image image = new Image(url.get().toExternalForm(), true);
        image.errorProperty().addListener((property, was, failed) -> sayMissing.run());
        return new VBox(4, new FittedImage(image), caption);
    }
}
