package dev.redlint.cli;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** What the user typed after a command's name. */
public final class Arguments {
    private final CommandLine line;

    private Arguments(CommandLine line) {
        this.line = line;
    }

    static Arguments parse(Command command, List<String> words) {
        Options options = new Options();
        for (Flag flag : Flag.all(command)) {
            options.addOption(
                    flag.name().equals(Flag.HELP.name()) ? "h" : null,
                    flag.name(),
                    flag.takesValue(),
                    flag.description());
        }
        try {
            CommandLine line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .get()
                    .parse(options, words.toArray(new String[0]));
            Command.Usage usage = command.usage();
            if (usage.operands().isEmpty() && !line.getArgList().isEmpty()) {
                throw new BadInputException(usage.name() + " takes no argument, but got \""
                        + line.getArgList().get(0) + "\"");
            }
            return new Arguments(line);
        } catch (UnrecognizedOptionException e) {
            List<String> valid =
                    Flag.shown(command).stream().map(Flag::toString).toList();
            throw new BadInputException(Names.unknown("option", e.getOption().split("=", -1)[0], valid));
        } catch (MissingArgumentException e) {
            throw new BadInputException("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }

    public boolean has(Flag flag) {
        return line.hasOption(flag.name());
    }

    /** The value of an option that may be given once. */
    public Optional<String> value(Flag flag) {
        List<String> values = values(flag);
        if (values.size() > 1) {
            throw new BadInputException(flag + " is given twice");
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    public List<String> values(Flag flag) {
        String[] values = line.getOptionValues(flag.name());
        return values == null ? List.of() : List.of(values);
    }

    public List<String> operands() {
        return line.getArgList();
    }
}
