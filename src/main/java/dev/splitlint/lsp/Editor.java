package dev.splitlint.lsp;

import static java.util.Objects.requireNonNull;

import dev.splitlint.finding.Finding;
import dev.splitlint.report.Terminal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.ConfigurationItem;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceEditCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The other end of the connection, spoken to in the ways that it says it understands. */
final class Editor {
  static final String SOURCE = "splitlint";

  private volatile @Nullable LanguageClient client;
  private volatile WorkspaceClientCapabilities abilities = new WorkspaceClientCapabilities();

  void connect(LanguageClient remote) {
    client = remote;
  }

  void learn(@Nullable ClientCapabilities capabilities) {
    if (capabilities != null && capabilities.getWorkspace() != null) {
      abilities = capabilities.getWorkspace();
    }
  }

  void show(MessageType type, String message) {
    client().showMessage(new MessageParams(type, SOURCE + ": " + Terminal.plain(message)));
  }

  void publish(Document document, List<Finding> findings) {
    List<Diagnostic> diagnostics = findings.stream().map(Diagnostics::of).toList();
    client()
        .publishDiagnostics(
            new PublishDiagnosticsParams(document.uri(), diagnostics, document.version()));
  }

  boolean answersForSettings() {
    return Boolean.TRUE.equals(abilities.getConfiguration());
  }

  CompletableFuture<List<Object>> askForSettings() {
    ConfigurationItem section = new ConfigurationItem();
    section.setSection(SOURCE);
    return client().configuration(new ConfigurationParams(List.of(section)));
  }

  /**
   * Edits that name their version, where the editor can refuse them for a text that has moved on.
   */
  WorkspaceEdit editOf(Document document, List<TextEdit> edits) {
    WorkspaceEditCapabilities editing = abilities.getWorkspaceEdit();
    if (editing == null || !Boolean.TRUE.equals(editing.getDocumentChanges())) {
      return new WorkspaceEdit(Map.of(document.uri(), edits));
    }
    VersionedTextDocumentIdentifier target =
        new VersionedTextDocumentIdentifier(document.uri(), document.version());
    return new WorkspaceEdit(List.of(Either.forLeft(new TextDocumentEdit(target, edits))));
  }

  private LanguageClient client() {
    return requireNonNull(client);
  }
}
