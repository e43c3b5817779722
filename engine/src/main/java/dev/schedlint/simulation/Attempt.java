package dev.schedlint.simulation;

import dev.schedlint.api.Unknown;
import dev.schedlint.cluster.Resident;
import dev.schedlint.drools.Answer;
import java.util.List;

/** What comes of creating a pod. */
public sealed interface Attempt {
    /** It has a node, from which the victims were evicted. */
    record Placed(Resident pod, List<Resident> victims, List<Answer.Conclusion<Unknown>> doubts) implements Attempt {}

    /** It exists, and no node takes it. */
    record Pending() implements Attempt {}

    /** A quota keeps it from being created. */
    record OverQuota() implements Attempt {}
}
