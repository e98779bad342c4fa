package dev.redlint.buildengine;

import dev.redlint.bridge.EngineProcess;
import dev.redlint.bridge.Host;
import dev.redlint.bridge.Job;
import dev.redlint.bridge.Outcome;
import dev.redlint.bridge.Question;
import dev.redlint.output.report.Terminal;
import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;

/** The engine's end of the conversation that {@link EngineProcess} describes. */
public final class Main {
    private final ObjectOutputStream out = new ObjectOutputStream(System.out);
    private final ObjectInputStream in = new ObjectInputStream(System.in);

    private Main() throws IOException {}

    public static void main(String[] none) throws IOException, ClassNotFoundException {
        Main main = new Main();
        System.setOut(System.err);
        main.send(main.run((Job) main.in.readObject()));
        System.exit(0);
    }

    private Outcome run(Job job) {
        job.properties.forEach(System::setProperty);
        Host host = (Host) Proxy.newProxyInstance(
                Host.class.getClassLoader(),
                new Class<?>[] {Host.class},
                (proxy, method, arguments) -> ask(new Question(method, arguments)));
        Outcome outcome = new Outcome();
        try {
            Goals.run(job, host, outcome);
        } catch (BadInputException e) {
            outcome.whole.error = Terminal.printable(String.valueOf(e.getMessage()));
        } catch (UncheckedIOException e) {
            outcome.whole.error = "cannot read a file: " + e.getMessage();
        } catch (InvalidPathException e) {
            outcome.whole.error = "cannot use a path (" + Terminal.printable(String.valueOf(e.getMessage()))
                    + "); a name outside ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8";
        } catch (OutOfMemoryError e) {
            outcome.whole.error = "out of memory; give redlint more, as in REDLINT_OPTS=-Xmx4g";
        }
        return outcome;
    }

    private synchronized @Nullable Object ask(Question question) throws IOException, ClassNotFoundException {
        send(question);
        return in.readObject();
    }

    private void send(Object message) throws IOException {
        out.writeObject(message);
        out.flush();
    }
}
