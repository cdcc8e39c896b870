package askback;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;

/** Plain values become the types that the learner declared, and their results become JSON. */
final class Values {
    private static final int LONGEST_ANSWER = 8 << 20;

    final Nodes nodes;

    Values(Nodes nodes) {
        this.nodes = nodes;
    }

    Object typed(Object plain, Type wanted) throws ReflectiveOperationException {
        Class<?> type = erased(wanted);
        if (plain instanceof Number) {
            return nodes.areOf(type) ? nodes.given(plain, type) : number((Number) plain, type);
        }
        if (plain instanceof List) {
            return sequence((List<?>) plain, wanted, type);
        }
        if (plain instanceof String && type == char[].class) {
            return ((String) plain).toCharArray();
        }
        if (plain instanceof String && (type == char.class || type == Character.class)) {
            if (((String) plain).length() == 1) {
                return ((String) plain).charAt(0);
            }
        }
        if (plain == null || type.isInstance(plain)) {
            return plain;
        }
        if (plain instanceof Boolean && type == boolean.class) {
            return plain;
        }
        throw misfit(type, plain instanceof String ? "a string" : "a boolean");
    }

    /** The declared type tells a missing node from any other null. */
    void write(Object value, Class<?> declared, StringBuilder out) throws IllegalAccessException {
        if (out.length() > LONGEST_ANSWER) {
            throw new OutOfMemoryError();
        }
        if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            Json.quote(value.toString(), out);
        } else if (nodes.areOf(value == null ? declared : value.getClass())) {
            out.append(nodes.place(value));
        } else if (value == null) {
            out.append("null");
        } else {
            String comma = "";
            out.append('[');
            for (Object item : items(value)) {
                write(item, Object.class, out.append(comma));
                comma = ",";
            }
            out.append(']');
        }
    }

    private static Iterable<?> items(Object value) throws IllegalAccessException {
        if (value instanceof Iterable) {
            return (Iterable<?>) value;
        }
        List<Object> items = new ArrayList<>();
        if (value instanceof int[]) {
            for (int item : (int[]) value) {
                items.add(item);
            }
        } else if (value.getClass().isArray()) {
            for (int i = 0, length = Array.getLength(value); i < length; i++) {
                items.add(Array.get(value, i));
            }
        } else if (Classes.isOwn(value.getClass())) {
            for (Field field : Classes.fields(value.getClass())) {
                items.add(field.get(value));
            }
        } else {
            String name = value.getClass().getSimpleName();
            throw new Misfit("returned a `" + name + "`, which is not the type asked for");
        }
        return items;
    }

    private static Object number(Number plain, Class<?> type) {
        if (type == double.class || type == Double.class) {
            return plain.doubleValue();
        }
        if (type == float.class || type == Float.class) {
            return plain.floatValue();
        }
        if (plain instanceof Double) {
            throw misfit(type, "a `double`");
        }
        if (type == long.class || type == Long.class) {
            return plain.longValue();
        }
        if (type == int.class || type.isAssignableFrom(Integer.class)) {
            return plain.intValue(); // an unsigned value keeps its 32 bits
        }
        throw misfit(type, "a number");
    }

    private Object sequence(List<?> plain, Type wanted, Class<?> type)
            throws ReflectiveOperationException {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), plain.size());
            for (int i = 0; i < plain.size(); i++) {
                Object item = typed(plain.get(i), type.getComponentType());
                if (array instanceof int[]) {
                    ((int[]) array)[i] = (Integer) item; // many times quicker than Array.set
                } else {
                    Array.set(array, i, item);
                }
            }
            return array;
        }
        if (Classes.isOwn(type) && Classes.fields(type).size() == plain.size()) {
            return record(plain, type);
        }
        Collection<Object> items = collection(type);
        Type item =
                wanted instanceof ParameterizedType
                        ? ((ParameterizedType) wanted).getActualTypeArguments()[0]
                        : Object.class;
        for (Object each : plain) {
            items.add(typed(each, item));
        }
        return items;
    }

    /** Such as an {@code Interval}: a field for each item. */
    private Object record(List<?> plain, Class<?> type) throws ReflectiveOperationException {
        List<Field> fields = Classes.fields(type);
        Class<?>[] types = new Class<?>[fields.size()];
        Object[] items = new Object[fields.size()];
        for (int i = 0; i < items.length; i++) {
            types[i] = fields.get(i).getType();
            items[i] = typed(plain.get(i), fields.get(i).getGenericType());
        }
        if (type.getSuperclass().getName().equals("java.lang.Record")) {
            var whole = type.getDeclaredConstructor(types);
            whole.setAccessible(true);
            return whole.newInstance(items);
        }
        Object made = Classes.blank(type);
        for (int i = 0; i < items.length; i++) {
            fields.get(i).set(made, items[i]);
        }
        return made;
    }

    private static Collection<Object> collection(Class<?> type) {
        if (type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        }
        if (type.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        }
        if (type.isAssignableFrom(LinkedHashSet.class)) {
            return new LinkedHashSet<>();
        }
        throw misfit(type, "an array or a `List`");
    }

    private static Class<?> erased(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        }
        if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        }
        if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        }
        return Object.class;
    }

    private static Misfit misfit(Class<?> type, String given) {
        return new Misfit("takes `" + type.getSimpleName() + "` where the problem gives " + given);
    }
}
