package dev.schedlint.cli.rules;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.cli.Main;
import dev.schedlint.cli.report.PathNames;
import dev.schedlint.cli.report.Terminal;
import dev.schedlint.policy.HangHandling;
import dev.schedlint.workspace.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags of every command that loads rules. */
public final class RuleFlags {
    @Option(names = "--rules", paramLabel = "PATH", description = "More rules: a folder, a .drl file or a jar.")
    private List<Path> rules = new ArrayList<>();

    @Option(
            names = "--untrusted",
            description = "Load no rules, and run no programs, that the checked files or their config name.")
    private boolean untrusted;

    @Option(names = "--no-cache", description = "Neither read nor write the cache folder.")
    private boolean noCache;

    public Options options() {
        return Options.defaults()
                .withTrust(!untrusted)
                .withRules(rules.stream().map(Path::toAbsolutePath).toList())
                .withCache(noCache ? null : Options.userCache())
                .withHangs(HangHandling.of(false, RuleFlags::giveUp));
    }

    private static void giveUp(Diagnostic hang) {
        System.err.println(Terminal.plain(
                "schedlint: " + new PathNames(List.of()).place(hang.location()) + ": " + hang.message()));
        System.exit(Main.FAILED);
    }
}
