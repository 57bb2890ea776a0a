package whoseturn;

import java.util.Map;

/** One job being done: the program's thread, with its dice, its screen and its keyboard. */
final class Run extends Thread {
    private final Job job;
    private final Screen screen;
    final Recorder recorder;
    volatile Throwable crash;

    /** Gets ready to start, with the program's static fields as they are at first. */
    Run(Job job, Map<String, Object> classes) {
        super(new ThreadGroup("program"), "main");
        this.job = job;
        setContextClassLoader(new ProgramLoader(classes));
        recorder = new Recorder(job);
        Recorder.current = recorder;
        Dice.script = job.script;
        Dice.seed(job.seed);
        Clock.fake(job.seed);
        screen = new Screen(job.mostBytes);
        Console.connect(screen, new Keyboard(screen, job));
    }

    /** Supplies the job's files, and makes its call. */
    @Override
    public void run() {
        try {
            Disk.supply(job.files);
            Object result = job.call(job.method(getContextClassLoader()));
            if (result != null) {
                screen.endLine();
                System.out.println("(returned " + result + ")");
            }
        } catch (Throwable thrown) {
            crash = thrown;
        }
    }
}
