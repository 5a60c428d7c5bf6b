package dev.sightline.ui.help;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.sightline.ui.controls.ChoiceBoxes;
import dev.sightline.ui.controls.Controls;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** One page of the manual, beside the list of pages or of search results. */
final class ManualView extends BorderPane {
    /** A place to go back to, with how far it was scrolled. */
    private record Visit(Manual.Location location, double scroll) {}

    private final Manual manual;
    private final ListView<Manual.Entry> entries = new ListView<>();
    private final VBox page = new VBox();
    private final ScrollPane scroll = new ScrollPane(new StackPane(page));
    private final Deque<Visit> history = new ArrayDeque<>();
    private final Button back = Controls.icon(MaterialDesignA.ARROW_LEFT, "Back", this::goBack);
    private Manual.Location location = new Manual.Location("", "");
    private boolean syncing;

    ManualView(Manual manual) {
        this.manual = manual;
        getStyleClass().add("manual");
        CustomTextField search = new CustomTextField();
        search.setId("manual-search");
        search.setPromptText("Search");
        search.setLeft(new FontIcon(MaterialDesignM.MAGNIFY));
        search.textProperty().subscribe(query -> {
            syncing = true;
            entries.getItems().setAll(query.isBlank() ? manual.contents() : manual.search(query));
            syncSelection();
        });
        search.setOnAction(event -> entries.getSelectionModel().selectFirst());
        back.setId("manual-back");
        back.setDisable(true);
        entries.setId("manual-pages");
        entries.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        entries.setFixedCellSize(26);
        entries.setPlaceholder(Controls.styledLabel("No page has those words.", Styles.TEXT_MUTED));
        entries.setCellFactory(list -> {
            ListCell<Manual.Entry> cell = new TextFieldListCell<>(ChoiceBoxes.converter(Manual.Entry::title));
            cell.setPrefWidth(0);
            return cell;
        });
        entries.getSelectionModel().selectedItemProperty().addListener((property, before, entry) -> {
            if (!syncing && entry != null) {
                go(entry.location());
            }
        });
        HBox.setHgrow(search, Priority.ALWAYS);
        HBox bar = new HBox(4, back, search);
        bar.setPadding(new Insets(8));
        VBox.setVgrow(entries, Priority.ALWAYS);
        VBox side = new VBox(bar, entries);
        side.getStyleClass().add("manual-side");
        page.setId("manual-page");
        page.setMinWidth(0);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setLeft(side);
        setCenter(scroll);
    }

    void go(Manual.Location target) {
        if (!location.page().isEmpty() && !target.equals(location)) {
            history.push(new Visit(location, scroll.getVvalue()));
        }
        show(target);
    }

    private void goBack() {
        Visit visit = history.pop();
        show(visit.location());
        scroll.setVvalue(visit.scroll());
    }

    private void show(Manual.Location target) {
        List<Manual.Section> sections = manual.sections(target.page());
        if (!target.page().equals(location.page())) {
            PageRenderer renderer = new PageRenderer(manual, target, this::go);
            page.getChildren().setAll(sections.stream().map(renderer::render).toList());
        }
        location = target;
        back.setDisable(history.isEmpty());
        applyCss();
        layout();
        int section = sections.stream().map(Manual.Section::anchor).toList().indexOf(target.anchor());
        double range = page.getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(
                section <= 0 || range <= 0
                        ? 0
                        : Math.min(1, page.getChildren().get(section).getLayoutY() / range));
        syncSelection();
    }

    /** Highlights the entry for the present section, or else for the present page. */
    private void syncSelection() {
        syncing = true;
        List<Manual.Location> listed =
                entries.getItems().stream().map(Manual.Entry::location).toList();
        int index = listed.contains(location)
                ? listed.indexOf(location)
                : listed.indexOf(new Manual.Location(location.page(), ""));
        if (index != entries.getSelectionModel().getSelectedIndex()) {
            entries.getSelectionModel().clearAndSelect(index);
        }
        syncing = false;
    }

    /** Lets the arrow and page keys scroll the page. */
    void focusPage() {
        scroll.requestFocus();
    }
}
