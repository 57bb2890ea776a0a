package whoseturn;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Types a line whenever the program waits for one: the job's answer for that site, or Enter. */
final class Keyboard extends InputStream {
    private static final int POLLS_THAT_MEAN_WAITING = 100;

    private final Screen screen;
    private final Job job;
    private final Map<String, Integer> timesAsked = new HashMap<>();
    private ByteArrayInputStream typed = new ByteArrayInputStream(new byte[0]);
    private int polls;
    private boolean isClosed;

    Keyboard(Screen screen, Job job) {
        this.screen = screen;
        this.job = job;
    }

    @Override
    public int read() throws IOException {
        await();
        return typed.read();
    }

    /** Gives at most one line, as a terminal does, so that a new Scanner loses nothing. */
    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        await();
        return typed.read(bytes, start, length);
    }

    /** Has nothing typed ahead, except for a program that waits by asking over and over. */
    @Override
    public int available() throws IOException {
        if (++polls > POLLS_THAT_MEAN_WAITING) {
            await();
        }
        return typed.available();
    }

    @Override
    public void close() {
        isClosed = !job.keepsKeyboardOpen;
    }

    /** Notes a wait, and types a line unless some of the last is left. */
    private void await() throws IOException {
        if (isClosed) {
            throw new IOException("Stream closed");
        }
        polls = 0;
        screen.endLine();
        String line = typed.available() == 0 ? answer() : null;
        Recorder.current.await(line);
        if (line != null) {
            typed = new ByteArrayInputStream((line + "\n").getBytes(StandardCharsets.UTF_8));
            Clock.skip(700);
        }
    }

    /** Chooses what to type. The last of a site's answers is given again and again. */
    private String answer() {
        String site = Recorder.site();
        List<String> lines = job.answers.containsKey(site) ? job.answers.list(site) : List.of("");
        int times = timesAsked.merge(site, 1, Integer::sum);
        return lines.get(Math.min(times, lines.size()) - 1);
    }
}
