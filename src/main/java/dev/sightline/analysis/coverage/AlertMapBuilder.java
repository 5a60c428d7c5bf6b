package dev.sightline.analysis.coverage;

import dev.sightline.task.ParallelLoop;
import dev.sightline.task.Progress;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs an {@link AlertSearch} for each floor that is seen, batch by batch. The floors are searched in parallel, and do
 * not depend on each other.
 *
 * <p>A search keeps an entry for each tick on which a meter is filling, so slow meters over many cells could fill the
 * memory. The floors that exceed a budget are postponed, to be searched in another pass over the patrols.
 */
final class AlertMapBuilder {
    /** An entry takes about 100 bytes. */
    static final int MAX_ENTRIES = 1_500_000;

    private final CoverageQuery query;
    private final int maxEntries;
    private final int[] bestTicks;
    private final @Nullable AlertSearch[] searches;
    private final BitSet searched = new BitSet();
    private final BitSet postponed = new BitSet();

    AlertMapBuilder(CoverageQuery query, int maxEntries) {
        this.query = query;
        this.maxEntries = maxEntries;
        bestTicks = new int[query.grid().nodeCount()];
        Arrays.fill(bestTicks, AlertSearch.NEVER);
        searches = new AlertSearch[bestTicks.length];
    }

    /** Plays a batch, whose last scans count up to tick {@code last}. */
    void play(TickBatch batch, int last, ParallelLoop<FloorScanner> loop, Progress progress) {
        for (TickBatch.Tick tick : batch.ticks()) {
            for (Scan scan : tick.scans()) {
                add(scan, false, batch.sightingsOf(scan.view));
                scan.loseSightView.ifPresent(view -> add(scan, true, batch.sightingsOf(view)));
            }
        }
        int first = batch.ticks().get(0).tick();
        int[] nodes = searched.stream().toArray();
        loop.forEach(nodes.length, progress, (scanner, i) -> searchOf(nodes[i]).playTo(last, first, scanner));
        long entries = 0;
        for (int node : nodes) {
            bestTicks[node] = searchOf(node).bestTicks();
            int size = searchOf(node).size();
            // The first floor is always kept, so that every pass finishes at least one.
            postponed.set(node, size > 0 && entries > maxEntries);
            entries += size;
            if (size == 0 || postponed.get(node)) {
                searches[node] = null;
                searched.clear(node);
            }
        }
    }

    private void add(Scan scan, boolean isLoseSight, List<Sighting> sightings) {
        for (Sighting sighting : sightings) {
            if (!postponed.get(sighting.node)) {
                searchOf(sighting.node).add(scan, isLoseSight, sighting);
            }
        }
    }

    private AlertSearch searchOf(int node) {
        AlertSearch search = searches[node];
        if (search == null) {
            search = new AlertSearch(query, bestTicks[node]);
            searches[node] = search;
            searched.set(node);
        }
        return search;
    }

    /** Ends a pass over the patrols, and returns the floors that need another. */
    BitSet endPass() {
        BitSet remaining = (BitSet) postponed.clone();
        postponed.clear();
        searched.clear();
        Arrays.fill(searches, null);
        return remaining;
    }

    /** For each floor, the least number of ticks to alert, or {@link AlertSearch#NEVER}. */
    int[] bestTicks() {
        return bestTicks;
    }
}
