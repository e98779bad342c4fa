package dev.redlint.cli;

import dev.redlint.cli.lsp.LspCommand;
import dev.redlint.output.report.Version;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;

/** Picks the command, and turns every failure into a message and exit status 2. */
public final class Main {
    static final List<Command> COMMANDS = List.of(
            new InitCommand(),
            new CheckCommand(),
            new BaselineCommand(),
            new KeysCommand(),
            new AuditCommand(),
            new RulesCommand(),
            new ExplainCommand(),
            new LspCommand(),
            new SchemaCommand(),
            new CompletionCommand());

    private Main() {}

    public static void main(String[] words) {
        System.exit(run(List.of(words), Console.system()));
    }

    static int run(List<String> words, Console console) {
        try {
            int status = dispatch(words, console);
            if (!console.out().checkError()) {
                return status;
            }
            console.error("cannot write to standard output");
        } catch (BadInputException e) {
            console.error(String.valueOf(e.getMessage()));
        } catch (UncheckedIOException e) {
            console.error("cannot read a file: " + e.getMessage());
        } catch (InvalidPathException e) {
            console.error("cannot use the path \"" + e.getInput() + "\": " + e.getReason()
                    + "; a name outside ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8");
        } catch (OutOfMemoryError e) {
            console.error("out of memory; give Java more, as in REDLINT_OPTS=-Xmx4g");
        } catch (RuntimeException | Error e) {
            // Left to the JVM, a crash would exit with 1, which means findings.
            console.error("redlint failed, which is a fault of its own:");
            e.printStackTrace(console.err());
        }
        return Command.FAILED;
    }

    private static int dispatch(List<String> words, Console console) {
        if (words.isEmpty()) {
            console.err().print(Help.overview(COMMANDS, console.terminal()));
            return Command.FAILED;
        }
        List<String> rest = words.subList(1, words.size());
        switch (words.get(0)) {
            case "--version", "-V" -> console.out().print("redlint " + Version.current() + "\n");
            case "--help", "-h", "help" ->
                console.out()
                        .print(
                                rest.isEmpty()
                                        ? Help.overview(COMMANDS, console.terminal())
                                        : Help.of(command(rest.get(0)), console.terminal()));
            default -> {
                return run(command(words.get(0)), rest, console);
            }
        }
        return Command.CLEAN;
    }

    private static int run(Command command, List<String> words, Console plain) {
        Arguments arguments = Arguments.parse(command, words);
        Console console = plain.withColor(arguments.value(Flag.COLOR).orElse("auto"));
        if (arguments.has(Flag.HELP)) {
            console.out().print(Help.of(command, console.terminal()));
            return Command.CLEAN;
        }
        return command.run(arguments, console);
    }

    private static Command command(String name) {
        for (Command command : COMMANDS) {
            if (command.usage().name().equals(name)) {
                return command;
            }
        }
        throw new BadInputException(Names.unknown(
                "command",
                name,
                COMMANDS.stream().map(each -> each.usage().name()).toList()));
    }
}
