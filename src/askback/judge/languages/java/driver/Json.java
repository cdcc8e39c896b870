package askback;

import java.util.ArrayList;
import java.util.List;

/** Reads the judge's JSON, which has no spaces and no objects, and quotes strings for it. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static List<?> readList(String text) {
        return new Json(text).list();
    }

    static void quote(CharSequence value, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    private Object value() {
        char first = text.charAt(at);
        return first == '[' ? list() : first == '"' ? string() : scalar();
    }

    private List<Object> list() {
        List<Object> items = new ArrayList<>();
        for (at++; text.charAt(at) != ']'; ) {
            items.add(value());
            if (text.charAt(at) == ',') {
                at++;
            }
        }
        at++;
        return items;
    }

    private String string() {
        StringBuilder out = new StringBuilder();
        for (at++; text.charAt(at) != '"'; ) {
            char c = text.charAt(at++);
            out.append(c == '\\' ? escaped() : c);
        }
        at++;
        return out.toString();
    }

    private char escaped() {
        char c = text.charAt(at++);
        if (c == 'u') {
            at += 4;
            return (char) Integer.parseInt(text, at - 4, at, 16);
        }
        int control = "bfnrt".indexOf(c);
        return control < 0 ? c : "\b\f\n\r\t".charAt(control);
    }

    private Object scalar() {
        int start = at;
        boolean whole = true;
        for (char c; (c = text.charAt(at)) != ',' && c != ']'; at++) {
            whole &= c <= '9' && c != '.';
        }
        if (whole) {
            return Long.parseLong(text, start, at, 10);
        }
        String word = text.substring(start, at);
        switch (word) {
            case "null":
                return null;
            case "true":
            case "false":
                return Boolean.valueOf(word);
            default:
                return Double.valueOf(word);
        }
    }
}
