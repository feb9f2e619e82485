package dev.splitlint.finding;

/** A file that was passed over, and why. */
public record Skipped(String file, String reason) {}
