package dev.schedlint.policy;

import dev.schedlint.drools.RuleFault;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules that hung, kept on disk so that a server which restarts can leave them out. */
final class HangLog {
    private static final String HANGS = ".hangs";

    private final GroupStore store;

    HangLog(GroupStore store) {
        this.store = store;
    }

    /** The rules that hung when this text last ran. */
    List<RuleFault> of(RuleGroup group) {
        return new String(store.read(group, HANGS), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split("\t", 2))
                .filter(columns -> columns.length == 2)
                .map(columns -> new RuleFault(columns[1], columns[0]))
                .toList();
    }

    void add(RuleGroup group, List<RuleFault> faults) {
        String lines = Stream.concat(of(group).stream(), faults.stream())
                .map(fault -> fault.cause() + "\t" + fault.rule() + "\n")
                .collect(Collectors.joining());
        store.write(group, HANGS, lines.getBytes(StandardCharsets.UTF_8));
    }
}
