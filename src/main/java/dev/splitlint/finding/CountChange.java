package dev.splitlint.finding;

import org.jspecify.annotations.Nullable;

/**
 * A job's map count on both sides of a change. A count is null where it is unknown or the job does
 * not exist.
 */
public record CountChange(String file, String job, @Nullable Long before, @Nullable Long after) {}
