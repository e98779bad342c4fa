package dev.redlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.output.report.Terminal;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.SourceFile;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * The process's surroundings, so that tests can supply their own.
 *
 * @param directory the working folder
 * @param interactive whether a person watches {@code out} on a terminal that can redraw a line
 */
public record Console(PrintStream out, PrintStream err, Path directory, boolean interactive, boolean color) {

    private enum Color {
        AUTO,
        ALWAYS,
        NEVER
    }

    /** A terminal gets its own charset; a pipe or a file gets UTF-8 on every system. */
    @SuppressWarnings("SystemConsoleNull") // It is null behind a pipe on Java 17, 21 and 25.
    static Console system() {
        java.io.Console terminal = System.console();
        boolean attached = terminal != null && isTerminal(terminal);
        Charset charset = terminal != null && attached ? terminal.charset() : UTF_8;
        boolean interactive =
                attached && !System.getenv().getOrDefault("TERM", "dumb").equals("dumb");
        return new Console(
                new PrintStream(new StandardOutput(), true, charset),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, charset),
                Path.of("").toAbsolutePath(),
                interactive,
                interactive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty());
    }

    /** Java 22 to 24 have a console even behind a pipe, and a method to tell. */
    private static boolean isTerminal(java.io.Console console) {
        try {
            return Boolean.TRUE.equals(
                    java.io.Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    Console withColor(String when) {
        Color choice = Names.parse(Color.class, "choice of colour", when);
        return new Console(out, err, directory, interactive, choice == Color.AUTO ? color : choice == Color.ALWAYS);
    }

    public Terminal terminal() {
        return new Terminal(color, this::name);
    }

    /** A path that the user typed. */
    public Path path(String typed) {
        return directory.resolve(typed);
    }

    /** A path as the user can open it from the working folder. */
    public String name(Path path) {
        return (path.startsWith(directory) && !path.equals(directory) ? directory.relativize(path) : path).toString();
    }

    private String name(SourceFile file) {
        return file.library() ? file.name() : name(file.path());
    }

    void error(String message) {
        err.print(terminal().paint(Terminal.Style.RED, "error") + ": " + Terminal.printable(message) + "\n");
    }

    /** A reader that has had enough, such as {@code head}, is no failure; a full disk is. */
    private static final class StandardOutput extends FileOutputStream {
        StandardOutput() {
            super(FileDescriptor.out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                super.write(bytes, offset, length);
            } catch (IOException e) {
                if (!String.valueOf(e.getMessage()).contains("pipe")) {
                    throw e;
                }
            }
        }
    }
}
