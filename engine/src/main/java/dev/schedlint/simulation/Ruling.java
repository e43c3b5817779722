package dev.schedlint.simulation;

import dev.schedlint.api.NodeSet;
import dev.schedlint.api.Unknown;
import dev.schedlint.api.scheduling.Binding;
import dev.schedlint.api.scheduling.Rejection;
import dev.schedlint.api.scheduling.Uncounted;
import dev.schedlint.api.scheduling.Waived;
import dev.schedlint.drools.Answer;
import java.util.BitSet;
import java.util.List;

/** The constraint rules' answer to one question. */
record Ruling(
        List<Rejection> rejections,
        List<Binding> bindings,
        List<Uncounted> uncounted,
        List<Answer.Conclusion<Unknown>> doubts) {
    static final Ruling CLEAR = new Ruling(List.of(), List.of(), List.of(), List.of());

    static Ruling of(Answer answer) {
        List<Rejection> rejections = answer.all(Rejection.class);
        answer.all(Waived.class).forEach(waived -> rejections.remove(waived.rejection()));
        return new Ruling(
                rejections, answer.all(Binding.class), answer.all(Uncounted.class), answer.attributed(Unknown.class));
    }

    /** Takes out of a set the nodes that are rejected as a {@link NodeSet}. */
    void exclude(BitSet nodes) {
        for (Rejection rejection : rejections) {
            nodes.andNot(((NodeSet) rejection.subject()).bits());
        }
    }
}
