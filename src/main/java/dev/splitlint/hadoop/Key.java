package dev.splitlint.hadoop;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key that Hadoop declares.
 *
 * @param name its current name
 * @param defaultValue its value in Hadoop 3's default files, if it is there
 * @param oldNames deprecated names that mean the same setting
 */
public record Key(
    String name, ValueType type, @Nullable String defaultValue, List<String> oldNames) {}
