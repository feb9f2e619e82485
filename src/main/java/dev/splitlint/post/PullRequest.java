package dev.splitlint.post;

import com.fasterxml.jackson.databind.JsonNode;
import dev.splitlint.source.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A pull request on GitHub. */
final class PullRequest implements Conversation, Conversation.Editor {
  private static final int COMMENTS_PER_REVIEW = 30;

  private final Api api;
  private final String repository;
  private final String pull;
  private final String issue;
  private final String botLogin;
  private final String head;

  PullRequest(Destination to, String token, Map<String, String> environment, Waiter waiter) {
    Map<String, String> headers =
        Map.of(
            "Authorization", "Bearer " + token,
            "Accept", "application/vnd.github+json",
            "X-GitHub-Api-Version", "2022-11-28");
    api = new Api(to.api(), token, headers, waiter);
    repository = "/repos/" + to.repository();
    pull = repository + "/pulls/" + to.number();
    issue = repository + "/issues/" + to.number();
    botLogin = environment.getOrDefault("SPLITLINT_BOT_LOGIN", "github-actions[bot]");
    head = api.get(pull).at("/head/sha").asText();
  }

  @Override
  public String head() {
    return head;
  }

  @Override
  public Map<String, FileDiff> diff() {
    Map<String, FileDiff> files = new HashMap<>();
    for (JsonNode file : api.getAll(pull + "/files")) {
      String path = file.path("filename").asText();
      files.put(path, new FileDiff(path, file.path("patch").asText()));
    }
    return files;
  }

  @Override
  public List<Comment> ownComments() {
    String login = login();
    List<Comment> own = new ArrayList<>(ownComments(login, pull, "/pulls/comments/"));
    own.addAll(ownComments(login, issue, "/issues/comments/"));
    return own;
  }

  private List<Comment> ownComments(String login, String parent, String collection) {
    List<JsonNode> all = api.getAll(parent + "/comments");
    Set<Long> answered = new HashSet<>();
    all.forEach(comment -> answered.add(comment.path("in_reply_to_id").asLong()));
    List<Comment> own = new ArrayList<>();
    for (JsonNode comment : all) {
      if (comment.at("/user/login").asText().equals(login)
          && !comment.hasNonNull("in_reply_to_id")) {
        long id = comment.path("id").asLong();
        int line = comment.path("line").asInt();
        int start = comment.path("start_line").asInt(line);
        String body = comment.path("body").asText();
        own.add(
            new Comment(
                repository + collection + id, "", body, start, line, answered.contains(id)));
      }
    }
    return own;
  }

  /** An app's token, such as the one Actions provides, is not allowed to ask who it is. */
  private String login() {
    try {
      return api.get("/user").path("login").asText();
    } catch (Refusal refusal) {
      if (refusal.status() != 403) {
        throw refusal;
      }
      return botLogin;
    }
  }

  @Override
  public boolean isInPlace(Comment comment, Draft draft) {
    return comment.firstLine() == draft.firstLine() && comment.lastLine() == draft.lastLine();
  }

  @Override
  public List<Draft> add(List<Draft> drafts) {
    List<Draft> unplaced = new ArrayList<>();
    for (int from = 0; from < drafts.size(); from += COMMENTS_PER_REVIEW) {
      List<Draft> batch = drafts.subList(from, Math.min(drafts.size(), from + COMMENTS_PER_REVIEW));
      Map<String, ?> review =
          Map.of(
              "commit_id",
              head,
              "event",
              "COMMENT",
              "body",
              "splitlint left " + Words.count(batch.size(), "comment") + ".",
              "comments",
              batch.stream().map(PullRequest::comment).toList());
      if (!api.place(pull + "/reviews", review)) {
        unplaced.addAll(batch);
      }
    }
    return unplaced;
  }

  private static Map<String, ?> comment(Draft draft) {
    Map<String, Object> comment = new LinkedHashMap<>();
    comment.put("path", draft.path());
    comment.put("body", draft.body());
    comment.put("line", draft.lastLine());
    comment.put("side", "RIGHT");
    if (draft.firstLine() < draft.lastLine()) {
      comment.put("start_line", draft.firstLine());
      comment.put("start_side", "RIGHT");
    }
    return comment;
  }

  @Override
  public void addSummary(String body) {
    api.send("POST", issue + "/comments", Map.of("body", body));
  }

  @Override
  public void update(Comment comment, String body) {
    api.send("PATCH", comment.resource(), Map.of("body", body));
  }

  /** The REST API cannot resolve a thread. */
  @Override
  public void clear(Comment comment) {
    if (comment.answered()) {
      update(comment, Bodies.CLEARED);
    } else {
      api.send("DELETE", comment.resource(), null);
    }
  }
}
