package dev.schedlint.suppression;

import dev.schedlint.analysis.Diagnostic;
import dev.schedlint.yaml.Field;
import org.apache.commons.codec.digest.DigestUtils;

/** Names a finding within its file by what it is about, so that the name outlasts moved lines and reworded messages. */
public final class Fingerprint {
    private static final int DIGITS = 24;

    private Fingerprint() {}

    /** A digest of the rule, the object, the field without its list positions, and the field's value. */
    public static String of(Diagnostic found) {
        Field field = found.field();
        String subject = String.join(
                "\n",
                found.rule(),
                field.root().at("metadata.namespace").text(),
                object(found),
                field.path().replaceAll("\\[\\d+]", "[]"),
                field.inManifest()
                        ? field.text()
                        : found.location().file().slice(found.location().span()));
        return DigestUtils.sha256Hex(subject).substring(0, DIGITS);
    }

    /** The object that a finding is in, as {@code Kind/name}; empty where it is about text alone. */
    static String object(Diagnostic found) {
        Field object = found.field().root();
        return object.inManifest()
                ? object.get("kind").text() + "/" + object.at("metadata.name").text()
                : "";
    }
}
