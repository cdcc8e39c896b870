package askback;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The nodes of one call, which come and go as rows of a table. */
final class Nodes {
    private final List<?> links;
    private final List<?> rows;
    private final List<Object> given = new ArrayList<>();
    private final Map<Object, Integer> origins = new IdentityHashMap<>();
    private final List<Object> found = new ArrayList<>();
    private final Map<Object, Integer> places = new IdentityHashMap<>();

    /** {@code links} names the fields that lead to other nodes; a list holds any number. */
    Nodes(List<?> links, List<?> rows) {
        this.links = links;
        this.rows = rows;
    }

    boolean areOf(Class<?> type) {
        return !links.isEmpty() && Classes.isOwn(type) && !Iterable.class.isAssignableFrom(type);
    }

    Object given(Object row, Class<?> type) throws ReflectiveOperationException {
        if (given.size() < rows.size()) {
            make(type);
        }
        int at = ((Number) row).intValue();
        return at < 0 ? null : given.get(at);
    }

    /** Its row in the reply. */
    int place(Object node) {
        if (node == null) {
            return -1;
        }
        Integer known = places.putIfAbsent(node, found.size());
        if (known != null) {
            return known;
        }
        found.add(node);
        return found.size() - 1;
    }

    /** The rows of the nodes that were placed, and of all that they lead to. */
    List<Object> table() throws IllegalAccessException {
        List<Object> table = new ArrayList<>();
        for (int at = 0; at < found.size(); at++) {
            Object node = found.get(at);
            List<Object> row = new ArrayList<>();
            row.add(origins.getOrDefault(node, -1));
            row.add(value(node.getClass()).get(node));
            for (Object name : links) {
                Field link = link(node.getClass(), name);
                if (!isMany(link)) {
                    row.add(place(link.get(node)));
                } else if (link.get(node) != null) {
                    for (Object next : (Iterable<?>) link.get(node)) {
                        row.add(place(next));
                    }
                }
            }
            table.add(row);
        }
        return table;
    }

    private void make(Class<?> type) throws ReflectiveOperationException {
        for (int at = 0; at < rows.size(); at++) {
            given.add(Classes.blank(type));
            origins.put(given.get(at), at);
        }
        for (int at = 0; at < rows.size(); at++) {
            Object node = given.get(at);
            List<?> row = (List<?>) rows.get(at);
            value(type).set(node, ((Number) row.get(0)).intValue());
            List<Object> next = new ArrayList<>();
            for (int i = 1; i < row.size(); i++) {
                next.add(given(row.get(i), type));
            }
            for (int i = 0; i < links.size(); i++) {
                Field link = link(type, links.get(i));
                link.set(node, isMany(link) ? next : next.get(i));
            }
        }
    }

    private static boolean isMany(Field link) {
        return Iterable.class.isAssignableFrom(link.getType());
    }

    /** Other sites call it {@code data} or {@code label}. */
    private static Field value(Class<?> type) {
        Field number = null;
        for (Field field : Classes.fields(type)) {
            if (field.getName().equals("val")) {
                return field;
            }
            if (number == null && field.getType() == int.class) {
                number = field;
            }
        }
        return number != null ? number : link(type, "val");
    }

    private static Field link(Class<?> type, Object name) {
        for (Field field : Classes.fields(type)) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        throw new Misfit("uses `" + type.getSimpleName() + "` as a node, with no `" + name + "`");
    }
}
