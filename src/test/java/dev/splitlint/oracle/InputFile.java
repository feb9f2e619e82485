package dev.splitlint.oracle;

/**
 * One of a job's input files.
 *
 * @param blockSize 0 if it is whatever the job's configuration gives
 */
record InputFile(String name, long size, long blockSize) {}
