package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.FieldBinding;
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
    private final Set<String> toggled;
    private final List<Runnable> refreshers = new ArrayList<>();
    private VBox currentSection = this;

    /**
     * {@code toggled} holds the titles of the sections that were collapsed and of the folds that were opened. The caller
     * keeps it across rebuilt forms.
     */
    Form(Workspace workspace, Set<String> toggled) {
        this.workspace = workspace;
        this.toggled = toggled;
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
    void beginSection(String title, Ikon icon, Node... trailing) {
        VBox body = new VBox();
        body.getStyleClass().add("section-body");
        body.managedProperty().bind(body.visibleProperty());
        body.setVisible(!toggled.contains(title));
        FontIcon chevron = new FontIcon(MaterialDesignC.CHEVRON_DOWN);
        chevron.rotateProperty()
                .bind(Bindings.when(body.visibleProperty()).then(0).otherwise(-90));
        HBox header = new HBox(chevron, new FontIcon(icon), new Label(title), Controls.spacer());
        header.getChildren().addAll(trailing);
        header.getStyleClass().add("section-header");
        header.setOnMouseClicked(event -> {
            body.setVisible(toggled.remove(title) || !toggled.add(title));
        });
        getChildren().addAll(header, body);
        currentSection = body;
    }

    /** Adds a closed {@link Fold} to the current section. The rows that {@code content} adds go inside it. */
    void addFold(String title, String tooltip, Supplier<String> summary, Runnable content) {
        Fold fold = new Fold(title, tooltip, toggled);
        VBox section = currentSection;
        add(fold);
        currentSection = fold.body();
        content.run();
        currentSection = section;
        refreshers.add(() -> fold.refresh(summary.get()));
    }

    /** Starts a section that has no header. */
    void beginUntitledSection() {
        currentSection = new VBox();
        currentSection.getStyleClass().add("section-body");
        getChildren().add(currentSection);
    }

    void addSubheading(String title, Node... trailing) {
        HBox header = new HBox(new Label(title), Controls.spacer());
        header.getChildren().addAll(trailing);
        header.getStyleClass().add("subheading");
        add(header);
    }

    void addRemark(String text) {
        Label label = Controls.styledLabel(text, "remark");
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        add(label);
    }

    void add(Node node) {
        currentSection.getChildren().add(node);
    }

    void add(FieldRow row) {
        currentSection.getChildren().add(row);
        refreshers.add(row::refresh);
    }

    /** Adds a row for each field that applies to every referenced part in its current state. */
    <P extends Part<P>> void addFields(PartRef<P> ref, List<? extends Field<P, ?>> fields) {
        fields.stream().filter(field -> applies(ref, field)).forEach(field -> add(FieldRows.of(binding(ref, field))));
    }

    <P extends Part<P>> boolean applies(PartRef<P> ref, Field<P, ?> field) {
        List<P> parts = ref.allIn(scene());
        return !parts.isEmpty() && parts.stream().allMatch(field::appliesTo);
    }

    /** Adds rows for all of a schema's fields except the given ones, so that a new field appears automatically. */
    <P extends Part<P>> void addFieldsExcept(
            PartRef<P> ref, Schema<P> schema, List<? extends Field<P, ?>> shownElsewhere) {
        addFields(
                ref,
                schema.fields().stream()
                        .filter(field -> !shownElsewhere.contains(field))
                        .toList());
    }

    <P extends Part<P>, T> FieldBinding<P, T> binding(PartRef<P> ref, Field<P, T> field) {
        return new FieldBinding<>(workspace.document(), ref, field);
    }

    /** Adds a read-only row for a value that is derived from the others. */
    FieldRow addReadout(String id, String label, String tooltip, Supplier<String> text) {
        FieldRow row = new FieldRow(label, tooltip);
        Label value = Controls.styledLabel("", "readout");
        value.setId(id);
        row.addStretched(value);
        row.onRefresh(() -> value.setText(text.get()));
        add(row);
        return row;
    }

    <P extends Part<P>> Runnable editAction(String label, PartRef<P> ref, UnaryOperator<P> change) {
        return () -> workspace.tryEdit(label, scene -> ref.update(scene, change));
    }

    <P extends Part<P>> Button removeButton(String what, PartRef<P> ref, UnaryOperator<P> change) {
        return Controls.icon(MaterialDesignC.CLOSE, "Remove " + what, editAction("Remove " + what, ref, change));
    }

    static <E> List<E> without(List<E> list, int index) {
        return TreePVector.from(list).minus(index);
    }

    static <E> List<E> with(List<E> list, E item) {
        return TreePVector.from(list).plus(item);
    }
}
