package dev.redlint.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A line that counts the seconds of a long run on a terminal, and is erased at its end. */
final class Progress {
    private static final String ERASE = "\r\u001B[K";
    private static final int SECONDS_BETWEEN_LOG_LINES = 15;

    private final CountDownLatch done = new CountDownLatch(1);
    private final Console console;

    private Progress(Console console) {
        this.console = console;
    }

    static <T> T during(String activity, Console console, Supplier<T> work) {
        return console.interactive() ? duringLong(() -> activity, console, work) : work.get();
    }

    /** For work of minutes, which a log shows too. The activity is asked for from another thread. */
    static <T> T duringLong(Supplier<String> activity, Console console, Supplier<T> work) {
        Progress progress = new Progress(console);
        new Thread(() -> progress.count(activity), "redlint-progress").start();
        try {
            return work.get();
        } finally {
            progress.stop();
        }
    }

    private void count(Supplier<String> activity) {
        try {
            for (int seconds = 1; !done.await(1, TimeUnit.SECONDS); seconds++) {
                if (console.interactive() || seconds % SECONDS_BETWEEN_LOG_LINES == 0) {
                    draw(activity.get() + "... " + seconds + " s");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void draw(String line) {
        if (done.getCount() > 0 && console.interactive()) {
            console.out().print(ERASE + line);
        } else if (done.getCount() > 0 && !line.isEmpty()) {
            console.err().print(line + "\n");
        }
    }

    private synchronized void stop() {
        draw("");
        done.countDown();
    }
}
