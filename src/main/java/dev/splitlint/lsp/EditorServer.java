package dev.splitlint.lsp;

import dev.splitlint.lint.Linter;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server's life: what it offers, when it starts and when it ends. */
public final class EditorServer implements LanguageServer {
  private final String version;
  private final Editor editor = new Editor();
  private final Settings settings = new Settings(editor);
  private final Documents documents;
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private boolean isShutDown;

  private EditorServer(Linter linter, String version) {
    this.version = version;
    this.documents = new Documents(new Checker(linter, settings, new Notices(editor)), editor);
  }

  /** Serves one editor until it says to exit or closes the input, and gives the exit status. */
  public static int serve(Linter linter, String version, InputStream in, OutputStream out) {
    EditorServer server = new EditorServer(linter, version);
    ExecutorService listener = Executors.newSingleThreadExecutor();
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, listener, messages -> messages);
    server.editor.connect(launcher.getRemoteProxy());
    Future<?> listening = launcher.startListening();
    // This waits its turn behind the listener, so it runs once the input has ended.
    listener.execute(() -> server.status.complete(0));
    try {
      return server.status.join();
    } finally {
      listening.cancel(true);
      listener.shutdownNow();
      server.documents.stop();
    }
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    editor.learn(params.getCapabilities());
    settings.startWith(params.getInitializationOptions());
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Full);
    sync.setSave(true);
    ServerCapabilities offers = new ServerCapabilities();
    offers.setPositionEncoding(PositionEncodingKind.UTF16);
    offers.setTextDocumentSync(sync);
    offers.setHoverProvider(true);
    offers.setCodeActionProvider(new CodeActionOptions(CodeActions.KINDS));
    return CompletableFuture.completedFuture(
        new InitializeResult(offers, new ServerInfo(Editor.SOURCE, version)));
  }

  @Override
  public void initialized(InitializedParams params) {
    settings.update(null, documents::checkAll);
  }

  @Override
  public CompletableFuture<@Nullable Object> shutdown() {
    isShutDown = true;
    documents.stop();
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    status.complete(isShutDown ? 0 : 1);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new WorkspaceService() {
      @Override
      public void didChangeConfiguration(DidChangeConfigurationParams params) {
        settings.update(params.getSettings(), documents::checkAll);
      }

      @Override
      public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        documents.checkAll();
      }
    };
  }
}
