package whoseturn;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.StringJoiner;

/** What to call, with what, and within which limits. It is `Job` of runner.py, as received. */
final class Job {
    final String owner;
    final String signature;
    final long seed;
    final double seconds;
    final double clock;
    final int mostBytes;
    final int mostSteps;
    final int mostDraws;
    final int mostWaits;
    final boolean keepsSteps;
    final boolean keepsKeyboardOpen;
    final List<String> arguments;
    final List<Message> files;
    final Message answers;
    final Script script;

    Job(Message request) {
        String[] method = request.text("method").split("#");
        owner = method[0];
        signature = method[1];
        seed = request.number("seed").longValue();
        seconds = request.number("cpu_seconds").doubleValue();
        clock = request.number("clock").doubleValue();
        mostBytes = request.number("most_bytes").intValue();
        mostSteps = request.number("most_steps").intValue();
        mostDraws = request.number("most_draws").intValue();
        mostWaits = request.number("most_waits").intValue();
        keepsSteps = request.isTrue("keeps_steps");
        keepsKeyboardOpen = request.isTrue("keeps_keyboard_open");
        arguments = request.list("arguments");
        files = request.list("files");
        answers = request.message("answers");
        script = new Script(request.list("script"), request.list("left_to_chance"));
    }

    /** Finds the method among a loader's classes. */
    Method method(ClassLoader loader) throws ReflectiveOperationException {
        for (Method method : loader.loadClass(owner).getDeclaredMethods()) {
            StringJoiner written = new StringJoiner(",", method.getName() + "(", ")");
            for (Class<?> type : method.getParameterTypes()) {
                written.add(type.getTypeName());
            }
            if (written.toString().equals(signature)) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(signature);
    }

    /** Calls the method, on a new object unless it is static, and returns its result. */
    Object call(Method method) throws ReflectiveOperationException {
        Object target = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            target = constructor.newInstance();
        }
        Class<?>[] types = method.getParameterTypes();
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            values[index] = argument(index, types[index]);
        }
        return method.invoke(target, values);
    }

    /** Turns an argument into its parameter's type. An array takes them all, as main's does. */
    private Object argument(int index, Class<?> type) {
        if (type == String[].class) {
            return arguments.toArray(new String[0]);
        } else if (type == String.class) {
            return arguments.get(index);
        } else if (type == short.class) {
            return Short.valueOf(arguments.get(index));
        }
        return Integer.valueOf(arguments.get(index));
    }
}
