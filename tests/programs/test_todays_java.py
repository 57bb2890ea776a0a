"""What came with Java 12 to 25. Each test that needs a newer JDK than this one is skipped."""

import pytest

from tests.programs.kit import needs_jdk, program, run, waits_of
from whoseturn.programs.java import stand_ins
from whoseturn.programs.java.building import BuildError, Cause, build
from whoseturn.programs.java.runner import Ending
from whoseturn.programs.java.source import Source, read_source

CHANCE = {
    11: [
        *("new Random().nextLong()", "Math.random()", "StrictMath.random()", "UUID.randomUUID()"),
        *(
            "new Random() {}.nextLong()",
            "new Mine().nextLong()",
            "new SplittableRandom().nextLong()",
        ),
        "new java.security.SecureRandom().nextLong()",
        "java.security.SecureRandom.getInstanceStrong().nextLong()",
        "ThreadLocalRandom.current().nextLong(5, Long.MAX_VALUE)",
        "java.util.stream.Stream.generate(Math::random).findFirst()",
        "java.util.stream.Stream.generate(Random::new).findFirst().get().nextLong()",
        "shuffled()",
    ],
    17: [
        "java.util.random.RandomGenerator.getDefault().nextLong()",
        'java.util.random.RandomGenerator.of("L64X128MixRandom").nextLong()',
        "java.util.random.RandomGeneratorFactory.getDefault().create().nextLong()",
    ],
}
NEWER = [
    (14, program("switch (1) { case 1 -> show(1); default -> show(2); }")),
    (15, program('show("""\n a""");')),
    (15, program('show("%d".formatted(1));')),
    (16, program("show(new P(1).a());", "record P(int a) { P { show(a); } }")),
    (16, program('Object o = ""; if (o instanceof String s) show(s);')),
    (16, program("show(List.of(1).stream().toList());")),
    (17, program("show(new Random().nextInt(1, 7));")),
    (17, program("show(java.util.random.RandomGenerator.getDefault());")),
    (19, program("Thread.sleep(java.time.Duration.ofHours(1));")),
    (21, program("show(new ArrayList<>(List.of(1)).getFirst());")),
    (21, program('Object o = ""; switch (o) { case String s -> show(s); default -> show(2); }')),
    (22, program("for (var _ : List.of(1)) show(1);")),
    (25, program("IO.println(1);")),
    (25, Source("Golf (1).java", "int par = 4;\nvoid main() { System.out.println(par); }")),
]


def failure(compiler, source):
    with pytest.raises(BuildError) as raised:
        build(compiler, [source])
    return raised.value


@pytest.mark.parametrize("version", CHANCE)
def test_no_source_of_chance_escapes_the_seed(compiler, version):
    needs_jdk(compiler, version)
    members = """static class Mine extends Random {} static String shuffled() {
        var all = Arrays.asList("abcdefghijklmnop".split("")); Collections.shuffle(all);
        return String.join("", all); }"""
    body = "".join(f"show({each});" for each in CHANCE[version])
    first, again, other = (o.output.split() for o in run(compiler, body, members, (1, 1, 2)))
    assert first == again and len(first) == len(CHANCE[version])
    assert all(one != two for one, two in zip(first, other, strict=True))


def test_no_pause_takes_any_time(compiler):
    body = """Thread.sleep(3_600_000, 1); TimeUnit.HOURS.sleep(1);
        long end = System.currentTimeMillis() + 60_000; while (System.currentTimeMillis() < end);"""
    if compiler.jdk.version >= 19:
        body += "Thread.sleep(java.time.Duration.ofHours(1));"
    assert run(compiler, body)[0].ending is Ending.FINISHED


def test_readln_reads_each_runs_own_keyboard(compiler):
    needs_jdk(compiler, 25)
    outcomes = run(compiler, 'IO.println("a"); IO.readln("Go?"); IO.readln();', seeds=(1, 2))
    assert [(each.output, waits_of(each)) for each in outcomes] == [("a\nGo?\n", [2, 2])] * 2


@pytest.mark.parametrize(("version", "source"), NEWER)
def test_newer_java_is_built_or_else_names_the_jdk_that_it_needs(compiler, version, source):
    if compiler.jdk.version >= version:
        assert build(compiler, [source]).refusal is None
    else:
        error = failure(compiler, source)
        assert error.cause is Cause.OLDER_JDK
        assert f"needs JDK {version}" in str(error) and "Install JDK 25" in str(error)


@pytest.mark.parametrize(
    "source",
    [
        program("new T().getFirst();"),
        program('show("case 1 -> record A(int a) {") // case 1, 2'),
        program("switch (1) { case 1: Runnable r = () -> show(1) }"),
        Source("A.java", "class A { void f() {} } }\npublic static void main(String[] a) {} }"),
    ],
)
def test_a_mistake_is_not_put_down_to_the_jdk(compiler, source):
    assert failure(compiler, source).cause is Cause.MISTAKE


def test_source_in_another_encoding_that_does_not_compile_says_so(compiler):
    text = 'class A { String done = "成功"; }'
    assert "not UTF-8" in str(failure(compiler, read_source("A.java", text.encode("big5"))))
    assert "UTF-8" not in str(failure(compiler, read_source("A.java", text[:-1].encode())))


def test_a_stand_in_that_does_not_fit_never_lets_the_original_run(compiler, monkeypatch):
    monkeypatch.setitem(stand_ins.STATIC_METHODS, "java.lang.Math#random(", "whoseturn.Dice.none")
    error = failure(compiler, program("Math.random();"))
    assert (error.cause, error.problems[0].line) == (Cause.STAND_IN, 3)
