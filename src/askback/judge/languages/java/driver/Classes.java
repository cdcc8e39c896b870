package askback;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reflection on the learner's classes, whatever their access and nesting. */
final class Classes {
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Map<Class<?>, Constructor<?>> SIMPLEST = new HashMap<>();

    private Classes() {}

    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() == Classes.class.getClassLoader() && !type.isArray();
    }

    /** Among overloads, the one with these types, as their simple names. */
    static Method method(Class<?> owner, String name, List<?> types) {
        List<Method> named = new ArrayList<>();
        for (Class<?> each = owner; isOwn(each); each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) {
                if (method.getName().equals(name) && !method.isBridge()) {
                    named.add(method);
                }
            }
        }
        return closest(named, types, 0);
    }

    static Constructor<?> constructor(Class<?> owner, List<?> types) {
        return closest(List.of(owner.getDeclaredConstructors()), types, hidden(owner));
    }

    /** An inner class's constructor takes its outer object first. */
    static int hidden(Class<?> owner) {
        return owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers()) ? 1 : 0;
    }

    /** Made by the constructor that takes least, from zeros and nulls. */
    static Object blank(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> simplest = SIMPLEST.get(type);
        if (simplest == null) {
            for (Constructor<?> each : type.getDeclaredConstructors()) {
                if (simplest == null || each.getParameterCount() < simplest.getParameterCount()) {
                    simplest = each;
                }
            }
            simplest.setAccessible(true);
            SIMPLEST.put(type, simplest);
        }
        Class<?>[] types = simplest.getParameterTypes();
        Object[] zeros = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            boolean outer = i < hidden(type);
            zeros[i] = outer ? blank(types[i]) : Array.get(Array.newInstance(types[i], 1), 0);
        }
        return simplest.newInstance(zeros);
    }

    static List<Field> fields(Class<?> type) {
        List<Field> found = FIELDS.get(type);
        if (found == null) {
            found = new ArrayList<>();
            for (Class<?> each = type; isOwn(each); each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        field.setAccessible(true);
                        found.add(field);
                    }
                }
            }
            FIELDS.put(type, found);
        }
        return found;
    }

    private static <T extends Executable> T closest(List<T> choices, List<?> types, int hidden) {
        T best = null;
        int most = -1;
        for (T choice : choices) {
            Class<?>[] declared = choice.getParameterTypes();
            if (declared.length == hidden + types.size()) {
                int same = 0;
                for (int i = 0; i < types.size(); i++) {
                    same += declared[hidden + i].getSimpleName().equals(types.get(i)) ? 1 : 0;
                }
                if (same > most) {
                    best = choice;
                    most = same;
                }
            }
        }
        best.setAccessible(true);
        return best;
    }
}
