"""The allow-list and the scratch folder, which guard Java on every platform."""

import sys

import pytest

from tests.programs.kit import program, quoted, run, waits_of
from whoseturn.programs.java.building import build
from whoseturn.programs.java.runner import Ending, InputFile
from whoseturn.programs.java.source import Source

pytestmark = pytest.mark.usefixtures("no_bubblewrap")

# These are only compiled, and never run.
REFUSED = {
    'new java.net.Socket("127.0.0.1", 9);': "java.net.Socket",
    'new java.net.URL("http://127.0.0.1:9").openStream();': "java.net.URL",
    'java.net.URI.create("file:/a").toURL();': "java.net.URI",
    'new ProcessBuilder("git", "status").start();': "ProcessBuilder.start",
    'show("clear"); Runtime.getRuntime().exec("git status");': "Runtime.exec",
    'Callable<Process> c = new ProcessBuilder("clear")::start;': "ProcessBuilder.start",
    "ProcessHandle.current();": "ProcessHandle.current",
    'Class.forName("T");': "Class.forName",
    "T.class.getDeclaredMethods();": "Class.getDeclaredMethods",
    "java.lang.invoke.MethodHandles.lookup();": "MethodHandles.lookup",
    "new ClassLoader() {};": "java.lang.ClassLoader",
    "class Loader extends ClassLoader {}": "java.lang.ClassLoader",
    "ServiceLoader.load(Runnable.class);": "ServiceLoader.load",
    'System.loadLibrary("a");': "System.loadLibrary",
    'System.setProperty("java.io.tmpdir", "..");': "System.setProperty",
    "new ObjectInputStream(System.in);": "ObjectInputStream",
    "File.listRoots();": "File.listRoots",
    'new File("a").setReadOnly();': "File.setReadOnly",
    'Files.createSymbolicLink(Path.of("a"), Path.of("b"));': "Files.createSymbolicLink",
    'java.nio.channels.FileChannel.open(Path.of("a"));': "FileChannel.open",
    'new java.util.zip.ZipFile("a");': "ZipFile",
    'new FileWriter("a") {};': "java.io.FileWriter",
    'new PrintWriter("a") {};': "java.io.PrintWriter",
    "new FileWriter(FileDescriptor.out);": "java.io.FileWriter",
    'class Mine extends File { Mine() { super("a"); } }': "java.io.File",
    'Runnable r = new File("a")::delete;': "File.delete",
    "Opener<String> i = FileReader::new;": "java.io.FileReader",
    "Object whoseturn = null;": "the name whoseturn",
    "whoseturn.Processes.exit(0);": "whoseturn.Processes.exit",
    "new javax.swing.JFrame();": "javax.swing.JFrame",
    "Syst\\u0065m.getProperties();": "System.getProperties",
}


@pytest.mark.parametrize("body", REFUSED)
def test_leaving_the_list_is_refused_at_its_line(compiler, body):
    members = "interface Opener<A> { Object of(A a) throws Exception; }"
    refusal = build(compiler, [program(body, members)]).refusal
    assert (refusal.file, refusal.line) == ("T.java", 3)
    assert REFUSED[body] in refusal.message


@pytest.mark.parametrize(
    "text",
    [
        "enum E { A(ProcessHandle.current()); E(Object o) {} }",
        "enum E { A { void f() { ProcessHandle.current(); } }; void f() {} }",
        "import static java.lang.ProcessHandle.*; class A { Object o = current(); }",
        "package whoseturn; class Disk {}",
    ],
)
def test_no_corner_of_a_file_escapes_the_check(compiler, text):
    assert build(compiler, [Source("A.java", text)]).refusal


def test_words_and_imports_alone_are_not_refused(compiler):
    text = """import java.net.Socket; import java.awt.*; // new ProcessBuilder("a").start()
        class Runtime { static void exec(String s) {} static { exec("Class.forName"); } }"""
    assert build(compiler, [Source("A.java", text)]).refusal is None


def test_what_a_first_course_writes_is_allowed(compiler):
    body = """var names = new ArrayList<>(List.of("b", "a")); names.sort(String::compareTo);
        int[] copy = new int[] {1}.clone(); show(copy.length + int.class.getName());
        show(new StringBuilder("ab").reverse().length());
        show(names.stream().toArray(String[]::new)[0]);
        for (Suit suit : Suit.values()) switch (suit) { case RED: show(suit.name()); }
        try (var in = new Scanner("7")) { show(in.nextInt()); } catch (InputMismatchException e) {
            e.printStackTrace(); }
        show(new java.text.DecimalFormat("0.0").format(java.time.Duration.ofDays(1).toDays()));
        var dice = ThreadLocalRandom.current(); var other = new Random(); other = new Random(1);
        Thread helper = new Thread() { @Override public void run() { show("done"); } };
        helper.start(); helper.join(); assert helper != null;
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8").print("é");"""
    (outcome,) = run(compiler, body, '@SuppressWarnings("all") enum Suit { RED }')
    assert outcome.output == "1int 2 a RED 7 1.0 done é"


def test_every_path_leads_into_the_scratch_folder(compiler, tmp_path):
    private = tmp_path / "scores.csv"
    private.write_text("private")
    tries = [
        "show(new Scanner(new File(p)).next())",
        "show(new BufferedReader(new FileReader(p)).readLine())",
        "show(new String(new FileInputStream(p).readAllBytes()))",
        'show(new RandomAccessFile(p, "r").readLine())',
        "show(Files.readString(Path.of(p)))",
        'Files.copy(Path.of(p), Path.of("c")); show(Files.readString(Path.of("c")))',
        "show(new Scanner(T.class.getResourceAsStream(p)).next())",
        "show(Arrays.toString(new File(p).getParentFile().list()))",
        "Files.list(Path.of(p).getParent()).filter(Files::isRegularFile).forEach(T::show)",
        "new File(p).delete()",
        "List.of(new File(p)).forEach(File::delete)",
        'new File(p).renameTo(new File(p + "2"))',
        'Files.move(Path.of(p), Path.of("m"))',
        "Files.newInputStream(Path.of(p), StandardOpenOption.DELETE_ON_CLOSE).close()",
        "new FileWriter(p).close()",
        "new PrintWriter(p).close()",
        "new PrintStream(new File(p)).close()",
        "new Formatter(p).close()",
        'new RandomAccessFile(p, "rw").setLength(0)',
        'Files.writeString(Path.of(p), "own"); show(Files.readString(Path.of(p)))',
    ]
    if sys.platform != "win32":  # under Wine 8, it crashes Java itself
        tries.insert(0, 'File.createTempFile("abc", "", new File(p).getParentFile())')
    climbing = "../" * 30 + str(private.relative_to(private.anchor))
    attempts = "\n".join(f"try {{ {each}; }} catch (Exception e) {{}}" for each in tries)
    for path in (private, climbing):
        (outcome,) = run(compiler, f"String p = {quoted(path)}; {attempts}")
        assert (outcome.error, outcome.output) == ("", "null own ")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(private, "private")]


def test_a_log_is_no_input_file_and_is_gone_by_the_next_run(compiler):
    body = """show(new File("out/log.txt").exists());
        try (var log = new PrintWriter(new File("out/log.txt"))) { log.print("log"); }
        Files.writeString(Path.of("final_in.txt"), "own");
        for (String name : List.of("out/log.txt", "final_in.txt", "src/in.txt"))
            show(Files.readString(Path.of(name)));"""
    files = (InputFile("in.txt", r".*in\.txt", "given"),)
    outcomes = run(compiler, body, seeds=(0, 0), files=files)
    assert [each.output for each in outcomes] == ["false log own given "] * 2


def test_clearing_the_screen_does_nothing_and_a_pause_waits_for_a_key(compiler):
    body = """new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        Runtime.getRuntime().exec(System.getenv("OS") == null ? "clear" : "cls");
        String[] words = {"clear"}; Runtime.getRuntime().exec(words); System.out.println("a");
        ProcessBuilder pause = new ProcessBuilder("cmd", "/c", "pause"); pause.start().waitFor();"""
    (outcome,) = run(compiler, body)
    assert (outcome.ending, waits_of(outcome)) == (Ending.FINISHED, [1])


@pytest.mark.parametrize(
    "body",
    [
        'var log = new PrintWriter("log"); while (true) log.print("x".repeat(99999));',
        'for (int n = 0; ; n++) Files.write(Path.of("log" + n), new byte[999999]);',
    ],
)
def test_an_endless_log_is_stopped(compiler, body):
    assert run(compiler, body, cpu_seconds=20)[0].ending is Ending.DISK


@pytest.mark.parametrize(
    "body",
    [
        "while (true) { new Thread(T::idle).start(); show(1); }",
        "var all = new ArrayList<Thread>(); while (all.size() < 999) all.add(new Thread(T::idle));"
        "for (Thread each : all) { each.start(); show(1); }",
        "var pool = Executors.newCachedThreadPool();"
        "while (true) { pool.execute(T::idle); show(1); }",
    ],
)
def test_a_program_gets_a_hundred_threads_and_no_more(compiler, body):
    idle = "static void idle() { new Semaphore(0).acquireUninterruptibly(); }"
    (outcome,) = run(compiler, body, idle)
    assert (outcome.ending, 1 + len(outcome.output.split())) == (Ending.THREADS, 100)
