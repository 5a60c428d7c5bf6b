package dev.sightline.ui.viewport;

import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.replay.Frame;
import dev.sightline.ui.model.Background;
import dev.sightline.ui.model.Picture;
import dev.sightline.ui.model.ViewSettings;
import dev.sightline.ui.model.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The editor's viewport: the 3D view, the widgets over it, and the commands that frame and follow entities. */
public final class Viewport extends StackPane {
    private final Workspace workspace;
    private final SceneView view;

    private final ObjectProperty<Optional<String>> followed = new SimpleObjectProperty<>(Optional.empty());
    private Lens beforePlan;
    private final CutawaySlider cutaway;
    private final EyeView eyeView = new EyeView();
    /** The pivot that framing the whole scene gave. Until the camera leaves it, a resize frames the scene again. */
    private Optional<Vec3> framedPivot = Optional.empty();

    public Viewport(Workspace workspace) {
        this.workspace = workspace;
        setId("viewport");
        setMinSize(200, 120);
        view = new SceneView(
                workspace.view(), workspace.picture(), Background.thread("sightline-scenery"), Platform::runLater);
        beforePlan = view.lens();

        cutaway = new CutawaySlider(workspace.view().cutHeightProperty());
        VBox side = new VBox(4, new AxisWidget(view.lensProperty()), cutaway);
        side.setAlignment(Pos.TOP_CENTER);
        side.setPickOnBounds(false);
        side.setMaxWidth(USE_PREF_SIZE);
        side.setMinHeight(0);
        setAlignment(side, Pos.TOP_RIGHT);
        setAlignment(eyeView, Pos.BOTTOM_RIGHT);
        setMargin(eyeView, new Insets(10));
        getChildren().addAll(view, eyeView, side);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        for (ObservableValue<?> input : List.of(
                workspace.pictureProperty(),
                workspace.view().paletteProperty(),
                workspace.view().eyeViewProperty(),
                heightProperty())) {
            input.addListener((property, before, now) -> eyeView.show(
                    workspace.picture(),
                    workspace.view().palette(),
                    workspace.view().eyeViewProperty().get(),
                    getHeight()));
        }

        workspace.pictureProperty().addListener((property, before, now) -> show(before, now));
        view.layoutBoundsProperty().addListener((property, before, now) -> {
            if (framedPivot.equals(Optional.of(view.lens().pivot()))) {
                frameAll();
            }
        });
        view.lensProperty().addListener((property, before, now) -> beforePlan = now.plan() ? beforePlan : now);
    }

    public SceneView view() {
        return view;
    }

    /** Whether everything has been drawn, with no redraw or mesh build pending. */
    public boolean isSettled() {
        return view.isSettled() && eyeView.isSettled();
    }

    /** Switches to the top-down view, or back to the previous angle. */
    public void togglePlan() {
        Lens lens = view.lens();
        view.lensProperty().set(lens.plan() ? lens.facing(beforePlan.yaw(), beforePlan.pitch()) : lens.asPlan());
    }

    /** The id of the entity that the camera moves with. */
    public ReadOnlyObjectProperty<Optional<String>> followedProperty() {
        return followed;
    }

    /** Follows the selected entity, or stops following. */
    public void toggleFollowing() {
        followed.set(followed.get().isPresent() ? Optional.empty() : workspace.selected());
        followed.get()
                .flatMap(id -> positionIn(workspace.picture(), id))
                .ifPresent(at -> view.lensProperty()
                        .set(view.lens().moved(at.minus(view.lens().pivot()))));
    }

    private static Optional<Vec3> positionIn(Picture picture, String id) {
        return Optional.of(picture.level().indexOf(id))
                .filter(entity -> entity >= 0)
                .map(entity -> picture.world().pose(entity).position());
    }

    /**
     * Moves the camera with the entity when the tick changes. Edits do not move it, or a dragged entity would run away
     * from the pointer.
     */
    private void follow(String id, Picture before, Picture now) {
        Optional<Vec3> here = positionIn(now, id);
        if (here.isEmpty() || !now.request().source().equals(before.request().source())) {
            followed.set(Optional.empty());
        } else if (now.frame().tick() != before.frame().tick()) {
            positionIn(before, id)
                    .ifPresent(was ->
                            view.lensProperty().set(view.lens().moved(here.get().minus(was))));
        }
    }

    private void show(Picture before, Picture now) {
        view.show(now);
        followed.get().ifPresent(id -> follow(id, before, now));
        if (!now.level().sharesFixedBodiesWith(before.level())) {
            cutaway.span(now.level().bounds());
        }
        if (!now.request().source().equals(before.request().source())) {
            view.lensProperty().set(view.lens().facing(Framing.FIRST_YAW, Framing.FIRST_PITCH));
            frameAll();
            workspace.view().cutHeightProperty().set(Framing.cutFor(now.frame(), List.of()));
        }
    }

    public void frameAll() {
        view.lensProperty()
                .set(view.lens().framing(Framing.everything(workspace.picture().frame())));
        framedPivot = Optional.of(view.lens().pivot());
    }

    /**
     * Frames the selection, and moves the cutaway if the selection would otherwise be under a roof or above the cut.
     */
    public void frameSelection() {
        Frame frame = workspace.picture().frame();
        List<Integer> selected = workspace.focusProperty().get().entitiesIn(frame.level());
        if (selected.isEmpty()) {
            frameAll();
            return;
        }
        view.lensProperty()
                .set(view.lens()
                        .framing(selected.stream()
                                .map(entity -> Framing.entity(frame, entity))
                                .reduce(Aabb.EMPTY, Aabb::union)));
        DoubleProperty cut = workspace.view().cutHeightProperty();
        double roofCut = Framing.cutFor(frame, selected);
        Aabb bounds = frame.world().familyBounds(selected.get(0));
        if (roofCut != ViewSettings.NO_CUT || bounds.minY() > cut.get()) {
            cut.set(roofCut != ViewSettings.NO_CUT ? roofCut : bounds.maxY() + 2.4);
        }
    }
}
