package dev.sightline.analysis.sneak;

import dev.sightline.analysis.bulk.GainQuery;
import dev.sightline.analysis.bulk.Stance;
import dev.sightline.geometry.Aabb;
import dev.sightline.geometry.Vec3;
import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import dev.sightline.vision.VisionScanner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out on which ticks the agent would be noticed at fixed places, called probes, and keeps the answers. A margin
 * asks about each place over a long window of ticks, and a search asks again for each margin that it tries.
 *
 * <p>Probes are judged in groups that lie near each other, for a block of 64 ticks at a time, and only once a block is
 * asked for. The ticks of a block are the bits of a long. A hazard that does not change is judged once for all its ticks,
 * and the hazards of a block are judged in parallel. Not thread-safe.
 */
final class ProbeCache {
    static final int BLOCK_TICKS = Long.SIZE;

    /** A place. The agent counts as noticed there only if it would be in every one of the stances. */
    record Probe(Vec3 position, List<Stance> stances) {}

    /** The ticks of one block on which one blocker notices a probe. Those of several blockers form a linked list. */
    static final class Notice {
        final int blocker;
        final @Nullable Notice next;
        long ticks;

        /** For a sensor that allows glimpses, the gains that {@link ProbeHistory} has measured. Otherwise null. */
        final float @Nullable [] gains;

        private Notice(int blocker, boolean bars, @Nullable Notice next) {
            this.blocker = blocker;
            this.next = next;
            gains = bars ? null : new float[BLOCK_TICKS / ProbeHistory.TICKS_PER_GAIN];
        }
    }

    /** A hazard, with the ticks of a block on which it is the same. */
    private record Span(Hazard hazard, long ticks) {}

    /** One blocker's hazards in a block, and bounds that hold all their reaches. */
    private record BlockerSpans(Aabb reach, List<Span> spans) {}

    private static final @Nullable Notice[] NOTHING = {};

    private final HazardTimeline timeline;
    private final Progress progress;
    private final ParallelLoop<Hazard.Queries> loop;
    private final GainQuery exactGains;
    private final GainQuery draftGains;
    private final Map<Integer, List<BlockerSpans>> spansByLayer = new HashMap<>();
    private final Map<List<Probe>, List<ProbeHistory>> groups = new HashMap<>();

    ProbeCache(HazardTimeline timeline, Progress progress) {
        this.timeline = timeline;
        this.progress = progress;
        loop = new ParallelLoop<>(timeline::newQueries);
        exactGains = new GainQuery(timeline.proxy());
        draftGains = new GainQuery(timeline.proxy(), VisionScanner.draft());
    }

    HazardTimeline timeline() {
        return timeline;
    }

    /** Returns the history of each probe of a group. */
    List<ProbeHistory> historiesOf(List<Probe> probes) {
        return groups.computeIfAbsent(probes, key -> {
            Group group = new Group(key);
            return IntStream.range(0, key.size())
                    .mapToObj(probe -> new ProbeHistory(group, probe))
                    .toList();
        });
    }

    /** A block has two layers: its listeners, and all its other hazards. */
    private static int layerOf(int block, boolean onSteps) {
        return 2 * block + (onSteps ? 1 : 0);
    }

    private List<BlockerSpans> spansOf(int block, boolean onSteps) {
        return spansByLayer.computeIfAbsent(layerOf(block, onSteps), layer -> {
            for (int earlier = 0; earlier <= block; earlier++) {
                progress.report(0);
                timeline.advance(0, (earlier + 1) * BLOCK_TICKS - 1);
            }
            Map<Integer, Map<Hazard, Long>> byBlocker = new TreeMap<>();
            for (int bit = 0; bit < BLOCK_TICKS; bit++) {
                for (Hazard hazard : timeline.at(block * BLOCK_TICKS + bit, onSteps)) {
                    byBlocker
                            .computeIfAbsent(hazard.blocker(), blocker -> new LinkedHashMap<>())
                            .merge(hazard, 1L << bit, (a, b) -> a | b);
                }
            }
            return byBlocker.values().stream()
                    .map(ticks -> new BlockerSpans(
                            ticks.keySet().stream().map(Hazard::reach).reduce(Aabb.EMPTY, Aabb::union),
                            ticks.entrySet().stream()
                                    .map(entry -> new Span(entry.getKey(), entry.getValue()))
                                    .toList()))
                    .toList();
        });
    }

    final class Group {
        private final List<Probe> probes;
        private final Aabb bounds;
        private @Nullable Notice[] @Nullable [] layers = new Notice[0][];

        private Group(List<Probe> probes) {
            this.probes = probes;
            bounds = Aabb.of(probes.stream().map(Probe::position).toList());
        }

        /** Returns the first of a probe's notices in a block: those of the listeners if {@code onSteps}. */
        @Nullable
        Notice noticesOf(int probe, int block, boolean onSteps) {
            int layer = layerOf(block, onSteps);
            if (layer >= layers.length) {
                layers = Arrays.copyOf(layers, layer + 2 + layer / 2);
            }
            @Nullable Notice[] notices = layers[layer];
            if (notices == null) {
                notices = judge(block, onSteps);
                layers[layer] = notices;
            }
            return probe < notices.length ? notices[probe] : null;
        }

        private @Nullable Notice[] judge(int block, boolean onSteps) {
            List<Span> near = new ArrayList<>();
            for (BlockerSpans blocker : spansOf(block, onSteps)) {
                if (blocker.reach().accepts(bounds)) {
                    blocker.spans().stream()
                            .filter(span -> span.hazard().reach().accepts(bounds))
                            .forEach(near::add);
                }
            }
            if (near.isEmpty()) {
                return NOTHING;
            }
            List<BitSet> noticed = loop.map(near, progress, (queries, span) -> noticedBy(span.hazard(), queries));
            @Nullable Notice[] notices = new Notice[probes.size()];
            for (int i = 0; i < near.size(); i++) {
                Span span = near.get(i);
                noticed.get(i).stream().forEach(probe -> notices[probe] = with(notices[probe], span));
            }
            return notices;
        }

        /** All probes are tried in their first stance before any in its second, as a change of stance is slow. */
        private BitSet noticedBy(Hazard hazard, Hazard.Queries queries) {
            BitSet noticed = new BitSet();
            noticed.set(0, probes.size());
            for (int stance = 0; stance < probes.get(0).stances().size(); stance++) {
                for (int i = noticed.nextSetBit(0); i >= 0; i = noticed.nextSetBit(i + 1)) {
                    Probe probe = probes.get(i);
                    noticed.set(
                            i,
                            hazard.notices(
                                    queries, probe.position(), probe.stances().get(stance)));
                }
            }
            return noticed;
        }

        /** Measures what a sensor that sees a probe on a tick adds to its meter each second. */
        double gainOf(int probe, int blocker, int tick, boolean isExact) {
            return (isExact ? exactGains : draftGains)
                    .rate(
                            timeline.sensorAt(tick, blocker),
                            probes.get(probe).position(),
                            probes.get(probe).stances().get(0));
        }

        Suspicion.Feed feedOf(int blocker) {
            return timeline.feedOf(blocker);
        }
    }

    /** The spans come blocker by blocker, so a span belongs to the newest notice or to none. */
    private static Notice with(@Nullable Notice newest, Span span) {
        boolean bars = !(span.hazard() instanceof Hazard.Sight sight && sight.allowsGlimpses());
        Notice notice = newest != null && newest.blocker == span.hazard().blocker() && (newest.gains == null) == bars
                ? newest
                : new Notice(span.hazard().blocker(), bars, newest);
        notice.ticks |= span.ticks();
        return notice;
    }
}
