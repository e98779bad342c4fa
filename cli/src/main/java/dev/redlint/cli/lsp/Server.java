package dev.redlint.cli.lsp;

import dev.redlint.output.report.Version;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The protocol's messages. One thread does all the work in their order, so edits that queue up get one check. */
final class Server {
    /** The parser recurses once for each term of a long expression. */
    private static final long STACK_BYTES = 256L << 20;

    private final ExecutorService worker =
            Executors.newSingleThreadExecutor(work -> new Thread(null, work, "redlint", STACK_BYTES));
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final RulePages pages = new RulePages();
    private final LanguageClient client;
    private final Launcher<LanguageClient> launcher;
    private final Workspace workspace;
    private volatile ClientCapabilities editor = new ClientCapabilities();
    private volatile boolean shutDown;

    private Server(InputStream in, OutputStream out, ExecutorService reader) {
        launcher = new Launcher.Builder<LanguageClient>()
                .setLocalService(this)
                .setRemoteInterface(LanguageClient.class)
                .setInput(in)
                .setOutput(out)
                .setExecutorService(reader)
                .create();
        client = launcher.getRemoteProxy();
        workspace = new Workspace(new Publisher(client), pages);
    }

    /** Serves until the editor says to exit or goes away, and gives the exit status that the protocol asks for. */
    static int serve(InputStream in, OutputStream out) {
        ExecutorService reader = Executors.newSingleThreadExecutor();
        Server server = new Server(in, out, reader);
        var unused = server.launcher.startListening();
        // The reader's one thread gets to this when the input has ended.
        reader.execute(server::exit);
        try {
            return server.status.join();
        } finally {
            reader.shutdownNow();
            server.worker.shutdownNow();
        }
    }

    @JsonRequest
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        requireRunning();
        editor = Objects.requireNonNullElse(params.getCapabilities(), editor);
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        ServerCapabilities offers = new ServerCapabilities();
        offers.setTextDocumentSync(sync);
        offers.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        offers.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(QuickFixes.SELECT)));
        return CompletableFuture.completedFuture(
                new InitializeResult(offers, new ServerInfo("redlint", Version.current())));
    }

    @JsonNotification
    public void initialized(InitializedParams params) {
        if (Optional.ofNullable(editor.getWorkspace())
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false)) {
            FileSystemWatcher watcher = new FileSystemWatcher();
            watcher.setGlobPattern("**/*.{java,lua,xml,yml,yaml,properties,conf,config,gradle,kts,txt}");
            var unused = client.registerCapability(new RegistrationParams(List.of(new Registration(
                    "files",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(List.of(watcher))))));
        }
    }

    @JsonNotification("textDocument/didOpen")
    public void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        change(files -> files.open(item.getUri(), item.getVersion(), item.getText()));
    }

    @JsonNotification("textDocument/didChange")
    public void didChange(DidChangeTextDocumentParams params) {
        VersionedTextDocumentIdentifier id = params.getTextDocument();
        for (TextDocumentContentChangeEvent whole : params.getContentChanges()) {
            change(files -> files.edit(id.getUri(), id.getVersion(), whole.getText()));
        }
    }

    @JsonNotification("textDocument/didSave")
    public void didSave(DidSaveTextDocumentParams params) {
        change(files -> files.save(params.getTextDocument().getUri()));
    }

    @JsonNotification("textDocument/didClose")
    public void didClose(DidCloseTextDocumentParams params) {
        change(files -> files.close(params.getTextDocument().getUri()));
    }

    @JsonNotification("workspace/didChangeWatchedFiles")
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        change(Workspace::diskChanged);
    }

    /** Editors send this unasked. The settings are in redlint.yml. */
    @JsonNotification("workspace/didChangeConfiguration")
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @JsonRequest("textDocument/codeAction")
    public CompletableFuture<List<CodeAction>> codeAction(CodeActionParams params) {
        requireRunning();
        List<String> only =
                params.getContext() == null ? null : params.getContext().getOnly();
        // The empty kind is the parent of all kinds.
        if (only != null
                && !only.isEmpty()
                && !only.contains(CodeActionKind.QuickFix)
                && !only.contains(CodeActionKind.Empty)) {
            return CompletableFuture.completedFuture(List.of());
        }
        return CompletableFuture.supplyAsync(
                () -> workspace.quickFixes(params.getTextDocument().getUri(), params.getRange()), worker);
    }

    @JsonRequest("workspace/executeCommand")
    public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
        requireRunning();
        if (params.getCommand().equals(QuickFixes.SELECT)
                && Optional.ofNullable(editor.getWindow())
                        .map(WindowClientCapabilities::getShowDocument)
                        .map(ShowDocumentCapabilities::isSupport)
                        .orElse(false)) {
            var unused = client.showDocument(QuickFixes.selection(params));
        }
        return CompletableFuture.completedFuture(null);
    }

    @JsonRequest
    public CompletableFuture<@Nullable Object> shutdown() {
        requireRunning();
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @JsonNotification
    public void exit() {
        status.complete(shutDown ? 0 : 1);
    }

    /** After {@code shutdown}, the protocol wants every request refused. */
    private void requireRunning() {
        if (shutDown) {
            throw new ResponseErrorException(
                    new ResponseError(ResponseErrorCode.InvalidRequest, "the server has shut down", null));
        }
    }

    private void change(Consumer<Workspace> change) {
        if (shutDown) {
            return;
        }
        worker.execute(() -> {
            change.accept(workspace);
            worker.execute(workspace::refresh);
        });
    }
}
