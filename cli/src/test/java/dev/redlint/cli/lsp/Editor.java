package dev.redlint.cli.lsp;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** A protocol client, connected to a server through pipes. Each action returns once the server has answered it. */
final class Editor implements LanguageClient {
    final LanguageServer server;
    final Future<Integer> status;
    final List<PublishDiagnosticsParams> published = new CopyOnWriteArrayList<>();
    final List<String> messages = new CopyOnWriteArrayList<>();
    final Map<String, List<Diagnostic>> shown = new ConcurrentHashMap<>();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final OutputStream toServer;
    private int version;

    Editor() throws Exception {
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        toServer = Channels.newOutputStream(up.sink());
        status = threads.submit(
                () -> Server.serve(Channels.newInputStream(up.source()), Channels.newOutputStream(down.sink())));
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                this, Channels.newInputStream(down.source()), toServer, threads, consumer -> consumer);
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams start = new InitializeParams();
        start.setCapabilities(new ClientCapabilities());
        await(server.initialize(start));
        server.initialized(new InitializedParams());
    }

    String open(Path file) throws Exception {
        String text = Files.readString(file);
        open(uri(file), text);
        return text;
    }

    void open(String uri, String text) throws Exception {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "java", ++version, text)));
        settle();
    }

    void type(Path file, String text) throws Exception {
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(file), ++version),
                        List.of(new TextDocumentContentChangeEvent(text))));
        settle();
    }

    void save(Path file, String text) throws Exception {
        type(file, text);
        Files.writeString(file, text);
        server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(uri(file))));
        settle();
    }

    void close(Path file) throws Exception {
        server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(new TextDocumentIdentifier(uri(file))));
        settle();
    }

    void sawChange(Path file) throws Exception {
        server.getWorkspaceService()
                .didChangeWatchedFiles(
                        new DidChangeWatchedFilesParams(List.of(new FileEvent(uri(file), FileChangeType.Changed))));
        settle();
    }

    List<Diagnostic> diagnostics(Path file) {
        return shown.getOrDefault(uri(file), List.of());
    }

    /** A file's diagnostics, as in {@code 3 missing-ttl}, with lines counted from 1. */
    List<String> marks(Path file) {
        return diagnostics(file).stream()
                .map(each -> (each.getRange().getStart().getLine() + 1) + " "
                        + (each.getCode() == null ? "hint" : each.getCode().getLeft()))
                .toList();
    }

    List<CodeAction> quickFixes(String uri, int line, String... only) throws Exception {
        CodeActionContext context = new CodeActionContext(List.of(), only.length == 0 ? null : List.of(only));
        Position cursor = new Position(line - 1, 0);
        CodeActionParams request =
                new CodeActionParams(new TextDocumentIdentifier(uri), new Range(cursor, cursor), context);
        return await(server.getTextDocumentService().codeAction(request)).stream()
                .map(Either::getRight)
                .toList();
    }

    /** Goes away without a word, as a crashed editor does, and gives the server's exit status. */
    int quit() throws Exception {
        toServer.close();
        try {
            return await(status);
        } finally {
            threads.shutdownNow();
        }
    }

    static String uri(Path file) {
        return file.toUri().toString();
    }

    static <T> T await(Future<T> answer) throws Exception {
        return answer.get(2, MINUTES);
    }

    /** The server answers a request only after it has published all that came before. */
    private void settle() throws Exception {
        quickFixes("untitled:none", 1);
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        published.add(params);
        shown.put(params.getUri(), params.getDiagnostics());
    }

    @Override
    public void showMessage(MessageParams params) {
        messages.add(params.getMessage());
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void logMessage(MessageParams params) {}

    @Override
    public void telemetryEvent(Object event) {}
}
