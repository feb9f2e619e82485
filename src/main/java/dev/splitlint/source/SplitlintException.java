package dev.splitlint.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** splitlint could not do its job. The message is written for the user and names the place. */
public final class SplitlintException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SplitlintException(String message) {
    super(message);
  }

  public SplitlintException(String message, Throwable cause) {
    super(message, cause);
  }

  public SplitlintException(Span place, String message) {
    super(place.place() + ": " + message);
  }

  /** Reports that a file could not be read or written. */
  public static SplitlintException about(Object file, IOException cause) {
    return new SplitlintException(file + ": " + reason(cause), cause);
  }

  /** Why an operation on a file failed, without the file's name. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason == null ? "cannot be read or written" : reason;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
