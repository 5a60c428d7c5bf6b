package dev.sightline.ui.link;

import dev.sightline.io.link.LinkServer;
import dev.sightline.io.link.LinkStatus;
import dev.sightline.io.link.Recording;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Hands what a server reports to the window's thread, in its order. Of the states that a recording passes through
 * between two takings, only the newest is kept.
 */
final class LinkInbox implements LinkServer.Listener {
    private final Deque<Object> reports = new ArrayDeque<>();
    private OptionalInt dropped = OptionalInt.empty();

    @Override
    public synchronized void recorded(Recording recording) {
        if (reports.peekLast() instanceof Recording last && last.number() == recording.number()) {
            reports.removeLast();
        }
        reports.addLast(recording);
    }

    @Override
    public synchronized void statusChanged(LinkStatus status) {
        reports.addLast(status);
    }

    /** Delivers no more of one recording. Call it on the thread that delivers. */
    void drop(int number) {
        dropped = OptionalInt.of(number);
    }

    void deliverTo(Consumer<Recording> recordings, Consumer<LinkStatus> statuses) {
        for (Object report : take()) {
            if (report instanceof Recording recording) {
                if (!dropped.equals(OptionalInt.of(recording.number()))) {
                    recordings.accept(recording);
                }
            } else {
                statuses.accept((LinkStatus) report);
            }
        }
    }

    private synchronized List<Object> take() {
        List<Object> taken = List.copyOf(reports);
        reports.clear();
        return taken;
    }
}
