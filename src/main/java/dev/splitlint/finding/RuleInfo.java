package dev.splitlint.finding;

import java.util.function.Supplier;

/**
 * What a rule says about itself.
 *
 * @param options the rule's options and their defaults as YAML mapping entries; empty if it has
 *     none
 * @param page gives the rule's Markdown page, read only when it is asked for
 */
public record RuleInfo(
    String id,
    String summary,
    Severity severity,
    boolean builtIn,
    String options,
    Supplier<String> page) {}
