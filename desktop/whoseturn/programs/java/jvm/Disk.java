package whoseturn;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * Every path that a program uses passes through `reading` or `writing` first. They treat the
 * scratch folder, which is the current one, as the whole disk: /home/a.txt is home/a.txt in it.
 */
public final class Disk {
    private static final String SCRATCH = new File("").getAbsolutePath();
    private static final String WINDOWS_DEVICE = "(?i)(con|prn|aux|nul|com.|lpt.|con.*\\$) *(\\..*)?";

    static final Set<String> opened = ConcurrentHashMap.newKeySet(); // of the input files
    static final Set<String> missing = new ConcurrentSkipListSet<>(); // names that were not there
    static String home; // a bot's own folder, which it may read
    static boolean isOpen; // whether an absolute path leads where it says, for a trusted bot
    private static List<Message> inputs = List.of();

    /** Writes a job's input files. Each has a name, a pattern for its other names, and a text. */
    static void supply(List<Message> files) throws IOException {
        inputs = files;
        opened.clear();
        missing.clear();
        for (Message file : files) {
            Files.writeString(Path.of(file.text("name")), file.text("text"));
        }
    }

    /** Returns the program's own file if it has written one, or else one that it is given. */
    public static String reading(String path) {
        File file = inScratch(path);
        for (Message input : inputs) {
            String name = input.text("name");
            boolean isOwn = file.exists() && !file.equals(new File(name));
            if (!isOwn && file.getName().matches(input.text("pattern"))) {
                opened.add(name);
                return name;
            }
        }
        if (!inputs.isEmpty() && !file.exists()) {
            missing.add(file.getName());
        }
        File original = atHome(file);
        return (original == null ? file : original).getPath();
    }

    /** Returns a place in the scratch folder. A file that the program is given is copied there. */
    public static String writing(String path) {
        File file = inScratch(path);
        if (file.getParentFile() != null && !file.isAbsolute()) {
            file.getParentFile().mkdirs(); // the student's computer may well have these folders
        }
        File original = atHome(file);
        try {
            if (original != null && original.isFile()) {
                Files.copy(original.toPath(), file.toPath());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return file.getPath();
    }

    public static File reading(File file) {
        return file == null ? null : new File(reading(file.getPath()));
    }

    public static File writing(File file) {
        return file == null ? null : new File(writing(file.getPath()));
    }

    public static Path reading(Path path) {
        return Path.of(reading(path.toString()));
    }

    public static Path writing(Path path) {
        return Path.of(writing(path.toString()));
    }

    /** Stands in for `ClassLoader.getSystemResource`. */
    public static URL getSystemResource(String path) {
        return new ProgramLoader(Host.current.classes).getResource(path);
    }

    public static InputStream getSystemResourceAsStream(String path) {
        return new ProgramLoader(Host.current.classes).getResourceAsStream(path);
    }

    /** Turns any path, of any system, into a relative one that cannot climb out of its folder. */
    private static File inScratch(String path) {
        if (isOpen && new File(path).isAbsolute()) {
            return new File(path);
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : withoutKnownFolder(path).split("[/\\\\:]")) {
            if (part.equals("..")) {
                parts.pollLast();
            } else if (!part.matches("[. ]*")) { // Windows drops the dots and spaces that end a name
                parts.add(part.matches(WINDOWS_DEVICE) ? "_" + part : part);
            }
        }
        return new File(parts.isEmpty() ? "." : String.join("/", parts));
    }

    /** Takes the scratch folder, or the bot's own, off the front of a path. */
    private static String withoutKnownFolder(String path) {
        String plain = new File(path).getPath();
        for (String folder : new String[] {SCRATCH, home}) {
            if (folder != null && (plain + File.separator).startsWith(folder + File.separator)) {
                return plain.substring(folder.length());
            }
        }
        return path;
    }

    /** Returns the file beside a bot that stands for one that the scratch folder lacks, or null. */
    private static File atHome(File file) {
        if (home == null || file.isAbsolute() || file.exists()) {
            return null;
        }
        File original = new File(home, file.getPath());
        return original.exists() ? original : null;
    }
}
