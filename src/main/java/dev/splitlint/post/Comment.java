package dev.splitlint.post;

/**
 * A comment that the token's own account wrote.
 *
 * @param resource its path in the API
 * @param thread on GitLab, the path of its discussion
 * @param firstLine where it is in the head commit; 0 if it is outdated or not inline
 * @param lastLine on GitHub, the last line that its suggestion would replace
 */
record Comment(
    String resource, String thread, String body, int firstLine, int lastLine, boolean answered) {

  /** Servers trim what they store, and editing in a browser brings carriage returns. */
  boolean says(String text) {
    return body.replace("\r\n", "\n").strip().equals(text.strip());
  }
}
