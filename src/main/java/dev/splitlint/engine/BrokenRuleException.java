package dev.splitlint.engine;

/** A team's rule threw or would not stop. The run ends, since every other job would meet it too. */
public final class BrokenRuleException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BrokenRuleException(String message, Throwable cause) {
    super(message, cause);
  }
}
