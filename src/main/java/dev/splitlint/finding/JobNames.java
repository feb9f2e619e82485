package dev.splitlint.finding;

import java.util.regex.Pattern;

/**
 * Jobs of one name in one file are numbered. A number tells only a job's place, so it can change.
 */
public final class JobNames {
  private static final Pattern NUMBER = Pattern.compile("#\\d++$");

  private JobNames() {}

  public static String numbered(String name, int number) {
    return number == 1 ? name : name + "#" + number;
  }

  public static String withoutNumber(String name) {
    return name.contains("#") ? NUMBER.matcher(name).replaceFirst("") : name;
  }
}
