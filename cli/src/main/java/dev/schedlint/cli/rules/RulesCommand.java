package dev.schedlint.cli.rules;

import picocli.CommandLine.Command;

/** {@code schedlint rules}. */
@Command(
        name = "rules",
        description = "List, read, write, test and pack rules.",
        subcommands = {ListCommand.class, ShowCommand.class, NewCommand.class, TestCommand.class, PackCommand.class})
public final class RulesCommand {}
