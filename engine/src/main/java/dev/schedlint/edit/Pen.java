package dev.schedlint.edit;

import dev.schedlint.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The changes that can be made to a draft's text, in the style of the text around them. */
final class Pen {
    private final Draft draft;

    Pen(Draft draft) {
        this.draft = draft;
    }

    void replace(Slot slot, Object value) {
        Object styled = value instanceof String string ? Values.quotedAs(slot.value(), slot.text(), string) : value;
        ValueWriter writer = writer(slot);
        boolean flow = slot.inFlow() || (slot.parent() == null && Slot.isFlow(slot.value()));
        draft.change(flow ? Flows.replace(slot, styled, writer) : Blocks.replace(slot, styled, writer));
    }

    void rename(Slot entry, String name) {
        YamlNode.Scalar key = entry.key();
        if (key == null) {
            throw new Unsafe();
        }
        String text = Quoting.scalar(Values.quotedAs(key, entry.text(), name), false);
        draft.change(List.of(new Splice(key.span().start(), key.span().end(), text)));
    }

    /** Adds an entry or, without a key, an item. */
    void addAfter(Slot sibling, @Nullable String key, Object value) {
        ValueWriter writer = writer(sibling);
        boolean bracketed = key == null && value instanceof Map && Slot.isFlow(sibling.value());
        draft.change(
                sibling.inFlow()
                        ? Flows.addAfter(sibling, writer.flowMember(key, value, sibling.startsLine()))
                        : Blocks.addAfter(
                                sibling, writer.blockMember(key, bracketed ? new Values.Flow(value) : value)));
    }

    void addBefore(Slot sibling, String key, Object value) {
        ValueWriter writer = writer(sibling);
        String member = sibling.inFlow()
                ? writer.flowMember(key, value, sibling.startsLine()) + (sibling.startsLine() ? ",\n" : ", ")
                : writer.blockMember(key, value) + "\n";
        String margin = sibling.inFlow() ? Flows.margin(sibling) : " ".repeat(sibling.margin());
        draft.change(List.of(Splice.insert(
                sibling.start(), ValueWriter.indent(member, margin) + (member.endsWith("\n") ? margin : ""))));
    }

    void delete(Slot slot, boolean withHeading) {
        Slot owner = slot.owner();
        if (owner.children().size() == 1) {
            replace(owner, slot.key() == null ? List.of() : Map.of());
        } else {
            draft.change(slot.inFlow() ? Flows.delete(slot) : Blocks.delete(slot, withHeading));
        }
    }

    private ValueWriter writer(Slot near) {
        return new ValueWriter(Style.near(near), draft::isOf);
    }
}
