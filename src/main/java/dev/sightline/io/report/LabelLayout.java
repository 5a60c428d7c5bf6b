package dev.sightline.io.report;

import dev.sightline.overlay.ColourRole;
import dev.sightline.text.Phrases;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Places labels one by one beside their points, and leaves out a label that has no free side. */
final class LabelLayout {
    private static final double FONT_SIZE = 12.5;
    private static final double LINE_HEIGHT = 16;
    private static final int MAX_LETTERS = 48;
    private static final double GAP = 13;

    /** Where to try, in order: each is the side of its point on which a label lies, in x and y. */
    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};

    private final Rectangle2D picture;
    private final List<Rectangle2D> taken = new ArrayList<>();
    private final List<Line2D> lines = new ArrayList<>();

    LabelLayout(double width, double height) {
        picture = new Rectangle2D.Double(0, 0, width, height);
    }

    /** An estimate, since the reader's font is not known. East Asian letters and emoji are square. */
    static double widthOf(String text, double fontSize) {
        return fontSize
                * text.codePoints()
                        .mapToDouble(letter -> letter >= 0x2E80 || "WMwm".indexOf(letter) >= 0
                                ? 1.05
                                : Character.isISOControl(letter) ? 3.8 : Character.isUpperCase(letter) ? 0.74 : 0.57)
                        .sum();
    }

    /** The text, shortened in its middle if it would be wider than {@code pixels}. */
    static String fitted(String text, double fontSize, double pixels) {
        String shown = Phrases.shortened(text, Math.max(2, (int) (2 * pixels / fontSize)));
        for (int letters = shown.length(); letters > 1 && widthOf(shown, fontSize) > pixels; letters--) {
            shown = Phrases.shortened(text, letters);
        }
        return shown;
    }

    /** Keeps labels off a rectangle, given by its middle. */
    void reserve(double x, double y, double width, double height) {
        taken.add(new Rectangle2D.Double(x - width / 2, y - height / 2, width, height));
    }

    /** Keeps labels off a line, wherever they have another free side. */
    void avoid(Line2D line) {
        lines.add(line);
    }

    Optional<Element> place(double x, double y, String label, ColourRole role) {
        String text = Phrases.shortened(label, MAX_LETTERS);
        // Yellow text is too faint on a light floor.
        String colour = Swatches.colour(role == ColourRole.SUSPICIOUS ? ColourRole.SELECTED : role);
        return place(x, y, text, lines)
                .or(() -> place(x, y, text, List.of()))
                .map(placed -> placed.set("fill", colour));
    }

    private Optional<Element> place(double x, double y, String text, List<Line2D> avoided) {
        double width = widthOf(text, FONT_SIZE);
        for (int[] side : SIDES) {
            double gap = side[0] != 0 && side[1] != 0 ? 0.8 * GAP : GAP;
            double middle = x + side[0] * (gap + width / 2);
            double level = y + side[1] * (gap + LINE_HEIGHT / 2);
            Rectangle2D box = new Rectangle2D.Double(middle - width / 2, level - LINE_HEIGHT / 2, width, LINE_HEIGHT);
            if (picture.contains(box)
                    && taken.stream().noneMatch(box::intersects)
                    && avoided.stream().noneMatch(box::intersectsLine)) {
                taken.add(box);
                return Optional.of(Swatches.text(x + side[0] * gap, level + FONT_SIZE / 3, text)
                        .styled("label")
                        .set("text-anchor", side[0] > 0 ? "start" : side[0] < 0 ? "end" : "middle"));
            }
        }
        return Optional.empty();
    }
}
