package dev.redlint.rule.advice;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Slots;
import dev.redlint.program.model.Artifact;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom;
import dev.redlint.program.model.Library;
import dev.redlint.program.model.Models;
import dev.redlint.program.model.TypeModel;
import dev.redlint.project.build.ArtifactVersion;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The call of a client's method that sends a command, and so the idioms that could stand in its place.
 *
 * @param flags those that the command has for any caller
 */
public record ClientCall(TypeModel type, String method, SourceFile file, Set<Flag> flags) {

    public static ClientCall of(RedisCall call) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        call.contexts().forEach(view -> flags.addAll(view.command().flags()));
        Call last = call.chain().get(call.chain().size() - 1);
        return new ClientCall(call.command().client(), last.name(), last.site().file(), flags);
    }

    /** Also reads the application's properties, which may put the client on a cluster. */
    public static ClientCall withTopology(Facts facts, RedisCall call) {
        ClientCall client = of(call);
        if (Slots.isOnCluster(facts, call)) {
            client.flags.add(Flag.CLUSTER);
        }
        return client;
    }

    /** Stands for Spring Data Redis in a file that sets it up. */
    static ClientCall spring(SourceFile file) {
        TypeModel template = Models.builtIn().clients().stream()
                .filter(library -> library.name().equals("Spring Data Redis"))
                .map(library -> Objects.requireNonNull(library.type("RedisOperations")))
                .findFirst()
                .orElseThrow();
        return new ClientCall(template, "", file, Set.of());
    }

    /** Whether its reply comes at once and alone, so that no code can be counting the replies around it. */
    public boolean isDirect() {
        return Collections.disjoint(flags, Set.of(Flag.PIPELINED, Flag.ATOMIC, Flag.REACTIVE));
    }

    /** Those of all releases, best first. */
    public List<Idiom> idioms(Idiom.Goal goal) {
        List<Idiom> all = type.idioms(goal);
        boolean cluster = flags.contains(Flag.CLUSTER) && all.stream().anyMatch(each -> each.has(Idiom.Trait.CLUSTER));
        return all.stream()
                .filter(each -> each.has(Idiom.Trait.CLUSTER) == cluster)
                .toList();
    }

    /** The way to a goal that is nearest to this call. */
    public Optional<Way> way(Idiom.Goal goal) {
        List<Idiom> all = idioms(goal);
        List<Idiom> near =
                all.stream().filter(each -> each.replaces().contains(method)).toList();
        return choose(near.isEmpty() ? all : near);
    }

    /**
     * The first that the module's release has. Where the release is unknown, the first that all have, or else the
     * first with its condition. The build is read only if the answer depends on it.
     */
    public Optional<Way> choose(List<Idiom> idioms) {
        if (idioms.isEmpty()) {
            return Optional.empty();
        }
        Idiom best = idioms.get(0);
        if (isInEveryRelease(best)) {
            return Optional.of(new Way(best, ""));
        }
        Optional<ArtifactVersion> release = artifact().flatMap(this::release);
        Optional<Way> sure = idioms.stream()
                .filter(each -> release.isPresent() ? each.isIn(release.get()) : isInEveryRelease(each))
                .findFirst()
                .map(each -> new Way(each, ""));
        return sure.isPresent() || release.isPresent() ? sure : Optional.of(conditional(best));
    }

    /** What a later release would offer, as the end of a sentence; empty where none would. */
    String upgrade(Idiom.Goal goal) {
        return idioms(goal).stream()
                .findFirst()
                .map(idiom ->
                        "; from " + library().name() + " " + idiom.since() + " on, there is " + new Way(idiom, ""))
                .orElse("");
    }

    /** Of a library with several names, the one whose package the file names, or else that the build has. */
    public Optional<Artifact> artifact() {
        List<Artifact> all = library().artifacts();
        if (all.size() < 2) {
            return all.stream().findFirst();
        }
        String text = file.text();
        return all.stream()
                .filter(each -> text.contains(each.rootPackage() + "."))
                .findFirst()
                .or(() -> all.stream().filter(each -> release(each).isPresent()).findFirst());
    }

    private Optional<ArtifactVersion> release(Artifact artifact) {
        return file.module().classPath().version(artifact.id());
    }

    private boolean isInEveryRelease(Idiom idiom) {
        return (idiom.since() == null && idiom.before() == null)
                || artifact().filter(idiom::isInEvery).isPresent();
    }

    private Way conditional(Idiom idiom) {
        String name = library().name();
        return new Way(
                idiom,
                idiom.since() != null
                        ? "from " + name + " " + idiom.since() + " on"
                        : "before " + name + " " + idiom.before());
    }

    /** A wrapper's model may inherit its idioms from the client that it extends. */
    private Library library() {
        return Stream.concat(
                        type.lineage().stream()
                                .map(TypeModel::library)
                                .filter(each -> !each.artifacts().isEmpty()),
                        Stream.of(type.library()))
                .findFirst()
                .orElseThrow();
    }
}
