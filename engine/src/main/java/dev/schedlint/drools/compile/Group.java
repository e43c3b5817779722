package dev.schedlint.drools.compile;

import dev.schedlint.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Files that are compiled as one DRL package, parsed and checked as far as that can be done without compiling. */
record Group(String packageName, List<DrlSource> sources, List<WrittenRule> rules, List<Mistake> mistakes) {
    static Group of(String packageName, List<DrlSource> sources) {
        List<WrittenRule> rules = new ArrayList<>();
        List<Mistake> mistakes = new ArrayList<>();
        for (DrlSource source : sources) {
            Syntax syntax = Syntax.of(source);
            rules.addAll(syntax.rules());
            mistakes.addAll(syntax.mistakes());
            mistakes.addAll(Conventions.check(source, syntax.rules()));
        }
        Set<String> names = new HashSet<>();
        for (WrittenRule rule : rules) {
            if (!names.add(rule.descr().getName())) {
                mistakes.add(new Mistake(
                        rule.name(),
                        "An earlier rule has this name. To report under one id, name them apart and give both the"
                                + " same @id."));
            }
        }
        return new Group(packageName, sources, rules, mistakes);
    }

    /** What to give the compiler, by path, with only some of the rules. */
    Map<String, String> texts(Predicate<WrittenRule> kept) {
        Map<String, String> texts = new TreeMap<>();
        for (DrlSource source : sources) {
            List<Span> omitted = rules.stream()
                    .filter(rule -> rule.source().equals(source) && !kept.test(rule))
                    .map(WrittenRule::whole)
                    .toList();
            texts.put(
                    packageName.replace('.', '/') + "/rules" + texts.size() + ".drl",
                    source.prepared(packageName, omitted));
        }
        return texts;
    }
}
