package dev.splitlint.finding;

import java.util.List;

/**
 * What a review knows beyond its findings.
 *
 * @param base the commit id of the merge base
 * @param head the commit id of the change
 * @param counts one entry for each affected job
 * @param notes plain sentences on changed rules, changed config and new suppressions
 */
public record Review(String base, String head, List<CountChange> counts, List<String> notes) {}
