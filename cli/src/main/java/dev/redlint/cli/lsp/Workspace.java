package dev.redlint.cli.lsp;

import dev.redlint.output.report.Wording;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;

/** The open documents and the projects that they belong to. */
final class Workspace {
    private final Publisher publisher;
    private final Map<String, Path> paths = new HashMap<>();
    private final Map<Path, Document> documents = new HashMap<>();
    private final NavigableMap<Path, OpenProject> projects = new TreeMap<>();
    private final Diagnostics diagnostics;
    private final Set<Document> touched = new HashSet<>();
    private boolean changed;

    Workspace(Publisher publisher, RulePages pages) {
        this.publisher = publisher;
        diagnostics = new Diagnostics(documents, pages);
    }

    void open(String uri, int version, String text) {
        // Editors also open decompiled classes and old revisions, which are no part of a project.
        if (!uri.startsWith("file:")) {
            return;
        }
        try {
            Path given = Path.of(URI.create(uri)).normalize();
            Path existing = given;
            while (!Files.exists(existing) && existing.getParent() != null) {
                existing = existing.getParent();
            }
            Path path = ProjectRoot.real(existing).resolve(existing.relativize(given));
            if (Discovery.isJava(path.toString())) {
                projects.computeIfAbsent(ProjectRoot.of(existing), OpenProject::new);
            }
            paths.put(uri, path);
            documents.put(path, new Document(uri, path, version, text));
            touch(uri);
            diskChanged();
        } catch (RuntimeException e) {
            publisher.tell(List.of("redlint cannot check " + uri + ": " + e.getMessage()), List.of());
        }
    }

    void edit(String uri, int version, String text) {
        touch(uri).ifPresent(document -> document.edit(version, text));
    }

    void save(String uri) {
        touch(uri).ifPresent(Document::save);
        diskChanged();
    }

    void close(String uri) {
        documents.remove(paths.remove(uri));
        diskChanged();
    }

    void diskChanged() {
        projects.values().forEach(OpenProject::diskChanged);
        changed = true;
    }

    /** Brings the editor up to date with every change so far. */
    void refresh() {
        if (!changed) {
            return;
        }
        changed = false;
        Map<Path, List<Diagnostic>> all = new HashMap<>();
        projects.forEach((root, project) -> {
            List<Document> open = documents.values().stream()
                    .filter(document -> document.path().startsWith(root))
                    .toList();
            project.check(open);
            // Roots come in sorted order, so a project inside another has the last word on its files.
            all.keySet().removeIf(path -> path.startsWith(root));
            all.putAll(diagnostics.of(project, open));
        });
        Map<String, List<Diagnostic>> byUri = new HashMap<>();
        all.forEach((path, list) -> byUri.put(diagnostics.uriOf(path), list));
        publisher.publish(byUri, touched);
        touched.clear();
        publisher.tell(
                projects.values().stream()
                        .flatMap(project -> project.failure().stream())
                        .toList(),
                projects.values().stream()
                        .flatMap(project -> project.result().stream())
                        .flatMap(result -> result.gaps().stream())
                        .map(gap -> Wording.gap(gap, SourceFile::name))
                        .toList());
    }

    List<CodeAction> quickFixes(String uri, Range range) {
        refresh();
        return document(uri)
                .flatMap(document -> projects.descendingMap().entrySet().stream()
                        .filter(project -> document.path().startsWith(project.getKey()))
                        .findFirst()
                        .flatMap(project -> project.getValue().result())
                        .map(result -> new QuickFixes(document, diagnostics).within(range, result)))
                .orElse(List.of());
    }

    private Optional<Document> touch(String uri) {
        Optional<Document> document = document(uri);
        document.ifPresent(touched::add);
        changed |= document.isPresent();
        return document;
    }

    private Optional<Document> document(String uri) {
        return Optional.ofNullable(paths.get(uri)).map(documents::get);
    }
}
