package dev.schedlint.yaml;

import dev.schedlint.text.Span;
import dev.schedlint.yaml.YamlNode.Scalar;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an unquoted value is to kubectl, which reads YAML 1.1 and turns it into JSON. */
public final class PlainScalars {
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[xX](\\p{XDigit}++)|0[bB]([01]++)|0[oO]?([0-7]++)|([1-9]\\d*+))");
    private static final int[] RADIX_OF_GROUP = {16, 2, 8, 10};
    private static final Pattern FLOAT = Pattern.compile("[-+]?(?:\\.\\d++|\\d++(?:\\.\\d*+)?)(?:[eE][-+]?\\d++)?");

    /** Longer than any double written in full; a longer run of digits is left as text rather than converted. */
    private static final int LONGEST_NUMBER = 400;

    private PlainScalars() {}

    /** The value of unquoted text. */
    public static Scalar resolve(String text, Span span) {
        if (text.length() <= "false".length()) {
            switch (text) {
                case "", "~", "null", "Null", "NULL" -> {
                    return new Scalar("", YamlNode.Type.NULL, span);
                }
                case "y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE" -> {
                    return new Scalar("true", YamlNode.Type.BOOLEAN, span);
                }
                case "n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE" -> {
                    return new Scalar("false", YamlNode.Type.BOOLEAN, span);
                }
                default -> {}
            }
        }
        String number = mayBeNumber(text) ? number(text) : null;
        return number == null
                ? new Scalar(text, YamlNode.Type.STRING, span)
                : new Scalar(number, YamlNode.Type.NUMBER, span);
    }

    private static boolean mayBeNumber(String text) {
        char first = text.charAt(0);
        char last = text.charAt(text.length() - 1);
        return (isDigit(first) || first == '-' || first == '+' || first == '.')
                && (Character.digit(last, 16) >= 0 || last == '.' || last == '_')
                && text.length() <= LONGEST_NUMBER;
    }

    private static @Nullable String number(String text) {
        if (isSmallDecimal(text)) {
            return text;
        }
        String digits = text.charAt(0) == '.' ? text : text.replace("_", "");
        BigInteger integer = integer(digits);
        if (integer != null && integer.bitLength() <= (integer.signum() < 0 ? 63 : 64)) {
            return integer.toString();
        }
        double real = FLOAT.matcher(digits).matches() ? Double.parseDouble(digits) : Double.NaN;
        return Double.isFinite(real) ? asJson(real) : null;
    }

    private static boolean isSmallDecimal(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isDigit(text.charAt(i))) {
                return false;
            }
        }
        return text.length() == 1 || (text.charAt(0) != '0' && text.length() < 19);
    }

    private static @Nullable BigInteger integer(String digits) {
        Matcher match = INTEGER.matcher(digits);
        if (match.matches()) {
            for (int i = 0; i < RADIX_OF_GROUP.length; i++) {
                if (match.group(i + 2) != null) {
                    return new BigInteger(match.group(1) + match.group(i + 2), RADIX_OF_GROUP[i]);
                }
            }
        }
        return null;
    }

    /** Go's JSON encoder uses an exponent only outside this range. */
    private static String asJson(double real) {
        BigDecimal decimal = BigDecimal.valueOf(real).stripTrailingZeros();
        double size = Math.abs(real);
        return size >= 1e-6 && size < 1e21
                ? decimal.toPlainString()
                : decimal.toString().replace('E', 'e');
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
