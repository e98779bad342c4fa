package dev.redlint.cli;

import static java.util.stream.Collectors.joining;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import java.util.List;

/** Makes a shell's completion script from the commands' usage. */
final class CompletionCommand implements Command {
    private static final String BASH = """
            _redlint() {
              local word=${COMP_WORDS[COMP_CWORD]} choices=
              if [ "$COMP_CWORD" = 1 ]; then
                choices="%s --help --version"
              else
                case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
            %s    esac
              fi
              COMPREPLY=()
              [ -z "$choices" ] || COMPREPLY=($(compgen -W "$choices" -- "$word"))
            }
            complete -o default -F _redlint redlint
            """;

    private enum Shell {
        BASH,
        ZSH,
        FISH
    }

    @Override
    public Usage usage() {
        return new Usage(
                "completion",
                "SHELL",
                "Print the completion script for bash, zsh or fish.",
                List.of(),
                List.of("source <(redlint completion bash)", "redlint completion fish | source"));
    }

    @Override
    public List<String> operandChoices() {
        return Names.all(Shell.class);
    }

    @Override
    public int run(Arguments arguments, Console console) {
        if (arguments.operands().size() != 1) {
            throw new BadInputException("completion takes one shell: " + String.join(", ", operandChoices()));
        }
        String script =
                switch (Names.parse(Shell.class, "shell", arguments.operands().get(0))) {
                    case BASH -> bash();
                    case ZSH ->
                        "(( $+functions[compdef] )) || { autoload -U compinit && compinit }\n"
                                + "autoload -U bashcompinit && bashcompinit\n" + bash();
                    case FISH ->
                        Main.COMMANDS.stream().map(CompletionCommand::fish).collect(joining());
                };
        console.out().print(script);
        return CLEAN;
    }

    private static String bash() {
        StringBuilder cases = new StringBuilder();
        for (Command command : Main.COMMANDS) {
            String name = command.usage().name();
            List<Flag> flags = Flag.shown(command);
            for (Flag flag : flags) {
                if (flag.takesValue()) {
                    cases.append(bashCase("\"" + name + " " + flag + " \"*", flag.choices()));
                }
            }
            cases.append(bashCase("\"" + name + " \"*\" -\"*", flags));
            cases.append(bashCase("\"" + name + " \"*", command.operandChoices()));
        }
        return BASH.formatted(
                words(Main.COMMANDS.stream().map(each -> each.usage().name()).toList()), cases);
    }

    private static String bashCase(String pattern, List<?> choices) {
        return "      " + pattern + ") choices=\"" + words(choices) + "\" ;;\n";
    }

    private static String fish(Command command) {
        Usage usage = command.usage();
        String after = "complete -c redlint -n '__fish_seen_subcommand_from " + usage.name() + "'";
        StringBuilder lines = new StringBuilder("complete -c redlint -n __fish_use_subcommand"
                + fishChoices(List.of(usage.name())) + fishDescription(usage.summary()));
        lines.append(command.operandChoices().isEmpty() ? "" : after + fishChoices(command.operandChoices()) + "\n");
        for (Flag flag : Flag.shown(command)) {
            lines.append(after + " -l " + flag.name() + (flag.takesValue() ? " -r" : ""));
            lines.append(fishChoices(flag.choices()) + fishDescription(flag.description()));
        }
        return lines.toString();
    }

    private static String fishChoices(List<String> choices) {
        return choices.isEmpty() ? "" : " -f -a '" + words(choices) + "'";
    }

    private static String fishDescription(String text) {
        return " -d '" + text.replace("'", "\\'").replace('\n', ' ') + "'\n";
    }

    private static String words(List<?> items) {
        return items.stream().map(Object::toString).collect(joining(" "));
    }
}
