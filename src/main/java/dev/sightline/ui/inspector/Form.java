package dev.sightline.ui.inspector;

import dev.sightline.edit.PartRef;
import dev.sightline.scene.Field;
import dev.sightline.scene.Part;
import dev.sightline.scene.Scene;
import dev.sightline.scene.Schema;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Controls;
import dev.sightline.ui.model.FieldBinding;
import dev.sightline.ui.model.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.pcollections.TreePVector;

/**
 * A column of collapsible sections of {@link FieldRow}s, which can all be refreshed from the document at
 * once.
 */
final class Form extends VBox {
    private final Workspace workspace;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Runnable> tickRefreshers = new ArrayList<>();
    private boolean isForGuard;
    private VBox currentSection = this;

    Form(Workspace workspace) {
        this.workspace = workspace;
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
        refreshTick();
    }

    /** Refreshes what depends on the snapshot's tick. */
    void refreshTick() {
        tickRefreshers.forEach(Runnable::run);
    }

    void onTick(Runnable refresher) {
        tickRefreshers.add(refresher);
    }

    /** Makes the secondary sections start closed. They are remembered apart from those of a wall or a player. */
    void setForGuard() {
        isForGuard = true;
    }

    /** Starts a section that is open until its header is clicked. */
    Section beginSection(String title, Ikon icon, Node... trailing) {
        return begin(new Section(title, icon, foldState(FoldState.idOf(title), true), trailing));
    }

    /** Starts a section that is closed at first on a guard, and open on anything else. */
    Section beginSecondarySection(String id, String title, Ikon icon, Node... trailing) {
        return begin(new Section(title, icon, foldState(isForGuard ? "guard-" + id : id, !isForGuard), trailing));
    }

    private Section begin(Section section) {
        getChildren().add(section);
        currentSection = section.body();
        return section;
    }

    private FoldState foldState(String id, boolean openAtFirst) {
        return new FoldState(workspace.view().preferences(), id, openAtFirst);
    }

    /** Keeps a section's header summing up these parts. */
    <P extends Part<P>> void summarise(Section section, PartRef<P> ref, Function<P, String> summary) {
        refreshers.add(() -> section.setSummary(summaryOf(ref, summary)));
    }

    /** What the parts have in common, or a dash if their summaries differ. */
    <P extends Part<P>> String summaryOf(PartRef<P> ref, Function<P, String> summary) {
        List<String> texts =
                ref.allIn(scene()).stream().map(summary).distinct().limit(2).toList();
        return texts.size() == 1 ? texts.get(0) : FieldRow.MIXED;
    }

    /** Adds a {@link Fold}, closed at first, to the current section. The rows that {@code content} adds go inside it. */
    void addFold(String title, String tooltip, Supplier<String> summary, Runnable content, Node... trailing) {
        Fold fold = new Fold(title, tooltip, foldState("fold-" + FoldState.idOf(title), false), trailing);
        VBox section = currentSection;
        add(fold);
        currentSection = fold.body();
        content.run();
        currentSection = section;
        refreshers.add(() -> fold.refresh(Phrases.capitalised(summary.get())));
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

    Label addRemark(String text) {
        Label label = Controls.styledLabel(text, "remark");
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        add(label);
        return label;
    }

    void add(Node node) {
        currentSection.getChildren().add(node);
    }

    void add(FieldRow row) {
        currentSection.getChildren().add(refreshed(row));
    }

    /** Keeps a row up to date that is placed elsewhere, such as in a header. */
    FieldRow refreshed(FieldRow row) {
        refreshers.add(row::refresh);
        return row;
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
