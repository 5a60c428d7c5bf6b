package dev.sightline.cli;

import dev.sightline.io.OperatingSystem;
import dev.sightline.task.Failure;
import dev.sightline.task.UserError;
import dev.sightline.text.Phrases;
import dev.sightline.ui.Editor;
import dev.sightline.ui.JavaFxRuntime;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;

/** The entry point. With no command it opens the editor. */
@Command(
        name = "sightline",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            LookCommand.class,
            RunCommand.class,
            ReplayCommand.class,
            PathCommand.class,
            GridCommand.class,
            CheckCommand.class,
            CoverageCommand.class,
            SneakCommand.class,
            AuditCommand.class,
            TuneCommand.class,
            CompareCommand.class,
            ReportCommand.class,
            LinkCommand.class,
            InfoCommand.class,
            DismissCommand.class,
            FmtCommand.class,
            RenderCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            WriteBackCommand.class
        })
public final class Main implements Callable<Integer> {
    static final int BAD_INPUT = 2;

    @Parameters(
            arity = "0..1",
            paramLabel = "SCENE",
            description = "A scene to open in the editor, or a level to import.")
    private @Nullable Path scene;

    public static void main(String[] args) {
        String[] expanded = OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                ? PathArguments.withScenePatternsExpanded(args)
                : args;
        System.exit(run(expanded, StandardStream.OUT.writer(), StandardStream.ERR.writer()));
    }

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        CommandLine line = new CommandLine(new Main())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, PathArguments::pathOf)
                .setParameterExceptionHandler((failure, given) -> {
                    err.println("sightline: " + failure.getMessage());
                    err.println(
                            "See: " + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> fail(failure, parsed, err));
        line.getCommandSpec()
                .usageMessage()
                .description("Tune enemy vision by eye. With no command, opens the editor.");
        try {
            return line.execute(args);
        } catch (Error failure) {
            // picocli gives its handler only exceptions.
            return fail(failure, line.getParseResult(), err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Prints the failure. A {@link UserError} names its own file; anything else follows the command's input files. */
    private static int fail(Throwable failure, @Nullable ParseResult parsed, PrintWriter err) {
        String inputs = failure instanceof UserError || parsed == null
                ? ""
                : Objects.requireNonNullElse(parsed.subcommand(), parsed).matchedPositionalsSet().stream()
                        .flatMap(parameter -> parameter.originalStringValues().stream())
                        .collect(Collectors.joining(", "));
        err.println("sightline: " + (inputs.isEmpty() ? "" : inputs + ": ")
                + Failure.of(failure).message());
        return BAD_INPUT;
    }

    @Override
    public Integer call() throws UsageException, JavaFxRuntime.UnavailableException {
        if (scene != null && !Files.exists(scene) && scene.toString().matches("[a-z]+")) {
            throw new UsageException(
                    Phrases.quote(scene.toString()) + " is neither a command nor a file. See: sightline --help");
        }
        Editor.run(Optional.ofNullable(scene));
        return 0;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Sightline "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
