package dev.sightline.ui.model;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The banners that show now. */
public final class Banners {
    private final ObservableList<Banner> shown = FXCollections.observableArrayList();

    public ObservableList<Banner> shown() {
        return shown;
    }

    public void show(Banner banner) {
        dismiss(banner.topic());
        shown.add(banner);
    }

    public void dismiss(String topic) {
        shown.removeIf(banner -> banner.topic().equals(topic));
    }
}
