package dev.sightline.nav;

/** What a search knows of each floor. Records are stamped and not cleared, so they are reused. One thread owns them. */
final class Records {
    /** Two for each floor, side by side: its cost, then its stamp in the upper half and its parent in the lower. */
    private long[] records = new long[0];

    /** Of a floor that is open in this search. A closed one has one more. */
    private int stamp;

    void begin(Grid grid) {
        if (records.length < 2L * grid.nodeCount() || stamp > Integer.MAX_VALUE - 4) {
            records = new long[Math.multiplyExact(2, grid.nodeCount())];
            stamp = 0;
        }
        stamp += 2;
    }

    boolean isImprovedBy(int node, long cost) {
        return stampOf(node) < stamp || cost < records[2 * node];
    }

    void open(int node, int parent, long cost) {
        records[2 * node] = cost;
        records[2 * node + 1] = ((long) stamp << 32) | (parent & 0xFFFFFFFFL);
    }

    void close(int node) {
        records[2 * node + 1] += 1L << 32;
    }

    boolean isClosed(int node) {
        return stampOf(node) == stamp + 1;
    }

    long costOf(int node) {
        return records[2 * node];
    }

    int parentOf(int node) {
        return (int) records[2 * node + 1];
    }

    private int stampOf(int node) {
        return (int) (records[2 * node + 1] >> 32);
    }
}
