package dev.schedlint.generator;

import dev.schedlint.controlplane.Json;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Pieces of a pod spec at the edge of what the API server accepts. Most are refused. */
final class Mistakes {
    private static final String SELECTOR = "'labelSelector': {'matchLabels': {'app': 'web'}}";
    private static final String SPREAD = "'topologyKey': 'pool', 'whenUnsatisfiable': 'DoNotSchedule', 'maxSkew': 1";

    private static final List<String> PIECES = List.of(
            nodeTerm("{'matchExpressions': [{'key': 'pool', 'operator': 'In'}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'pool', 'operator': 'Exists', 'values': ['web']}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'pool', 'operator': 'Equals', 'values': ['web']}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'pool', 'operator': 'NotIn', 'values': ['a b']}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'a/b/c', 'operator': 'DoesNotExist'}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'cores', 'operator': 'Gt', 'values': ['1', '2']}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'cores', 'operator': 'Gt', 'values': ['-1']}]}"),
            nodeTerm("{'matchExpressions': [{'key': 'cores', 'operator': 'Gt', 'values': [1]}]}"),
            nodeTerm("{'matchFields': [{'key': 'metadata.name', 'operator': 'In', 'values': ['node-1', 'node-2']}]}"),
            nodeTerm("{'matchFields': [{'key': 'metadata.name', 'operator': 'Exists'}]}"),
            nodeTerm("{'matchFields': [{'key': 'spec.podCIDR', 'operator': 'In', 'values': ['x']}]}"),
            nodeTerm(""),
            "{'affinity': {'nodeAffinity': {'preferredDuringSchedulingIgnoredDuringExecution': [{'weight': 0, 'preference': {}}]}}}",
            "{'affinity': {'podAffinity': {'preferredDuringSchedulingIgnoredDuringExecution': [{'weight': 5}]}}}",
            "{'affinity': {'podAffinity': {}}}",
            podTerm("{" + SELECTOR + "}"),
            podTerm("{'topologyKey': 'pool', 'matchLabelKeys': ['track']}"),
            podTerm("{'topologyKey': 'pool', " + SELECTOR + ", 'matchLabelKeys': ['app']}"),
            podTerm("{'topologyKey': 'pool', " + SELECTOR + ", 'mismatchLabelKeys': ['app']}"),
            podTerm("{'topologyKey': 'pool', " + SELECTOR
                    + ", 'matchLabelKeys': ['track'], 'mismatchLabelKeys': ['track']}"),
            podTerm("{'topologyKey': 'pool', " + SELECTOR + ", 'namespaces': ['Shop']}"),
            podTerm("{'topologyKey': 'pool', 'labelSelector': {'app': 'web'}}"),
            podTerm(
                    "{'topologyKey': 'pool', 'labelSelector': {'matchExpressions': [{'key': 'app', 'operator': 'Gt', 'values': ['1']}]}}"),
            spread("{'topologyKey': 'pool', 'whenUnsatisfiable': 'DoNotSchedule', 'maxSkew': 0}"),
            spread("{'topologyKey': 'pool', 'maxSkew': 1}"),
            spread("{'topologyKey': 'pool', 'whenUnsatisfiable': 'ScheduleAnyway', 'maxSkew': 1, 'minDomains': 2}"),
            spread("{" + SPREAD + ", 'minDomains': 0}"),
            spread("{" + SPREAD + ", 'nodeTaintsPolicy': 'honor'}"),
            spread("{" + SPREAD + ", 'matchLabelKeys': ['track']}"),
            spread("{" + SPREAD + ", " + SELECTOR + ", 'matchLabelKeys': ['app']}"),
            spread("{" + SPREAD + "}, {" + SPREAD + "}"),
            "{'tolerations': [{'operator': 'Equal', 'value': 'web'}]}",
            "{'tolerations': [{'effect': 'NoSchedule'}]}",
            "{'tolerations': [{'key': 'spot', 'operator': 'Exists', 'value': 'yes'}]}",
            "{'tolerations': [{'key': 'spot', 'operator': 'In', 'value': 'x'}]}",
            "{'tolerations': [{'key': 'spot', 'operator': 'Exists', 'effect': 'Noschedule'}]}",
            "{'tolerations': [{'key': 'spot', 'operator': 'Exists', 'tolerationSeconds': 30}]}",
            "{'nodeSelector': {'gpu': true}}",
            "{'nodeSelector': {'pool': 'web,batch'}}",
            "{'nodeSelectors': {'pool': 'web'}}",
            "{'priority': 7}",
            "{'priority': 0}",
            "{'preemptionPolicy': 'Never'}",
            "{'resources': {'limits': {'example.com/gpu': 1}}}",
            "{'resources': {'requests': {'cpu': '2'}, 'limits': {'cpu': '1'}}}",
            "{'resources': {'limits': {'cpu': '50m'}}}",
            container("'resources': {'requests': {'memory': '512MB'}}"),
            container("'resources': {'requests': {'memory': '400m', 'cpu': 0.0001}}"),
            container("'resources': {'requests': {'cpu': '-1'}}"),
            container("'resources': {'requests': {'cpu': '1001m'}, 'limits': {'cpu': 1}}"),
            container("'resources': {'limits': {'gpu': 1}}"),
            container("'resources': {'limits': {'example.com/gpu': '500m'}}"),
            container("'resources': {'requests': {'example.com/gpu': 1}}"),
            container("'resources': {'requests': {'example.com/gpu': 1}, 'limits': {'example.com/gpu': 2}}"),
            container("'resources': {'limits': {'hugepages-2Mi': '2Mi'}}"),
            container("'resources': {'limits': {'cpu': '100m', 'hugepages-2Mi': '3Mi'}}"),
            container("'ports': [{'containerPort': 1, 'hostPort': 70000}]"),
            container("'ports': [{'containerPort': 1, 'hostPort': 81, 'protocol': 'tcp'}]"),
            container("'ports': [{'containerPort': 1, 'hostPort': 81}, {'containerPort': 2, 'hostPort': 81}]"),
            "{'hostNetwork': true, 'containers': [{'name': 'main', 'image': 'app:1', 'ports': [{'containerPort': 80, 'hostPort': 81}]}]}");

    private Mistakes() {}

    /** Replaces fields of a pod spec with those of one piece. */
    static void slip(Dice dice, ObjectNode spec) {
        spec.setAll(Json.parse("%s", dice.among(PIECES)));
    }

    private static String nodeTerm(String terms) {
        return "{'affinity': {'nodeAffinity': {'requiredDuringSchedulingIgnoredDuringExecution': {'nodeSelectorTerms': ["
                + terms + "]}}}}";
    }

    private static String podTerm(String term) {
        return "{'affinity': {'podAntiAffinity': {'requiredDuringSchedulingIgnoredDuringExecution': [" + term + "]}}}";
    }

    private static String spread(String constraints) {
        return "{'topologySpreadConstraints': [" + constraints + "]}";
    }

    private static String container(String fields) {
        return "{'containers': [{'name': 'main', 'image': 'app:1', " + fields + "}]}";
    }
}
