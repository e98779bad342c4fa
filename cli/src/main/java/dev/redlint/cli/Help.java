package dev.redlint.cli;

import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Terminal.Style;
import java.util.List;

/** The text of {@code --help}. */
final class Help {
    private static final int COLUMN = 24;

    private Help() {}

    static String overview(List<Command> commands, Terminal terminal) {
        StringBuilder text = new StringBuilder("redlint finds Redis misuse in Java source code.\n");
        text.append(heading("Usage", terminal)).append("  redlint COMMAND [OPTION...]\n  redlint --version\n");
        text.append(heading("Commands", terminal));
        commands.forEach(command ->
                text.append(row(command.usage().name(), command.usage().summary())));
        text.append(heading("Examples", terminal));
        text.append(row("redlint check", "Check the project in this folder."));
        text.append(row("redlint baseline", "Accept today's findings, so that only new ones fail."));
        text.append(row("redlint check --help", "Show a command's options."));
        text.append(heading("Exit status", terminal));
        return text.append("  0 clean, 1 findings at the failing severity, 2 could not do the job\n")
                .toString();
    }

    static String of(Command command, Terminal terminal) {
        Command.Usage usage = command.usage();
        StringBuilder text = new StringBuilder(usage.summary() + "\n" + heading("Usage", terminal));
        text.append(("  redlint " + usage.name() + " [OPTION...] " + usage.operands()).stripTrailing() + "\n");
        text.append(heading("Options", terminal));
        Flag.shown(command).forEach(flag -> text.append(row(flag + " " + flag.argument(), flag.description())));
        text.append(heading("Examples", terminal));
        usage.examples().forEach(example -> text.append("  " + example + "\n"));
        return text.toString();
    }

    private static String heading(String title, Terminal terminal) {
        return "\n" + terminal.paint(Style.BOLD, title + ":") + "\n";
    }

    private static String row(String name, String description) {
        return "  " + Terminal.padded(name, COLUMN) + description.replace("\n", "\n  " + " ".repeat(COLUMN)) + "\n";
    }
}
