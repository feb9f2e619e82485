package dev.splitlint.lsp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/**
 * The open documents. Messages only note the new text; one worker does all the linting, and passes
 * over any version that is already out of date.
 */
final class Documents implements TextDocumentService {
  private final Checker checker;
  private final Editor editor;
  private final Map<String, Document> open = new ConcurrentHashMap<>();
  private final ScheduledExecutorService worker =
      new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());

  /** Only the worker touches it. */
  private final Map<String, Checked> lastChecked = new HashMap<>();

  @SuppressWarnings("FutureReturnValueIgnored") // It repeats until the worker stops.
  Documents(Checker checker, Editor editor) {
    this.checker = checker;
    this.editor = editor;
    // Not every editor watches files, and none watches those outside its folder.
    worker.scheduleWithFixedDelay(this::followDisk, 1, 1, TimeUnit.SECONDS);
  }

  void stop() {
    worker.shutdown();
  }

  void checkAll() {
    worker.execute(
        () -> {
          checker.refreshFully();
          open.values().forEach(this::publish);
        });
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    update(new Document(item.getUri(), item.getVersion(), item.getText()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier id = params.getTextDocument();
    List<TextDocumentContentChangeEvent> texts = params.getContentChanges();
    if (!texts.isEmpty()) {
      update(new Document(id.getUri(), id.getVersion(), texts.get(texts.size() - 1).getText()));
    }
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    checkAll();
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    Document closed = open.remove(params.getTextDocument().getUri());
    if (closed != null) {
      worker.execute(
          () -> {
            lastChecked.remove(closed.uri());
            editor.publish(closed, List.of());
          });
    }
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return answer(params.getTextDocument(), checked -> KeyHover.at(checked, params.getPosition()))
        .thenApply(hover -> hover.orElse(null));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return answer(
            params.getTextDocument(),
            checked -> Optional.of(new CodeActions(checked, editor).askedFor(params)))
        .thenApply(
            actions ->
                actions.orElse(List.of()).stream()
                    .map(Either::<Command, CodeAction>forRight)
                    .toList());
  }

  private void update(Document document) {
    open.put(document.uri(), document);
    worker.execute(
        () -> {
          if (document.equals(open.get(document.uri())) && !followDisk()) {
            publish(document);
          }
        });
  }

  /** Checks every document again if a file has changed, and says whether one had. */
  private boolean followDisk() {
    boolean changed = !open.isEmpty() && checker.refreshQuickly();
    if (changed) {
      open.values().forEach(this::publish);
    }
    return changed;
  }

  private void publish(Document document) {
    Checked checked = checker.check(document).orElse(null);
    lastChecked.compute(document.uri(), (uri, earlier) -> checked);
    editor.publish(document, checked == null ? List.of() : checked.findings());
  }

  /** Answers for the text as it stands now, whatever is typed before the worker gets to it. */
  private <T> CompletableFuture<Optional<T>> answer(
      TextDocumentIdentifier id, Function<Checked, Optional<T>> question) {
    if (worker.isShutdown()) {
      return CompletableFuture.failedFuture(
          new ResponseErrorException(
              new ResponseError(
                  ResponseErrorCode.InvalidRequest, "The server is shut down.", null)));
    }
    Optional<Document> document = Optional.ofNullable(open.get(id.getUri()));
    return CompletableFuture.supplyAsync(
        () -> checker.attempt(() -> document.flatMap(this::checked).flatMap(question)), worker);
  }

  private Optional<Checked> checked(Document document) {
    return Optional.ofNullable(lastChecked.get(document.uri()))
        .filter(last -> last.document().equals(document))
        .or(() -> checker.check(document));
  }
}
