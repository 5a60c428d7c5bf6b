package dev.sightline.ui.shading;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The heights of a level's storeys, which are the peaks in a histogram of its floor area by height.
 *
 * @param heights from the lowest up; there is at least one
 * @param ground the index of the lowest storey on which someone starts, or else of the nearest to them, or the largest
 * @param unit the length that stands for a metre
 */
public record Storeys(List<Double> heights, int ground, double unit) {
    public static final Storeys FLAT = new Storeys(List.of(0.0), 0, 1);

    /** A floor that is nearer than this to a storey, in metres, is a platform of it. */
    private static final double MIN_GAP = 1.4;

    /** The tint goes on changing above the top storey and below the lowest, as if there were another this far away. */
    private static final double USUAL_GAP = 3;

    private static final double MIN_AREA = 6;
    /** A floor on which nobody starts needs this fraction of the largest floor's area, or else {@link #AMPLE_AREA}. */
    private static final double MIN_FRACTION = 0.03;

    private static final double AMPLE_AREA = 60;
    private static final int MAX_COUNT = 12;
    private static final int BINS_PER_METRE = 10;

    /** Finds the storeys from the area of level floor at each height. */
    public static Storeys of(Map<Double, Double> floorAreas, ActorScale actors) {
        double unit = actors.unit();
        Map<Double, Double> areas = new TreeMap<>();
        floorAreas.forEach((height, area) -> areas.merge(
                Math.round(height / unit * BINS_PER_METRE) * unit / BINS_PER_METRE, area / (unit * unit), Double::sum));
        double largest = areas.values().stream().max(Double::compare).orElse(0.0);
        double enough = Math.max(MIN_AREA, Math.min(AMPLE_AREA, MIN_FRACTION * largest));
        List<Double> candidates = areas.entrySet().stream()
                .filter(bin -> bin.getValue() >= (actors.standsAt(bin.getKey()) ? MIN_AREA : enough))
                .sorted(Comparator.comparing((Map.Entry<Double, Double> bin) -> !actors.standsAt(bin.getKey()))
                        .thenComparing(Map.Entry.comparingByValue(Comparator.reverseOrder())))
                .map(Map.Entry::getKey)
                .toList();
        if (candidates.isEmpty()) {
            return new Storeys(List.of(actors.feet().stream().findFirst().orElse(0.0)), 0, unit);
        }
        List<Double> heights = new ArrayList<>();
        for (double height : candidates) {
            if (heights.size() < MAX_COUNT
                    && heights.stream().allMatch(other -> Math.abs(other - height) >= MIN_GAP * unit)) {
                heights.add(height);
            }
        }
        heights.sort(null);
        double near =
                actors.feet().isEmpty() ? candidates.get(0) : actors.feet().get(0);
        double ground = heights.stream()
                .filter(actors::standsAt)
                .findFirst()
                .orElse(Collections.min(heights, Comparator.comparingDouble(height -> Math.abs(height - near))));
        return new Storeys(List.copyOf(heights), heights.indexOf(ground), unit);
    }

    /** The storey at a height: 0 on the ground floor, 1 on the next, and a fraction on the way between them. */
    public double storeyAt(double height) {
        int below = 0;
        while (below + 1 < heights.size() && heights.get(below + 1) <= height) {
            below++;
        }
        double rise = height - heights.get(below);
        double fraction = rise >= 0 && below + 1 < heights.size()
                ? rise / (heights.get(below + 1) - heights.get(below))
                : Math.max(-1, Math.min(1, rise / (USUAL_GAP * unit)));
        return below - ground + fraction;
    }

    /** The height under which {@link #storeyAt} no longer changes. */
    double bottom() {
        return heights.get(0) - USUAL_GAP * unit;
    }

    /** The height over which {@link #storeyAt} no longer changes. */
    double top() {
        return heights.get(heights.size() - 1) + USUAL_GAP * unit;
    }
}
