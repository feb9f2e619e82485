package dev.splitlint.post;

import dev.splitlint.report.Terminal;
import dev.splitlint.source.SplitlintException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Map;

/** Publishes a saved review on a pull or merge request. */
public final class Post {
  private static final int MOST_PASSES = 3;

  private final Host host;
  private final Map<String, String> environment;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Waiter waiter;

  public Post(Host host, Map<String, String> environment, PrintWriter out, PrintWriter err) {
    this(host, environment, out, err, Waiter::sleep);
  }

  Post(
      Host host, Map<String, String> environment, PrintWriter out, PrintWriter err, Waiter waiter) {
    this.host = host;
    this.environment = environment;
    this.out = out;
    this.err = err;
    this.waiter = waiter;
  }

  /**
   * Posts the review. A token that may only read is no failure, since that is what a fork's pull
   * request gets: the review is printed instead.
   *
   * @param savedReview the output of {@code review --format json}
   * @param dryRun prints the changes and makes none; without a token it sends no request at all
   * @throws SplitlintException if the review cannot be read or posted
   */
  public void publish(String savedReview, Overrides overrides, boolean dryRun) {
    try {
      SavedReview saved = SavedReview.read(savedReview);
      String token = environment.getOrDefault(host.tokenVariable, "").strip();
      if (dryRun && token.isEmpty()) {
        preview(saved);
      } else {
        checkToken(token);
        publish(saved, Destination.of(host, overrides, environment), token, dryRun);
      }
    } finally {
      out.flush();
      err.flush();
    }
  }

  private void publish(SavedReview saved, Destination to, String token, boolean dryRun) {
    for (int pass = 1; ; pass++) {
      try {
        out.println(
            host == Host.GITHUB
                ? run(saved, new PullRequest(to, token, environment, this::pause), dryRun)
                : run(saved, new MergeRequest(to, token, this::pause), dryRun));
        return;
      } catch (Refusal refusal) {
        if (refusal.isReadOnlyToken()) {
          warn(
              refusal.getMessage() + ". The token cannot write, so the review is printed instead.");
          Bodies.summary(saved).lines().skip(1).forEach(out::println);
          return;
        }
        if (!refusal.leavesDoubt() || pass == MOST_PASSES) {
          throw new SplitlintException(refusal.getMessage() + "." + hint(refusal), refusal);
        }
        // Sending it again could post it twice. A new pass first looks at what arrived.
        pause(Duration.ofSeconds(1L << pass));
      }
    }
  }

  private <T extends Conversation & Conversation.Editor> String run(
      SavedReview saved, T request, boolean dryRun) {
    Conversation.Editor editor = dryRun ? new DryRun(out) : request;
    String outcome = new Publication(host, saved, request, editor, this::warn).run();
    return dryRun ? "Dry run, nothing was changed. " + outcome : outcome;
  }

  private void preview(SavedReview saved) {
    warn(host.tokenVariable + " is not set, so the diff and earlier comments are unknown.");
    DryRun printer = new DryRun(out);
    for (SavedFinding finding : saved.findings()) {
      String place = finding.remark().path() + ":" + finding.remark().line();
      printer.show(
          "Would comment on " + place, Bodies.comment(host, finding, finding.suggestion()));
    }
    printer.addSummary(Bodies.summary(saved));
  }

  /** The HTTP client would refuse an odd header too, but with its value in the message. */
  private void checkToken(String token) {
    if (!token.matches("\\p{Graph}+")) {
      String fault = token.isEmpty() ? " is not set." : " has characters that no token has.";
      throw new SplitlintException(host.tokenVariable + fault);
    }
  }

  private String hint(Refusal refusal) {
    return switch (refusal.status()) {
      case 401, 403 -> " Check " + host.tokenVariable + ".";
      case 404 -> " Check the repository and the number, and that the token can see them.";
      default -> "";
    };
  }

  private void pause(Duration duration) {
    err.println("Waiting " + duration.toSeconds() + " s before trying again.");
    err.flush();
    waiter.pause(duration);
  }

  private void warn(String message) {
    err.println("warning: " + Terminal.plain(message));
  }
}
