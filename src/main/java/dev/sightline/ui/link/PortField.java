package dev.sightline.ui.link;

import dev.sightline.text.Numbers;
import dev.sightline.ui.controls.Controls;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** The port that Sightline listens on. It is folded into a link until the designer wants to change it. */
final class PortField extends HBox {
    private static final int MAX_PORT = 65_535;

    private final LinkSession link;
    private final Hyperlink folded = new Hyperlink();
    private final TextField number = new TextField();

    PortField(LinkSession link, Consumer<String> notices) {
        this.link = link;
        setAlignment(Pos.CENTER_LEFT);
        setMinWidth(USE_PREF_SIZE);
        folded.setId("link-port");
        folded.setFocusTraversable(false);
        folded.setTooltip(Controls.tooltip(
                "Sightline listens on this computer only. A game tries another port if SIGHTLINE_PORT names one."));
        folded.setOnAction(event -> {
            number.setText(link.port().map(String::valueOf).orElse(""));
            getChildren().setAll(number);
            number.requestFocus();
            number.selectAll();
        });
        number.setId("link-port-number");
        number.setPrefColumnCount(5);
        number.setPromptText("Port");
        number.setOnAction(event -> {
            double port = Numbers.parse(number.getText()).orElse(0);
            if (port >= 1 && port <= MAX_PORT && port % 1 == 0) {
                link.connect((int) port);
            } else {
                notices.accept("A port is a whole number from 1 to " + MAX_PORT + ".");
            }
        });
        link.statusProperty().subscribe(status -> fold());
    }

    private void fold() {
        folded.setText(link.port().map(port -> "Port " + port).orElse("Choose a port"));
        getChildren().setAll(folded);
    }
}
