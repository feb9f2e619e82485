package dev.splitlint.lsp;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.Edit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;

/** What the editor can do about the findings on some lines: fix them, or suppress them. */
final class CodeActions {
  private static final String FIX_ALL = CodeActionKind.SourceFixAll + "." + Editor.SOURCE;
  static final List<String> KINDS = List.of(CodeActionKind.QuickFix, FIX_ALL);

  private final Checked checked;
  private final Editor editor;
  private final List<CodeAction> actions = new ArrayList<>();

  CodeActions(Checked checked, Editor editor) {
    this.checked = checked;
    this.editor = editor;
  }

  List<CodeAction> askedFor(CodeActionParams params) {
    List<String> only = requireNonNullElse(params.getContext().getOnly(), List.of());
    List<Finding> here =
        checked.findings().stream().filter(finding -> isOn(params.getRange(), finding)).toList();
    if (only.isEmpty() || covers(only, CodeActionKind.QuickFix)) {
      here.forEach(this::addFixes);
      addSuppressions(here);
    }
    // Editors ask whenever the cursor moves, and fixing a whole file takes several passes.
    if (only.isEmpty() ? !here.isEmpty() : covers(only, FIX_ALL)) {
      addFixAll();
    }
    return actions;
  }

  private void addFixes(Finding finding) {
    for (Fix fix : finding.fixes()) {
      if (fix.isAutomatic()) {
        String title = Terminal.plain(fix.title()) + (fix.safe() ? "" : " (unsafe)");
        // An editor may apply a preferred fix without showing it.
        addQuickFix(title, finding, fix.edits()).setIsPreferred(fix.safe());
      }
    }
  }

  /** One of each kind for a rule, at its first finding, however much is selected. */
  private void addSuppressions(List<Finding> findings) {
    SuppressionEdits comments = new SuppressionEdits(checked.file());
    Set<String> rules = new HashSet<>();
    for (Finding finding : findings) {
      if (rules.add(finding.rule())) {
        String ignore = "Ignore " + finding.rule();
        comments
            .forLine(finding)
            .ifPresent(
                edit ->
                    addQuickFix(
                        ignore + " on line " + finding.span().line(), finding, List.of(edit)));
        comments
            .forFile(finding)
            .ifPresent(edit -> addQuickFix(ignore + " in this file", finding, List.of(edit)));
      }
    }
  }

  private void addFixAll() {
    if (checked.findings().stream().anyMatch(finding -> finding.automaticFix(false) != null)) {
      add("Make all of splitlint's safe fixes", FIX_ALL, checked.safeFixes());
    }
  }

  private CodeAction addQuickFix(String title, Finding finding, List<Edit> edits) {
    CodeAction action = add(title, CodeActionKind.QuickFix, edits);
    action.setDiagnostics(List.of(Diagnostics.of(finding)));
    return action;
  }

  private CodeAction add(String title, String kind, List<Edit> edits) {
    CodeAction action = new CodeAction(title);
    action.setKind(kind);
    action.setEdit(editor.editOf(checked.document(), edits.stream().map(this::textEdit).toList()));
    actions.add(action);
    return action;
  }

  private TextEdit textEdit(Edit edit) {
    return new TextEdit(
        Positions.rangeOf(checked.source().span(edit.start(), edit.end())), edit.text());
  }

  private static boolean isOn(Range lines, Finding finding) {
    return finding.span().line() - 1 <= lines.getEnd().getLine()
        && lines.getStart().getLine() <= finding.span().endLine() - 1;
  }

  /** Kinds form a tree: {@code source} covers {@code source.fixAll}. */
  private static boolean covers(List<String> asked, String kind) {
    return asked.stream().anyMatch(each -> (kind + ".").startsWith(each + "."));
  }
}
