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
        Renderer renderer = renderer(slot);
        boolean flow = slot.inFlow() || (slot.parent() == null && Slot.isFlow(slot.value()));
        draft.change(flow ? Flows.replace(slot, styled, renderer) : Blocks.replace(slot, styled, renderer));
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
        Renderer renderer = renderer(sibling);
        boolean bracketed = key == null && value instanceof Map && Slot.isFlow(sibling.value());
        draft.change(
                sibling.inFlow()
                        ? Flows.addAfter(sibling, renderer.flowMember(key, value, sibling.startsLine()))
                        : Blocks.addAfter(
                                sibling, renderer.blockMember(key, bracketed ? new Values.Flow(value) : value)));
    }

    void addBefore(Slot sibling, String key, Object value) {
        Renderer renderer = renderer(sibling);
        String member = sibling.inFlow()
                ? renderer.flowMember(key, value, sibling.startsLine()) + (sibling.startsLine() ? ",\n" : ", ")
                : renderer.blockMember(key, value) + "\n";
        String margin = sibling.inFlow() ? Flows.margin(sibling) : " ".repeat(sibling.margin());
        draft.change(List.of(Splice.insert(
                sibling.start(), Renderer.indent(member, margin) + (member.endsWith("\n") ? margin : ""))));
    }

    void delete(Slot slot, boolean withHeading) {
        Slot owner = slot.owner();
        if (owner.children().size() == 1) {
            replace(owner, slot.key() == null ? List.of() : Map.of());
        } else {
            draft.change(slot.inFlow() ? Flows.delete(slot) : Blocks.delete(slot, withHeading));
        }
    }

    private Renderer renderer(Slot near) {
        return new Renderer(Style.near(near), draft::isOf);
    }
}
