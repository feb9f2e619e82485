package dev.splitlint.splits;

/** Files that were written with one block size. */
public record InputGroup(FileSet files, long blockSize) {}
