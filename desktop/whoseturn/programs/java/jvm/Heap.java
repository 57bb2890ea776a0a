package whoseturn;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Reads a program's live objects, and says which have changed: each a `Thing` of record.py. */
final class Heap {
    private static final int MOST_OBJECTS = 5_000;
    private static final int MOST_ITEMS = 400;
    private static final int LONGEST_TEXT = 200;
    private static final Object UNREAD = Map.of(); // such as a Scanner

    private final Map<Object, Seen> seen = new IdentityHashMap<>();
    private final Map<Integer, Seen> calls = new HashMap<>(); // by their depth
    private final Map<Class<?>, Shape> shapes = new HashMap<>();
    private final Map<Class<?>, Shape> statics = new LinkedHashMap<>();
    private final List<Object> reached = new ArrayList<>();
    private int looks;

    /** An object's number, and what it held when last looked at. */
    private static final class Seen {
        final List<Integer> pointer;
        List<String> names;
        List<Object> values;
        int look;

        Seen(int number) {
            pointer = List.of(number);
        }
    }

    /** The program's own fields of a class, and the JDK's collection that it is, if any. */
    private static final class Shape {
        final List<Field> fields = new ArrayList<>();
        final List<String> names = new ArrayList<>();
        final String type;
        final String store;

        Shape(Class<?> start, boolean isStatic) {
            Class<?> each = start;
            for (; each != null && isOwn(each); each = isStatic ? null : each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (!field.isSynthetic() && Modifier.isStatic(field.getModifiers()) == isStatic) {
                        field.setAccessible(true);
                        fields.add(field);
                        names.add(field.getName());
                    }
                }
            }
            type = start.getTypeName();
            store = isStatic ? "static" : storeOf(each);
        }
    }

    /** Counts the objects that the last look reached. */
    int size() {
        return reached.size();
    }

    /** Reads a class's static fields from now on. Before it runs, that would set them too soon. */
    synchronized void addStatics(Class<?> type) {
        statics.computeIfAbsent(type, key -> new Shape(type, true));
    }

    /** Looks at all that the calls and the static fields lead to, and lists what has changed. */
    synchronized List<Object> changes(List<Watch.Frame> frames) {
        List<Object> changes = new ArrayList<>();
        looks++;
        reached.clear();
        for (int depth = 1; depth <= frames.size(); depth++) {
            Watch.Frame frame = frames.get(depth - 1);
            List<String> names = frame.names.isEmpty() ? List.of() : List.of(frame.names.split(" "));
            Seen call = calls.computeIfAbsent(depth, key -> new Seen(-key));
            compare(call, "", "call", names, Arrays.asList(frame.values), changes);
        }
        statics.forEach((type, shape) -> read(seenAs(type), shape, null, changes));
        for (int index = 0; index < Math.min(reached.size(), MOST_OBJECTS); index++) {
            Object object = reached.get(index);
            read(seen.get(object), shapeOf(object), object, changes);
        }
        return changes;
    }

    /** Reads an object's fields, and then its items. */
    private void read(Seen last, Shape shape, Object object, List<Object> changes) {
        List<Object> values = new ArrayList<>();
        try {
            for (Field field : shape.fields) {
                values.add(field.get(object));
            }
            if (object != null && !shape.store.isEmpty()) {
                addItems(object, values);
            }
        } catch (IllegalAccessException | RuntimeException | LinkageError unreadable) {
            return;
        }
        compare(last, shape.type, shape.store, shape.names, values, changes);
    }

    /** Adds what an array or a collection holds. A map gives each key and then its value. */
    private static void addItems(Object store, List<Object> items) {
        if (store instanceof int[]) {
            int[] numbers = (int[]) store;
            for (int index = 0; index < Math.min(numbers.length, MOST_ITEMS); index++) {
                items.add(numbers[index]);
            }
        } else if (store instanceof Map.Entry) {
            items.add(((Map.Entry<?, ?>) store).getKey());
            items.add(((Map.Entry<?, ?>) store).getValue());
        } else if (store instanceof Map) {
            ((Map<?, ?>) store).entrySet().forEach(entry -> addItems(entry, items));
        } else if (store instanceof Collection) {
            addItems(((Collection<?>) store).toArray(), items);
        } else if (store instanceof Object[]) {
            List<Object> all = Arrays.asList((Object[]) store);
            items.addAll(all.subList(0, Math.min(all.size(), MOST_ITEMS)));
        } else {
            for (int index = 0; index < Math.min(Array.getLength(store), MOST_ITEMS); index++) {
                items.add(Array.get(store, index));
            }
        }
    }

    /** Adds an object to the changes, unless it holds what it did. */
    private void compare(Seen last, String type, String store, List<String> names,
            List<Object> values, List<Object> changes) {
        List<Object> written = new ArrayList<>(values.size());
        for (Object value : values) {
            written.add(written(value));
        }
        if (!written.equals(last.values) || !names.equals(last.names)) {
            last.names = names;
            last.values = written;
            changes.add(List.of(last.pointer.get(0), type, store, names, written));
        }
    }

    /** Returns a value as JSON has it. An object is its number in a list, and is read in turn. */
    private Object written(Object value) {
        if (value == null || value instanceof Integer || value instanceof Boolean) {
            return value;
        } else if (value instanceof String || value instanceof Character) {
            String text = value.toString();
            return text.substring(0, Math.min(text.length(), LONGEST_TEXT));
        } else if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        } else if (value instanceof Number && !isOwn(value.getClass())) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? number : UNREAD;
        } else if (!isOwn(value.getClass()) && shapeOf(value).store.isEmpty()) {
            return UNREAD;
        }
        Seen last = seenAs(value);
        if (last.look != looks) {
            last.look = looks;
            reached.add(value);
        }
        return last.pointer;
    }

    /** Returns what is known of an object, and numbers it if it is new. */
    private Seen seenAs(Object object) {
        Seen last = seen.get(object);
        if (last == null) {
            last = new Seen(seen.size() + 1);
            seen.put(object, last);
        }
        return last;
    }

    /** Returns the shape of an object's class. */
    private Shape shapeOf(Object object) {
        return shapes.computeIfAbsent(object.getClass(), type -> new Shape(type, false));
    }

    /** Names what one of the JDK's classes keeps items in, or returns "". */
    private static String storeOf(Class<?> type) {
        if (type.isArray()) {
            return "array";
        } else if (Modifier.isAbstract(type.getModifiers())) {
            return "";
        } else if (Map.class.isAssignableFrom(type) || Map.Entry.class.isAssignableFrom(type)) {
            return "map";
        }
        return Collection.class.isAssignableFrom(type) ? type.getName() : "";
    }

    /** Whether a class is written in the program. */
    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() instanceof ProgramLoader && !type.isArray() && !type.isSynthetic();
    }
}
