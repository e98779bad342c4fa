package dev.redlint.output.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.ProjectRoot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs the user's own git in one folder. */
record Git(Path folder) {

    /** Git at the top of a folder's repository. In a hook, which may have GIT_DIR set, git takes any folder for the top. */
    static Git around(Path folder) {
        Git git = new Git(ProjectRoot.repository(folder));
        return new Git(
                git.folder.resolve(git.text("rev-parse", "--show-cdup").strip()).normalize());
    }

    /** What a command that must succeed prints. */
    String text(String... arguments) {
        return new String(bytes("", arguments), UTF_8);
    }

    byte[] bytes(String input, String... arguments) {
        Reply reply = run(input, arguments);
        if (reply.status() != 0) {
            throw new BadInputException("git " + arguments[0] + " failed in " + folder + ": " + reply.complaint());
        }
        return reply.output();
    }

    /** The one line that a command prints, or nothing if it fails. */
    Optional<String> answer(String... arguments) {
        Reply reply = run("", arguments);
        return reply.status() == 0 ? Optional.of(new String(reply.output(), UTF_8).strip()) : Optional.empty();
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read once.
    private record Reply(int status, byte[] output, String complaint) {}

    private Reply run(String input, String... arguments) {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(arguments));
        try {
            Process git = new ProcessBuilder(command).directory(folder.toFile()).start();
            // Each pipe has its own thread, or a full one would stall the others.
            FutureTask<byte[]> complaint = started(git.getErrorStream()::readAllBytes);
            FutureTask<byte[]> output = started(git.getInputStream()::readAllBytes);
            try (OutputStream out = git.getOutputStream()) {
                out.write(input.getBytes(UTF_8));
            }
            return new Reply(git.waitFor(), output.get(), new String(complaint.get(), UTF_8).strip());
        } catch (IOException | ExecutionException e) {
            throw new BadInputException("cannot run git, which this option needs: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("interrupted while waiting for git");
        }
    }

    private static FutureTask<byte[]> started(Callable<byte[]> reader) {
        FutureTask<byte[]> task = new FutureTask<>(reader);
        new Thread(task, "redlint-git").start();
        return task;
    }
}
