package dev.schedlint.api.growth;

/** A pool neither lists nor refuses this label's value, so it depends on what the cloud has. */
public record OpenLabel(LabelOption option) {
    public String key() {
        return option.key();
    }

    public String value() {
        return option.value();
    }
}
