package dev.redlint.summary.store;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Models;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Users;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.eval.ClientModels;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.interpret.ProxyModels;
import dev.redlint.summary.interpret.Scripts;
import dev.redlint.summary.trace.Trace;
import dev.redlint.syntax.index.Edit;
import dev.redlint.syntax.index.Index;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The way into this wing: turns a project's index into the traces of its methods, and keeps what the next run can use. */
public final class Summarizer {
    /**
     * What a run found.
     *
     * @param evaluator answers further questions about the values in the traces, on the calling thread
     * @param resources also tells which of them could not be read
     */
    public record Outcome(
            List<Trace> traces, Evaluator evaluator, Collection<Problem> problems, ResourceTexts resources) {}

    private record Inputs(Index index, ClientModels clients, ResourceTexts resources, Scripts scripts) {}

    private final Models models;
    private final SummaryStore store = new SummaryStore();
    private final ProxyModels proxies = new ProxyModels();
    private @Nullable Inputs last;
    private boolean resourcesChanged;

    public Summarizer(Models models) {
        this.models = models;
    }

    /** Has the next run read the scripts and mapper files again. */
    public void forgetResources() {
        resourcesChanged = true;
    }

    /** With {@code everything} it summarizes every method, which must change no result. */
    public Outcome summarize(Index index, List<SourceFile> resources, boolean everything) {
        Inputs inputs = renew(index, usedClients(index), resources);
        List<Library> libraries = new ArrayList<>(inputs.clients.libraries());
        libraries.addAll(models.databases());
        Resolver resolver = Resolver.of(index, libraries);
        Supplier<Evaluation> evaluations =
                () -> new Evaluation(resolver, inputs.clients, models.databases(), inputs.resources, inputs.scripts);
        Evaluation evaluator = evaluations.get();
        Scheduler scheduler = new Scheduler(store, evaluator, evaluations, everything);
        return new Outcome(scheduler.trace(), evaluator, scheduler.problems(), inputs.resources);
    }

    /** How many methods the last run had to summarize. */
    public int summarized() {
        return store.summarized();
    }

    private Inputs renew(Index index, List<Library> clients, List<SourceFile> resources) {
        Inputs before = last;
        if (before != null
                && !resourcesChanged
                && before.clients.libraries().equals(clients)
                && before.resources.files().equals(resources)) {
            store.forget(Edit.between(before.index, index));
            last = new Inputs(index, before.clients, before.resources, before.scripts);
        } else {
            if (before != null) {
                store.forget(null);
            }
            ResourceTexts texts = new ResourceTexts(resources);
            last = new Inputs(index, new ClientModels(clients), texts, new Scripts(texts));
        }
        resourcesChanged = false;
        return last;
    }

    /** The clients that the project imports, and those whose objects these hand out. */
    private List<Library> usedClients(Index index) {
        Set<Library> used = new LinkedHashSet<>();
        for (Library client : models.clients()) {
            for (TypeModel type : Users.importing(client, index).isEmpty() ? List.<TypeModel>of() : client.types()) {
                used.add(client);
                for (MethodModel line : type.ownMethods()) {
                    TypeModel returned = line.returns() == null ? null : client.type(line.returns());
                    used.add(returned == null ? client : returned.library());
                }
            }
        }
        used.addAll(proxies.of(index));
        return List.copyOf(used);
    }
}
