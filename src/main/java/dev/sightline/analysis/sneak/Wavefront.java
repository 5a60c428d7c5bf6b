package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.AnalysisRefusal;
import dev.sightline.analysis.bulk.Crew;
import dev.sightline.analysis.bulk.Spotter;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Vec3;
import dev.sightline.nav.Grid;
import dev.sightline.task.Progress;
import dev.sightline.text.Phrases;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the earliest unseen arrival at a goal by safe interval path planning (SIPP). A search state is a vertex of the
 * {@link Ways} together with a {@link Stay} in which no sensor sees the agent there. Only the earliest
 * arrival in each interval matters, since the agent can wait there for any later moment. Intervals are found lazily, by
 * testing each occupied vertex tick by tick.
 *
 * <p>In place of SIPP's usual A* ordering, the search sweeps forward in time as a wavefront, in slices no longer than
 * the quickest edge between cells takes. Within a slice, a vertex depends only on its neighbours' earlier slices, so
 * the vertices are processed in parallel. Only those on the frontier or within a sensor's reach are visited, except
 * that all occupied ones are when the grid changes.
 */
final class Wavefront {
    private static final double LONGEST_SLICE = 32;
    private static final double MOST_SLICES = 2e6;

    private final Mission mission;
    private final Ways ways;
    private final Film film;
    private final Crew<Spotter> crew;
    private final @Nullable Stay[] stays;
    private final BitSet occupied = new BitSet();
    private final BitSet edge = new BitSet();

    /** For each vertex, the sensors that have kept the agent from it or driven it off. The latest of them is below. */
    private final @Nullable BitSet[] keepers;

    private final int[] latestKeeper;
    private final IntToDoubleFunction lastUse;
    private double longestStep;
    private double lastHope;

    /**
     * Creates a search.
     *
     * @param lastUse gives, for each vertex, the time in ticks after which being there is of no use, and it is
     *     pruned
     */
    Wavefront(Mission mission, Ways ways, Film film, IntToDoubleFunction lastUse) {
        this.lastUse = lastUse;
        this.mission = mission;
        this.ways = ways;
        this.film = film;
        crew = new Crew<>(() -> new Spotter(mission.figure()));
        stays = new Stay[ways.size()];
        keepers = new BitSet[ways.size()];
        latestKeeper = new int[ways.size()];
        Arrays.fill(latestKeeper, Film.NOBODY);
    }

    /** Runs the search, and returns the earliest arrival at a goal if there is one within the time limit. */
    Optional<Arrival> spread(Progress progress) {
        double slice = Math.min(LONGEST_SLICE, ways.rules().cellSize() / mission.pace(false));
        if (mission.ticks() / slice > MOST_SLICES) {
            throw new AnalysisRefusal(
                    mission.name() + " could take more than " + Phrases.count((long) MOST_SLICES, "step")
                            + " in that time, which is too many. Reduce the ticks or its speed, or use larger cells.");
        }
        keep(
                ways.origin(),
                Stay.from(
                        new Arrival(
                                ways.origin(),
                                0,
                                mission.figure().asAuthored(false).yaw(),
                                null,
                                0,
                                false,
                                Film.NOBODY),
                        null));
        for (double after = -1e-6; after < mission.ticks() && !(occupied.isEmpty() && edge.isEmpty()); after += slice) {
            double share = Math.max(0, after) / Math.max(1, mission.ticks());
            advance(after, Math.min(mission.ticks(), after + slice), ignored -> progress.report(share));
            Optional<Arrival> first = ways.goals()
                    .mapToObj(this::firstArrivalAt)
                    .flatMap(Optional::stream)
                    .min(Comparator.comparingDouble(Arrival::time));
            if (first.isPresent()) {
                return first;
            }
        }
        return Optional.empty();
    }

    Optional<Arrival> firstArrivalAt(int spot) {
        return Optional.ofNullable(stays[spot]).map(Stay::first);
    }

    IntStream keepersOf(int spot) {
        return Optional.ofNullable(keepers[spot]).map(BitSet::stream).orElseGet(IntStream::empty);
    }

    /** Returns the tick by which the agent is seen whatever it does, if there is one. */
    OptionalInt corneredOn() {
        return occupied.isEmpty() && edge.isEmpty() ? OptionalInt.of((int) lastHope) : OptionalInt.empty();
    }

    private void advance(double after, double upTo, Progress progress) {
        film.wind(after - longestStep - 1, (int) Math.ceil(upTo));
        if (lastUse.applyAsDouble(ways.origin()) < Double.POSITIVE_INFINITY) {
            for (BitSet spots : List.of(occupied, edge)) {
                spots.stream()
                        .filter(spot -> lastUse.applyAsDouble(spot) < after)
                        .forEach(spots::clear);
            }
        }
        BitSet due = new BitSet();
        film.reaches((int) Math.floor(after) + 1, (int) Math.floor(upTo)).forEach(reach -> ways.mark(reach, due));
        if (ways.changesWithin(after, upTo)) {
            due.or(occupied);
        }
        due.and(occupied);
        due.or(edge);
        due.clear(ways.origin(), ways.size());
        // The edges from the origin and to an exact goal may be shorter than a slice, so those vertices go first and
        // last.
        advanceAll(IntStream.of(ways.origin()), after, upTo, progress);
        advanceAll(due.stream(), after, upTo, progress);
        advanceAll(IntStream.range(ways.origin() + 1, ways.size()), after, upTo, progress);
        due.stream()
                .filter(edge::get)
                .filter(spot ->
                        Arrays.stream(ways.into(spot)).allMatch(from -> isOver(stays[from], upTo - longestStep)))
                .forEach(edge::clear);
    }

    private static boolean isOver(@Nullable Stay stay, double time) {
        return stay == null || stay.until() < time;
    }

    private void advanceAll(IntStream spots, double after, double upTo, Progress progress) {
        List<Integer> due = spots.boxed().toList();
        List<Optional<Stay>> latest =
                crew.map(due, progress, (spotter, spot) -> Optional.ofNullable(follow(spot, after, upTo, spotter)));
        for (int i = 0; i < due.size(); i++) {
            int spot = due.get(i);
            latest.get(i).ifPresent(stay -> keep(spot, stay));
        }
    }

    @SuppressWarnings("ReferenceEquality") // An interval that has not changed is the same object.
    private void keep(int spot, Stay stay) {
        if (stay == stays[spot]) {
            return;
        }
        stays[spot] = stay;
        occupied.set(spot, stay.goesOn());
        edge.set(spot, !stay.goesOn() && spot < ways.origin());
        lastHope = stay.goesOn() ? lastHope : Math.max(lastHope, stay.until());
        double slowest = mission.pace(mission.gaits().size() > 1);
        for (int next : spot != ways.origin()
                ? ways.into(spot)
                : ways.start() == Grid.NONE ? new int[0] : new int[] {ways.start()}) {
            edge.set(next, isOver(stays[next], Double.POSITIVE_INFINITY) && next < ways.origin());
            longestStep = Math.max(longestStep, ways.place(spot).distance(ways.place(next)) / slowest);
        }
        longestStep = Math.max(longestStep, ways.rules().cellSize() / slowest);
    }

    /**
     * Advances one vertex through a slice, and returns its latest safe interval. It writes only to that vertex's
     * blockers, so different vertices can be advanced in parallel.
     */
    private @Nullable Stay follow(int spot, double after, double upTo, Spotter spotter) {
        Vec3 place = ways.place(spot);
        Stay stay = stays[spot];
        for (double now = after; ; now = stay.arrival().time()) {
            for (int tick = (int) Math.floor(now) + 1; stay != null && stay.goesOn() && tick <= upTo; tick++) {
                Stance stance = new Stance(stay.arrival().yaw(), mission.mayCrouch() && tick > 0);
                if (!ways.canStand(spot, tick) || keeps(spot, film.whoSees(spotter, tick, place, stance))) {
                    stay = stay.endedOn(tick);
                }
            }
            Arrival next = stay != null && stay.goesOn()
                    ? null
                    : arrive(spot, place, stay == null ? now : Math.max(now, stay.until()), upTo, spotter);
            if (next == null) {
                return stay;
            }
            stay = Stay.from(next, stay);
        }
    }

    private boolean keeps(int spot, int sensor) {
        if (sensor != Film.NOBODY && sensor != latestKeeper[spot]) {
            BitSet known = Objects.requireNonNullElseGet(keepers[spot], BitSet::new);
            known.set(sensor);
            keepers[spot] = known;
            latestKeeper[spot] = sensor;
        }
        return sensor != Film.NOBODY;
    }

    private @Nullable Arrival arrive(int spot, Vec3 place, double after, double upTo, Spotter spotter) {
        PriorityQueue<Step> steps = stepsInto(spot, place, after, upTo);
        // For standing and for crouching, a tick on which the vertex itself is seen. That rules out every arrival then.
        int[] seenOn = {-1, -1};
        while (!steps.isEmpty()) {
            Step step = steps.remove();
            int tick = (int) Math.ceil(step.arriving());
            int gait = step.crouched ? 1 : 0;
            Stance stance = step.stanceAt(step.arriving());
            if (seenOn[gait] != tick
                    && ways.isOpen(step.stay.arrival().spot(), spot, step.leaving(), step.arriving())) {
                if (keeps(spot, film.whoSees(spotter, tick, place, stance))) {
                    seenOn[gait] = mission.figure().isRound() ? tick : -1;
                } else if (!keeps(spot, step.whoSees(film, spotter))) {
                    return new Arrival(
                            spot,
                            step.arriving(),
                            stance.yaw(),
                            step.stay.arrival(),
                            step.leaving(),
                            step.crouched,
                            latestKeeper[spot]);
                }
            }
            step.waitATick();
            if (step.canArriveBy(upTo)) {
                steps.add(step);
            }
        }
        return null;
    }

    private PriorityQueue<Step> stepsInto(int spot, Vec3 place, double after, double upTo) {
        PriorityQueue<Step> steps = new PriorityQueue<>(Step.EARLIEST);
        for (int from : ways.into(spot)) {
            for (Stay stay = stays[from]; stay != null && stay.until() >= after - longestStep; stay = stay.earlier()) {
                for (boolean crouched : mission.gaits()) {
                    Step step = new Step(mission, stay, ways.place(from), place, crouched, after);
                    if (step.canArriveBy(upTo)) {
                        steps.add(step);
                    }
                }
            }
        }
        return steps;
    }
}
