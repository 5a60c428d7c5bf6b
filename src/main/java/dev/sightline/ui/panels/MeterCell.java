package dev.sightline.ui.panels;

import dev.sightline.sim.MeterExplanation;
import dev.sightline.sim.MeterForecast;
import dev.sightline.ui.settings.ViewSettings;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;

/** A table cell that shows an awareness meter as a bar, with its reading and what comes next. */
final class MeterCell<R, T> extends TableCell<R, T> {
    private final ViewSettings view;
    private final Function<T, Optional<MeterForecast>> meterOf;
    private final MeterBar bar = new MeterBar();

    MeterCell(ViewSettings view, Function<T, Optional<MeterForecast>> meterOf) {
        this.view = view;
        this.meterOf = meterOf;
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        Optional<MeterForecast> meter = Optional.ofNullable(item).flatMap(meterOf);
        meter.ifPresent(forecast -> bar.show(forecast, view.palette()));
        setGraphic(meter.isPresent() ? bar : null);
        setText(meter.map(forecast -> new MeterExplanation(forecast).brief()).orElse(null));
    }
}
