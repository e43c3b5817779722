package dev.schedlint.api;

/**
 * One line of a ResourceQuota. Amounts are in the units of {@link Request}.
 *
 * @param resource as the quota names it, such as {@code requests.cpu}
 * @param used as its status has it; -1 where it has none
 * @param scopes selects the pods that it covers, with each scope's name as a key
 */
public record Quota(String namespace, String name, String resource, long hard, long used, Selector scopes) {
    /** {@code requests} or {@code limits}. */
    public String bound() {
        return resource.startsWith("limits.") ? "limits" : "requests";
    }

    /** The resource without that prefix. */
    public String subject() {
        return resource.startsWith(bound() + ".") ? resource.substring(bound().length() + 1) : resource;
    }
}
