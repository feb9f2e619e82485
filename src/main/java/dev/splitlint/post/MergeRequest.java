package dev.splitlint.post;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A merge request on GitLab. */
final class MergeRequest implements Conversation, Conversation.Editor {
  private final Api api;
  private final String request;
  private final JsonNode version;

  MergeRequest(Destination to, String token, Waiter waiter) {
    api = new Api(to.api(), token, Map.of("PRIVATE-TOKEN", token), waiter);
    request =
        "/projects/" + URLEncoder.encode(to.repository(), UTF_8) + "/merge_requests/" + to.number();
    version = api.get(request + "/versions").path(0);
  }

  @Override
  public String head() {
    return version.path("head_commit_sha").asText();
  }

  @Override
  public Map<String, FileDiff> diff() {
    Map<String, FileDiff> files = new HashMap<>();
    for (JsonNode file : api.getAll(request + "/diffs")) {
      FileDiff diff = new FileDiff(file.path("old_path").asText(), file.path("diff").asText());
      files.put(file.path("new_path").asText(), diff);
    }
    return files;
  }

  @Override
  public List<Comment> ownComments() {
    long user = api.get("/user").path("id").asLong();
    List<Comment> own = new ArrayList<>();
    for (JsonNode discussion : api.getAll(request + "/discussions")) {
      JsonNode notes = discussion.path("notes");
      JsonNode note = notes.path(0);
      if (note.at("/author/id").asLong(-1) == user) {
        String thread =
            request + "/discussions/" + URLEncoder.encode(discussion.path("id").asText(), UTF_8);
        String resource = request + "/notes/" + note.path("id").asLong();
        boolean current = note.at("/position/head_sha").asText().equals(head());
        int line = current ? note.at("/position/new_line").asInt() : 0;
        own.add(
            new Comment(
                resource, thread, note.path("body").asText(), line, line, notes.size() > 1));
      }
    }
    return own;
  }

  @Override
  public boolean isInPlace(Comment comment, Draft draft) {
    return comment.firstLine() == draft.firstLine();
  }

  @Override
  public List<Draft> add(List<Draft> drafts) {
    List<Draft> unplaced = new ArrayList<>();
    for (Draft draft : drafts) {
      Map<String, ?> discussion = Map.of("body", draft.body(), "position", position(draft));
      if (!api.place(request + "/discussions", discussion)) {
        unplaced.add(draft);
      }
    }
    return unplaced;
  }

  private Map<String, ?> position(Draft draft) {
    Map<String, Object> position = new LinkedHashMap<>();
    position.put("position_type", "text");
    position.put("base_sha", version.path("base_commit_sha").asText());
    position.put("start_sha", version.path("start_commit_sha").asText());
    position.put("head_sha", head());
    position.put("old_path", draft.diff().oldPath());
    position.put("new_path", draft.path());
    position.put("new_line", draft.firstLine());
    Integer oldLine = draft.diff().oldLine(draft.firstLine());
    if (oldLine != null) {
      position.put("old_line", oldLine);
    }
    return position;
  }

  @Override
  public void addSummary(String body) {
    api.send("POST", request + "/notes", Map.of("body", body));
  }

  @Override
  public void update(Comment comment, String body) {
    api.send("PUT", comment.resource(), Map.of("body", body));
  }

  /** The marker goes last, so that a run that fails in between is finished by the next. */
  @Override
  public void clear(Comment comment) {
    api.send("PUT", comment.thread(), Map.of("resolved", true));
    update(comment, Bodies.CLEARED);
  }
}
