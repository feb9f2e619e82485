package dev.splitlint.post;

/** The server answered a request with an error. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String method;
  private final int status;

  Refusal(String method, int status, String message) {
    super(message);
    this.method = method;
    this.status = status;
  }

  int status() {
    return status;
  }

  boolean isReadOnlyToken() {
    return status == 403 && !method.equals("GET");
  }

  /** Whether the server broke down over a request that it may have carried out all the same. */
  boolean leavesDoubt() {
    return status >= 500 && method.equals("POST");
  }

  /** GitHub answers 422 to a comment that it cannot place, and GitLab 400. */
  boolean isBadPlace() {
    return status == 400 || status == 422;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
