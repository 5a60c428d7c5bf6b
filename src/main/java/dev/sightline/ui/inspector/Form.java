package dev.sightline.ui.inspector;

import dev.sightline.edit.Place;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Setting;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.pcollections.TreePVector;

/**
 * A column of collapsible sections of {@link FieldRow}s, which can all be refreshed from the document at
 * once.
 */
final class Form extends VBox {
    private final Workspace workspace;
    private final Set<String> folded;
    private final List<Runnable> refreshers = new ArrayList<>();
    private VBox section = this;

    /** {@code collapsed} holds the titles of the collapsed sections. The caller keeps it across rebuilt forms. */
    Form(Workspace workspace, Set<String> folded) {
        this.workspace = workspace;
        this.folded = folded;
        getStyleClass().add("form");
    }

    Workspace workspace() {
        return workspace;
    }

    Scene scene() {
        return workspace.document().scene();
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    /** Starts a section that collapses when its header is clicked. */
    void section(String title, Ikon icon, Node... trailing) {
        VBox body = new VBox();
        body.getStyleClass().add("section-body");
        body.managedProperty().bind(body.visibleProperty());
        body.setVisible(!folded.contains(title));
        FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_DOWN);
        chevron.rotateProperty()
                .bind(Bindings.when(body.visibleProperty()).then(0).otherwise(-90));
        HBox header = new HBox(chevron, new FontIcon(icon), new Label(title), Buttons.spring());
        header.getChildren().addAll(trailing);
        header.getStyleClass().add("section-header");
        header.setOnMouseClicked(event -> {
            body.setVisible(folded.remove(title) || !folded.add(title));
        });
        getChildren().addAll(header, body);
        section = body;
    }

    /** Starts a section that has no header. */
    void plainSection() {
        section = new VBox();
        section.getStyleClass().add("section-body");
        getChildren().add(section);
    }

    void subheading(String title, Node... trailing) {
        HBox header = new HBox(new Label(title), Buttons.spring());
        header.getChildren().addAll(trailing);
        header.getStyleClass().add("subheading");
        add(header);
    }

    void remark(String text) {
        Label label = Buttons.styled(text, "remark");
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        add(label);
    }

    void add(Node node) {
        section.getChildren().add(node);
    }

    void add(FieldRow row) {
        section.getChildren().add(row);
        refreshers.add(row::refresh);
    }

    /** Adds a row for each field that applies to every referenced part in its current state. */
    <P extends Part<P>> void fields(Place<P> place, List<? extends Field<P, ?>> fields) {
        fields.stream()
                .filter(field -> applies(place, field))
                .forEach(field -> add(FieldRows.of(setting(place, field))));
    }

    <P extends Part<P>> boolean applies(Place<P> place, Field<P, ?> field) {
        List<P> parts = place.allIn(scene());
        return !parts.isEmpty() && parts.stream().allMatch(field::appliesTo);
    }

    /** Adds rows for all of a schema's fields except the given ones, so that a new field appears automatically. */
    <P extends Part<P>> void fieldsExcept(
            Place<P> place, Schema<P> schema, List<? extends Field<P, ?>> shownElsewhere) {
        fields(
                place,
                schema.fields().stream()
                        .filter(field -> !shownElsewhere.contains(field))
                        .toList());
    }

    <P extends Part<P>, T> Setting<P, T> setting(Place<P> place, Field<P, T> field) {
        return new Setting<>(workspace.document(), place, field);
    }

    /** Adds a read-only row for a value that is derived from the others. */
    void readout(String id, String label, String tooltip, Supplier<String> text) {
        FieldRow row = new FieldRow(label, tooltip);
        Label value = Buttons.styled("", "readout");
        value.setId(id);
        row.fill(value);
        row.onRefresh(() -> value.setText(text.get()));
        add(row);
    }

    <P extends Part<P>> Runnable edit(String label, Place<P> place, UnaryOperator<P> change) {
        return () -> workspace.tryEdit(label, scene -> place.update(scene, change));
    }

    <P extends Part<P>> Button removeButton(String what, Place<P> place, UnaryOperator<P> change) {
        return Buttons.icon(MaterialDesignC.CLOSE, "Remove " + what, edit("Remove " + what, place, change));
    }

    static <E> List<E> without(List<E> list, int index) {
        return TreePVector.from(list).minus(index);
    }

    static <E> List<E> with(List<E> list, E item) {
        return TreePVector.from(list).plus(item);
    }
}
