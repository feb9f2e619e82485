package dev.splitlint.lsp;

import static java.util.Objects.requireNonNull;

import dev.splitlint.source.Edit;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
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
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** An LSP4J client with {@code splitlint lsp} running in a JVM of its own. */
final class TestEditor implements LanguageClient {
  private static final int PATIENCE_SECONDS = 120;

  final Process process;
  final LanguageServer server;
  final List<String> messages = new CopyOnWriteArrayList<>();
  volatile @Nullable Object settings;

  private final ExecutorService listener = Executors.newSingleThreadExecutor();
  private final Map<String, BlockingQueue<PublishDiagnosticsParams>> published =
      new ConcurrentHashMap<>();
  private final Map<Path, String> texts = new HashMap<>();
  private int version;

  @SuppressWarnings("FutureReturnValueIgnored") // It listens until the process ends.
  TestEditor(Path folder, Map<String, ?> options, boolean modern) throws Exception {
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.splitlint.cli.Main",
                "lsp",
                "--stdio")
            .directory(folder.toFile())
            .redirectError(folder.resolve("stderr").toFile());
    java.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    process = java.start();
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this, process.getInputStream(), process.getOutputStream(), listener, each -> each);
    launcher.startListening();
    server = launcher.getRemoteProxy();
    WorkspaceEditCapabilities editing = new WorkspaceEditCapabilities();
    editing.setDocumentChanges(modern);
    WorkspaceClientCapabilities workspace = new WorkspaceClientCapabilities();
    workspace.setConfiguration(modern);
    workspace.setWorkspaceEdit(editing);
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(workspace, null, null));
    params.setInitializationOptions(options);
    await(server.initialize(params));
    server.initialized(new InitializedParams());
  }

  static <T> T await(Future<T> answer) throws Exception {
    return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  static TextDocumentIdentifier idOf(Path file) {
    return new TextDocumentIdentifier(file.toUri().toString());
  }

  static List<String> rulesOf(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(each -> each.getCode().getLeft()).toList();
  }

  /** Opens a document or changes it, and gives the diagnostics of that version. */
  List<Diagnostic> type(Path file, String text) throws InterruptedException {
    String uri = idOf(file).getUri();
    int typed = ++version;
    if (texts.put(file, text) == null) {
      server
          .getTextDocumentService()
          .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "yaml", typed, text)));
    } else {
      server
          .getTextDocumentService()
          .didChange(
              new DidChangeTextDocumentParams(
                  new VersionedTextDocumentIdentifier(uri, typed),
                  List.of(new TextDocumentContentChangeEvent(text))));
    }
    return next(file, each -> each.getVersion() == typed);
  }

  /** Waits for a document's diagnostics to come to just these rules. */
  void awaitRules(Path file, String... rules) throws InterruptedException {
    next(file, each -> rulesOf(each.getDiagnostics()).equals(List.of(rules)));
  }

  @Nullable String hover(Path file, String word) throws Exception {
    Hover hover =
        await(server.getTextDocumentService().hover(new HoverParams(idOf(file), at(file, word))));
    return hover == null ? null : hover.getContents().getRight().getValue();
  }

  /** The actions at the first place where a word stands, by title. */
  Map<String, CodeAction> actions(Path file, String word, String... only) throws Exception {
    CodeActionParams params =
        new CodeActionParams(
            idOf(file),
            new Range(at(file, word), at(file, word)),
            new CodeActionContext(List.of(), only.length == 0 ? null : List.of(only)));
    Map<String, CodeAction> actions = new LinkedHashMap<>();
    await(server.getTextDocumentService().codeAction(params))
        .forEach(each -> actions.put(each.getRight().getTitle(), each.getRight()));
    return actions;
  }

  /** The text that an action would leave. */
  String after(Path file, @Nullable CodeAction action) {
    WorkspaceEdit change = requireNonNull(action).getEdit();
    List<TextEdit> edits =
        change.getDocumentChanges() == null
            ? requireNonNull(change.getChanges().get(idOf(file).getUri()))
            : change.getDocumentChanges().get(0).getLeft().getEdits();
    String text = requireNonNull(texts.get(file));
    return Edit.apply(
        text,
        edits.stream()
            .map(
                edit ->
                    new Edit(
                        offset(text, edit.getRange().getStart()),
                        offset(text, edit.getRange().getEnd()),
                        edit.getNewText()))
            .toList());
  }

  int exitStatus() throws Exception {
    return await(process.onExit()).exitValue();
  }

  void quit() throws Exception {
    await(process.destroyForcibly().onExit());
    listener.shutdownNow();
  }

  private Position at(Path file, String word) {
    String text = requireNonNull(texts.get(file));
    String before = text.substring(0, text.indexOf(word));
    int line = (int) before.chars().filter(c -> c == '\n').count();
    return new Position(line, before.length() - before.lastIndexOf('\n') - 1);
  }

  private static int offset(String text, Position position) {
    int start = 0;
    for (int line = 0; line < position.getLine(); line++) {
      start = text.indexOf('\n', start) + 1;
    }
    return start + position.getCharacter();
  }

  private List<Diagnostic> next(Path file, Predicate<PublishDiagnosticsParams> wanted)
      throws InterruptedException {
    while (true) {
      PublishDiagnosticsParams next =
          queueOf(idOf(file).getUri()).poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (wanted.test(requireNonNull(next, "No such diagnostics came. Messages: " + messages))) {
        return next.getDiagnostics();
      }
    }
  }

  private BlockingQueue<PublishDiagnosticsParams> queueOf(String uri) {
    return published.computeIfAbsent(uri, unused -> new LinkedBlockingQueue<>());
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    queueOf(diagnostics.getUri()).add(diagnostics);
  }

  @Override
  public void showMessage(MessageParams message) {
    messages.add(message.getMessage());
  }

  @Override
  public CompletableFuture<List<Object>> configuration(ConfigurationParams params) {
    return CompletableFuture.completedFuture(Collections.singletonList(settings));
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void logMessage(MessageParams message) {}
}
