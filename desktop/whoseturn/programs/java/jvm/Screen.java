package whoseturn;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Keeps what a program prints, up to a limit. */
final class Screen extends ByteArrayOutputStream {
    private final int mostBytes;

    Screen(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    @Override
    public synchronized void write(int letter) {
        write(new byte[] {(byte) letter}, 0, 1);
    }

    /** While marking, a print is recorded too, and the program is stopped at the limit. */
    @Override
    public synchronized void write(byte[] bytes, int start, int length) {
        int kept = Math.min(length, mostBytes - count);
        super.write(bytes, start, kept);
        if (Recorder.current != null) {
            Recorder.current.print(new String(bytes, start, kept, StandardCharsets.UTF_8));
            if (kept < length) {
                Recorder.current.stop("output");
            }
        }
    }

    /** Ends a prompt's line, as pressing Enter would. */
    synchronized void endLine() {
        if (count > 0 && buf[count - 1] != '\n') {
            write('\n');
        }
    }

    /** Returns all that was printed, and starts again. */
    synchronized String take() {
        String printed = toString(StandardCharsets.UTF_8);
        reset();
        return printed;
    }
}
