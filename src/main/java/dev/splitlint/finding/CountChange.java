package dev.splitlint.finding;

import org.jspecify.annotations.Nullable;

/** A job's map count on both sides of a change; null where it is unknown or there is no job. */
public record CountChange(String file, String job, @Nullable Long before, @Nullable Long after) {}
