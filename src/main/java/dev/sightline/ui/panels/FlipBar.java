package dev.sightline.ui.panels;

import atlantafx.base.theme.Styles;
import dev.sightline.analysis.bulk.SensorName;
import dev.sightline.analysis.tune.Dial;
import dev.sightline.analysis.tune.Flip;
import dev.sightline.analysis.tune.FlipSearch;
import dev.sightline.overlay.Focus;
import dev.sightline.replay.Frame;
import dev.sightline.sim.Simulation;
import dev.sightline.sim.State;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import dev.sightline.ui.controls.Buttons;
import dev.sightline.ui.model.Intents;
import dev.sightline.ui.model.LiveWork;
import dev.sightline.ui.model.Workspace;
import dev.sightline.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** For the selected sighting, offers the smallest change to each sensor field that would flip its verdict. */
final class FlipBar extends HBox {
    private record Question(Level level, int tick, Focus.Pair pair) {}

    private record Offer(List<Flip> flips, boolean complete) {}

    private final Workspace workspace;
    private final LiveWork work = new LiveWork(LiveWork.Pace.PATIENT);
    private final Label heading = Buttons.styled("", Styles.TEXT_MUTED);
    private final HBox offers = new HBox(16);
    private Optional<Question> asked = Optional.empty();

    FlipBar(Workspace workspace) {
        super(8);
        this.workspace = workspace;
        setId("flips");
        getStyleClass().add("what-if");
        offers.setAlignment(Pos.CENTER_LEFT);
        heading.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(heading, offers, Buttons.spring(), new WorkStatus(work));
        managedProperty().bind(visibleProperty());
        setVisible(false);
        work.troubleProperty()
                .addListener((property, before, now) -> heading.setText(now.isEmpty() ? "Wrong way?" : now));
        for (ObservableValue<?> input :
                List.of(workspace.pictureProperty(), workspace.playback().playingProperty(), sceneProperty())) {
            input.addListener((property, before, now) -> follow());
        }
    }

    private void follow() {
        Frame frame = workspace.picture().frame();
        Optional<Question> question = workspace
                .picture()
                .request()
                .focus()
                .pair()
                .filter(pair -> getScene() != null
                        && !workspace.playback().playingProperty().get()
                        && frame.level().indexOf(pair.target()) >= 0)
                .map(pair -> new Question(frame.level(), frame.tick(), pair));
        if (!question.equals(asked)) {
            asked = question;
            work.stop();
            setVisible(question.isPresent());
            offers.getChildren().clear();
            show(new Offer(List.of(), false));
            question.ifPresent(found -> work.<Offer>start(
                    (progress, publish) -> search(found, frame.state(), progress, publish), this::show));
        }
    }

    private void search(Question question, State state, Progress progress, Consumer<Offer> publish) {
        Simulation simulation = new Simulation(question.level(), work.navigationOf(question.level()));
        int sensor = new SensorName(question.pair().observer(), question.pair().sensor(), "").indexIn(simulation);
        List<Flip> flips = new ArrayList<>();
        if (sensor >= 0) {
            FlipSearch search = new FlipSearch(
                    simulation,
                    state,
                    sensor,
                    question.level().indexOf(question.pair().target()));
            List<Dial> dials = search.dials();
            for (int i = 0; i < dials.size(); i++) {
                search.smallest(dials.get(i), progress.stage((double) i / dials.size(), (i + 1.0) / dials.size()))
                        .ifPresent(flips::add);
                publish.accept(new Offer(List.copyOf(flips), false));
            }
        }
        publish.accept(new Offer(flips, true));
    }

    private void show(Offer offer) {
        heading.setText(
                offer.complete() && offer.flips().isEmpty()
                        ? "Wrong way? No change to one field of the sensor flips this verdict."
                        : "Wrong way?");
        // Only append links: the list only grows, and a link that is showing may be under the pointer.
        offers.getChildren()
                .addAll(offer.flips().stream()
                        .skip(offers.getChildren().size())
                        .map(flip -> {
                            Hyperlink link = new Hyperlink(Phrases.capitalised(flip.phrase()));
                            link.setFocusTraversable(false);
                            link.setTooltip(
                                    Buttons.tip("Change " + flip.dial().field().label() + " from "
                                            + flip.dial().amount(flip.present()) + " to "
                                            + flip.dial().amount(flip.value())));
                            link.setOnAction(
                                    event -> new Intents(workspace).turn(flip.sensor(), flip.dial(), flip.value()));
                            return link;
                        })
                        .toList());
    }
}
