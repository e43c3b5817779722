package dev.schedlint.admission;

import dev.schedlint.api.Container;
import dev.schedlint.api.ContainerResource;
import dev.schedlint.api.Limit;
import dev.schedlint.api.NodeRequirement;
import dev.schedlint.api.Part;
import dev.schedlint.api.Pod;
import dev.schedlint.api.PodTerm;
import dev.schedlint.api.Quota;
import dev.schedlint.api.Refusal;
import dev.schedlint.api.Request;
import dev.schedlint.api.Spread;
import dev.schedlint.api.Workload;
import dev.schedlint.api.validation.Sizing;
import dev.schedlint.cluster.Catalog;
import dev.schedlint.cluster.Cluster;
import dev.schedlint.cluster.Footprint;
import dev.schedlint.drools.Answer;
import dev.schedlint.drools.RuleBook;
import dev.schedlint.drools.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks the three stages before the scheduler. */
public final class Admitter {
    private final RuleBook rules;
    private final Cluster cluster;
    private final Catalog catalog;
    private final SetFacts shared;

    public Admitter(RuleBook rules, Cluster cluster, Catalog catalog, SetFacts shared) {
        this.rules = rules;
        this.cluster = cluster;
        this.catalog = catalog;
        this.shared = shared;
    }

    public Admitted admit(Workload workload) {
        List<Object> shape = ShapeCheck.of(workload);
        Answer validation = rules.ask(Stage.VALIDATION, validationFacts(workload, shape));
        if (!validation.all(Refusal.class).isEmpty()) {
            return new Admitted(workload, workload.pod(), false, validation);
        }
        Answer mutation = rules.ask(Stage.MUTATION, mutationFacts(workload));
        Pod pod = mutated(workload.pod(), mutation);
        List<Answer.Conclusion<?>> all = new ArrayList<>(validation.conclusions());
        all.addAll(mutation.conclusions());
        all.addAll(rules.ask(Stage.ADMISSION, admissionFacts(pod, shape)).conclusions());
        return new Admitted(workload, pod, true, new Answer(all));
    }

    /** The pod as admission would change it, whether or not it would then accept it. */
    public Pod mutate(Workload workload) {
        return mutated(workload.pod(), rules.ask(Stage.MUTATION, mutationFacts(workload)));
    }

    private static Pod mutated(Pod pod, Answer mutation) {
        List<Part> parts = new ArrayList<>(pod.parts());
        parts.addAll(mutation.all(Part.class));
        return new Pod(pod.namespace(), pod.template(), parts);
    }

    private static List<Object> validationFacts(Workload workload, List<Object> shape) {
        List<Object> facts = new ArrayList<>(List.of(workload, workload.pod()));
        facts.addAll(shape);
        for (Part part : workload.pod().parts()) {
            facts.add(part);
            if (part instanceof NodeRequirement rule) {
                facts.add(rule.test());
            } else if (part instanceof Spread spread) {
                facts.addAll(spread.selector().requirements());
            } else if (part instanceof PodTerm term) {
                facts.addAll(term.selector().requirements());
                facts.addAll(term.namespaceSelector().requirements());
            }
        }
        return facts;
    }

    public List<Object> mutationFacts(Workload workload) {
        List<Object> facts =
                new ArrayList<>(List.of(workload, workload.pod(), cluster, catalog.namespace(workload.namespace())));
        facts.addAll(workload.pod().parts());
        facts.addAll(catalog.limits(workload.namespace()));
        facts.addAll(catalog.priorityClasses().values());
        facts.addAll(catalog.runtimeClasses().values());
        facts.addAll(shared.readBy(rules, Stage.MUTATION));
        facts.addAll(shared.unreadable());
        return facts;
    }

    private List<Object> admissionFacts(Pod pod, List<Object> shape) {
        List<Object> facts = new ArrayList<>(pod.parts());
        facts.add(pod);
        facts.addAll(shape);
        List<Limit> limits = catalog.limits(pod.namespace());
        facts.addAll(limits);
        for (String resource : limits.stream().map(Limit::resource).distinct().toList()) {
            facts.add(new Sizing(
                    "Pod",
                    "the pod",
                    resource,
                    total(pod.requests(), resource),
                    total(pod.limits(), resource),
                    pod.field("containers").item(0).get("resources")));
            for (Container container : pod.parts(Container.class)) {
                facts.add(new Sizing(
                        "Container",
                        "container " + container.name(),
                        resource,
                        pod.setting(container, "requests", resource),
                        pod.setting(container, "limits", resource),
                        container.field().get("resources")));
            }
        }
        List<Quota> quotas = catalog.quotas(pod.namespace());
        Map<String, String> scopes =
                quotas.isEmpty() ? Map.of() : Footprint.of(pod, pod.labels()).scopes();
        quotas.stream().filter(quota -> quota.scopes().matches(scopes)).forEach(facts::add);
        return facts;
    }

    /** A LimitRange's totals leave out overhead. */
    private static @Nullable ContainerResource total(List<Request> totals, String resource) {
        return totals.stream()
                .filter(total -> total.resource().equals(resource))
                .flatMap(total -> total.parts().stream())
                .filter(part -> !part.container().equals(ContainerResource.OVERHEAD))
                .reduce((sum, next) -> new ContainerResource(
                        ContainerResource.POD,
                        sum.bound(),
                        resource,
                        sum.amount().plus(next.amount()),
                        sum.field(),
                        sum.origin()))
                .orElse(null);
    }
}
