package dev.schedlint.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Adds a pod's requests, or its limits, up as Kubernetes does. */
final class ResourceTotals {
    private ResourceTotals() {}

    static List<Request> of(List<Container> containers, List<ContainerResource> all, String bound) {
        Set<String> names = new TreeSet<>();
        all.forEach(setting -> names.add(setting.name()));
        List<Request> totals = new ArrayList<>();
        for (String name : names) {
            List<ContainerResource> parts = new ArrayList<>(settings(all, ContainerResource.POD, bound, name));
            if (parts.isEmpty()) {
                parts.addAll(ofContainers(containers, all, bound, name));
            }
            // Overhead is added to a limit only where there is one.
            if (bound.equals("requests") || !parts.isEmpty()) {
                parts.addAll(settings(all, ContainerResource.OVERHEAD, "requests", name));
            }
            if (!parts.isEmpty()) {
                parts.sort(Comparator.comparing(ContainerResource::amount).reversed());
                totals.add(new Request(name, sum(parts).units(name), List.copyOf(parts)));
            }
        }
        return List.copyOf(totals);
    }

    /** The settings that are in force at the pod's peak: while it runs, or during its largest init container. */
    static List<ContainerResource> ofContainers(
            List<Container> containers, List<ContainerResource> all, String bound, String name) {
        List<ContainerResource> running = new ArrayList<>();
        List<ContainerResource> sidecars = new ArrayList<>();
        List<ContainerResource> starting = List.of();
        for (Container container : containers) {
            List<ContainerResource> own = settings(all, container.name(), bound, name);
            if (!container.role().equals("init")) {
                running.addAll(own);
                if (container.role().equals("sidecar")) {
                    sidecars.addAll(own);
                }
            } else if (!own.isEmpty()) {
                own.addAll(sidecars);
                starting = starting.isEmpty() || sum(own).compareTo(sum(starting)) > 0 ? own : starting;
            }
        }
        return running.isEmpty() || sum(starting).compareTo(sum(running)) > 0 ? starting : running;
    }

    static Quantity sum(List<ContainerResource> parts) {
        Quantity total = Quantity.ZERO;
        for (ContainerResource part : parts) {
            total = total.plus(part.amount());
        }
        return total;
    }

    static List<ContainerResource> settings(List<ContainerResource> all, String container, String bound, String name) {
        List<ContainerResource> found = new ArrayList<>(1);
        for (ContainerResource setting : all) {
            if (setting.name().equals(name)
                    && setting.bound().equals(bound)
                    && setting.container().equals(container)) {
                found.add(setting);
            }
        }
        return found;
    }
}
