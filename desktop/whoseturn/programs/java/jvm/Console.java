package whoseturn;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Stands in for `java.io.Console`, and for every other way to the screen and the keyboard. */
public final class Console {
    private static Screen screen;
    private static InputStream keyboard;

    /** Sets the standard streams. They are new ones, in case a program has closed the last. */
    static void connect(Screen newScreen, InputStream newKeyboard) {
        screen = newScreen;
        keyboard = newKeyboard;
        System.setOut(new PrintStream(screen, false, StandardCharsets.UTF_8));
        System.setErr(System.out);
        System.setIn(keyboard);
    }

    /** Stands in for a stream that is opened straight onto the screen. */
    public static OutputStream screen() {
        return screen;
    }

    /** Stands in for a stream that is opened straight onto the keyboard. */
    public static InputStream keyboard() {
        return keyboard;
    }

    /** Stands in for `System.console`, which is null without a terminal. */
    public static Console console() {
        return new Console();
    }

    /** Stands in for `IO.readln`, which would keep the first run's keyboard. */
    public static String readln() {
        return new Scanner(keyboard).nextLine();
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }

    /** Prints a dialog's message, and waits for a key. */
    public static void showMessageDialog(Object parent, Object message, Object... looks) {
        showInputDialog(message);
    }

    /** Prints a dialog's question, and reads the answer. */
    public static String showInputDialog(Object... parts) {
        return readln(String.valueOf(parts[0] == null ? parts[1] : parts[0]));
    }

    /** Stands in for a dialog with a list to pick from. */
    public static Object showInputDialog(Object parent, Object message, String title, int type,
            Object icon, Object[] options, Object first) {
        return options == null ? readln(String.valueOf(message)) : options[pick(message, options)];
    }

    /** Stands in for a dialog with the buttons Yes and No. */
    public static int showConfirmDialog(Object parent, Object message, Object... looks) {
        return pick(message, "Yes", "No");
    }

    /** Stands in for a dialog with buttons of the program's own. */
    public static int showOptionDialog(Object parent, Object message, String title, int buttons,
            int type, Object icon, Object[] options, Object first) {
        return options == null ? showConfirmDialog(parent, message) : pick(message, options);
    }

    /** Prints numbered options, and asks until one's number is typed. Enter picks the first. */
    private static int pick(Object message, Object... options) {
        StringBuilder question = new StringBuilder(String.valueOf(message));
        for (int index = 0; index < options.length; index++) {
            question.append(" [" + (index + 1) + ": " + options[index] + "]");
        }
        while (true) {
            String answer = readln(question.toString());
            for (int index = 0; index < options.length; index++) {
                if (answer.isEmpty() || answer.equals(String.valueOf(index + 1))) {
                    return index;
                }
            }
        }
    }

    public String readLine() {
        return readln();
    }

    public String readLine(String format, Object... values) {
        return printf(format, values).readLine();
    }

    public char[] readPassword() {
        return readLine().toCharArray();
    }

    public char[] readPassword(String format, Object... values) {
        return readLine(format, values).toCharArray();
    }

    public Console printf(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }

    public Console format(String format, Object... values) {
        return printf(format, values);
    }

    public Reader reader() {
        return new InputStreamReader(keyboard);
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true);
    }

    public void flush() {}
}
