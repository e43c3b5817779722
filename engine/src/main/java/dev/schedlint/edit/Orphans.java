package dev.schedlint.edit;

import dev.schedlint.text.Span;
import dev.schedlint.yaml.Field;
import dev.schedlint.yaml.Layout;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Finds a place for the comments that softening deletes with the old rule but does not carry inside the new one. */
final class Orphans {
    private final IdentityHashMap<Softening.Move, List<String>> adopted = new IdentityHashMap<>();

    /** Each goes above the next term that moves out of the same text, or else above the last. */
    Orphans(List<Softening.Move> moves, List<Field> deleted) {
        for (Field gone : deleted) {
            List<Softening.Move> leaving = moves.stream()
                    .filter(move -> move.sources().stream().anyMatch(source -> source.isWithin(gone)))
                    .toList();
            if (leaving.isEmpty()) {
                continue;
            }
            Slot slot = Slot.of(gone);
            boolean whole = leaving.stream().anyMatch(move -> move.sources().contains(gone));
            for (Span comment : Comments.in(slot, slot.inFlow() ? slot.span() : Blocks.lines(slot, whole))) {
                if (leaving.stream().noneMatch(move -> carries(move, comment))) {
                    Softening.Move next = leaving.stream()
                            .filter(move -> endsAfter(move, comment))
                            .findFirst()
                            .orElse(leaving.get(leaving.size() - 1));
                    adopted.computeIfAbsent(next, unused -> new ArrayList<>())
                            .add(gone.file().slice(comment));
                }
            }
        }
    }

    List<String> adoptedBy(Softening.Move move) {
        return adopted.getOrDefault(move, List.of());
    }

    private static boolean carries(Softening.Move move, Span comment) {
        return move.carried().stream()
                .map(field -> new LiftedValue(Slot.of(field)).span())
                .anyMatch(span -> span.start() <= comment.start() && comment.start() < span.end());
    }

    private static boolean endsAfter(Softening.Move move, Span comment) {
        return move.sources().stream()
                .map(Slot::of)
                .anyMatch(slot -> Layout.lineEnd(slot.text(), slot.end()) > comment.start());
    }
}
