package dev.schedlint.workspace;

import dev.schedlint.config.Config;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.drools.RulePack;
import dev.schedlint.drools.Stage;
import java.util.stream.Stream;

/** The rules in force under each config. */
final class RuleBooks {
    private final RuleBook builtIn = new RuleBook(RulePack.installed());

    /** Starts to build the built-in stages, which takes about as long as reading the files does. */
    RuleBooks() {
        Thread builder = new Thread(() -> Stream.of(Stage.values()).forEach(builtIn::prepare), "schedlint-rules");
        builder.setDaemon(true);
        // The check that needs a broken stage builds it again, and reports the failure there.
        builder.setUncaughtExceptionHandler((thread, failure) -> {});
        builder.start();
    }

    /** The same book for as long as its rules stay the same. It is asked on each keystroke. */
    RuleBook of(Config config, Options options) {
        return builtIn;
    }
}
