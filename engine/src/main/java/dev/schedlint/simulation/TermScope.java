package dev.schedlint.simulation;

import dev.schedlint.api.PodTerm;
import dev.schedlint.cluster.Catalog;
import java.util.Map;
import java.util.function.Predicate;

/** The namespaces in which a pod affinity term looks. */
public final class TermScope {
    private TermScope() {}

    /** For a term of a pod that is already placed. */
    static Predicate<String> ofResident(PodTerm term, Catalog catalog) {
        return namespace -> term.namespaces().contains(namespace)
                || (!term.namespaceSelector().absent()
                        && term.namespaceSelector()
                                .matches(catalog.namespace(namespace).labels()));
    }

    /** For a term of the pod being placed. In 1.34 a namespace selector that accepts no labels then accepts all. */
    public static Predicate<String> ofIncoming(PodTerm term, Catalog catalog) {
        return term.namespaceSelector().matches(Map.of()) ? namespace -> true : ofResident(term, catalog);
    }
}
