package dev.splitlint.dialect;

import dev.splitlint.finding.JobNames;
import dev.splitlint.job.Extent;
import dev.splitlint.job.JobSpec;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Problem;
import dev.splitlint.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the readers have found so far in one file. */
public final class Reading {
  private final Tree tree;
  private final List<JobDraft> drafts = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Set<Node> claimed = Collections.newSetFromMap(new IdentityHashMap<>());

  Reading(Tree tree) {
    this.tree = tree;
  }

  Tree tree() {
    return tree;
  }

  List<Problem> problems() {
    return problems;
  }

  /** The file's name without its extension. */
  String fileStem() {
    return SourceFile.stemOf(tree.file().fileName());
  }

  /** Starts a job. Unless it is whole, it counts only if it turns out to hold a Hadoop key. */
  JobDraft job(String dialect, @Nullable String name, Node place, Extent extent) {
    Node anchor =
        place instanceof Mapping mapping
                && !mapping.entries().isEmpty()
                && mapping.layout() != Layout.XML
            ? mapping.entries().get(0).key()
            : place;
    int end = Math.min(anchor.end(), endOfLine(anchor.start()));
    JobDraft draft =
        new JobDraft(
            this,
            dialect,
            name == null ? fileStem() : name,
            tree.file().span(anchor.start(), end),
            extent);
    drafts.add(draft);
    return draft;
  }

  private int endOfLine(int offset) {
    int end = offset;
    String text = tree.file().text();
    while (end < text.length()
        && end - offset < 80
        && text.charAt(end) != '\n'
        && text.charAt(end) != '\r') {
      end++;
    }
    return end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? end + 1 : end;
  }

  /** Marks a node as read, which keeps the general reader off it. */
  void claim(Node node) {
    claimed.add(node);
  }

  boolean isClaimed(Node node) {
    return claimed.contains(node);
  }

  /** The jobs in text order. Repeated names are numbered. */
  List<JobSpec> jobs() {
    drafts.sort((a, b) -> a.start() - b.start());
    Map<String, Integer> uses = new HashMap<>();
    List<JobSpec> jobs = new ArrayList<>();
    for (JobDraft draft : drafts) {
      if (draft.isJob()) {
        int use = uses.getOrDefault(draft.name(), 0) + 1;
        uses.put(draft.name(), use);
        jobs.add(draft.build(JobNames.numbered(draft.name(), use)));
      }
    }
    return jobs;
  }
}
