package dev.schedlint.controlplane;

import tools.jackson.databind.JsonNode;

/** The scheduler's profiles: the same filters, under three ways of choosing among the nodes that pass them. */
public enum Scoring {
    DEFAULT("default-scheduler", "{}"),
    PACK("pack", """
            {'plugins': {'score': {'disabled': [{'name': '*'}], 'enabled': [{'name': 'NodeResourcesFit'}]}},
             'pluginConfig': [{'name': 'NodeResourcesFit', 'args': {'scoringStrategy': {'type': 'MostAllocated'}}}]}"""),
    /** No node has any image, so all of them tie. */
    RANDOM("random", "{'plugins': {'score': {'disabled': [{'name': '*'}], 'enabled': [{'name': 'ImageLocality'}]}}}");

    private final String schedulerName;
    private final String settings;

    Scoring(String schedulerName, String settings) {
        this.schedulerName = schedulerName;
        this.settings = settings;
    }

    public String schedulerName() {
        return schedulerName;
    }

    JsonNode profile() {
        return Json.parse("%s", settings).put("schedulerName", schedulerName);
    }
}
