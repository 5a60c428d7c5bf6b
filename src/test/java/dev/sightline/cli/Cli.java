package dev.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;

/** The outcome of one command, run in this process. */
public record Cli(int status, String out, String err) {

    /** Runs a command on a thread of its own. */
    public static CompletableFuture<Cli> start(Object... args) {
        return CompletableFuture.supplyAsync(() -> run(args), work -> new Thread(work).start());
    }

    public static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                Arrays.stream(args).map(Object::toString).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Cli(status, out.toString(), err.toString());
    }

    public JsonObject json() {
        assertThat(status).as(err).isZero();
        return JsonParser.parseString(out).getAsJsonObject();
    }
}
