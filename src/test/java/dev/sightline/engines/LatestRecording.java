package dev.sightline.engines;

import static java.util.Objects.requireNonNull;

import dev.sightline.io.link.LinkServer;
import dev.sightline.io.link.LinkStatus;
import dev.sightline.io.link.Recording;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps what a server has last told its listener. */
final class LatestRecording implements LinkServer.Listener {
    private volatile @Nullable Recording recording;
    private volatile LinkStatus.State state = LinkStatus.State.WAITING;

    @Override
    public void recorded(Recording next) {
        recording = next;
    }

    @Override
    public void statusChanged(LinkStatus status) {
        state = status.state();
    }

    Recording get() {
        return requireNonNull(recording);
    }

    boolean satisfies(Predicate<Recording> condition) {
        Recording latest = recording;
        return latest != null && condition.test(latest);
    }

    LinkStatus.State state() {
        return state;
    }
}
