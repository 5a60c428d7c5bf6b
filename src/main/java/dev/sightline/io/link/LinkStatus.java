package dev.sightline.io.link;

/** What a link is doing, with a sentence for the designer. */
public record LinkStatus(State state, String message) {
    public enum State {
        /** No game is connected. The server reports this only when it has turned something else away. */
        WAITING,
        CONNECTED,
        PAUSED,
        /** The game is connected, but has sent nothing for a few seconds. It may go on. */
        SILENT,
        QUIT,
        /** The game broke the protocol or a limit, and was disconnected. */
        FAILED
    }
}
