import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.programs.kit import waits_of
from whoseturn.programs.java import hosts
from whoseturn.programs.java.building import build
from whoseturn.programs.java.runner import Ending, InputFile, Job, Place, Runner
from whoseturn.programs.java.source import Source
from whoseturn.programs.java.tree import fingerprint

PROGRAM = Path(__file__).with_name("Tries.java").read_text(encoding="utf-8")
TEXT = "java.lang.String"


@pytest.fixture(scope="module")
def classes(compiler):
    return build(compiler, [Source("Tries.java", PROGRAM)]).classes


@pytest.fixture
def runner(compiler, classes):
    with closing(Runner(compiler.jdk, classes)) as runner:
        yield runner


def test_each_way_of_not_ending_is_named_and_the_next_job_still_runs(runner):
    loop = runner.run(Job("Tries#loop()", cpu_seconds=0.5))
    assert (loop.ending, loop.stack[-1]) == (Ending.TIME, Place("Tries", 7))
    flood = runner.run(Job("Tries#flood()", most_bytes=600))
    assert (flood.ending, flood.output[:12]) == (Ending.OUTPUT, "again\nagain\n")
    assert len(flood.output) <= 600
    assert runner.run(Job("Tries#hoard()")).ending is Ending.MEMORY
    crash = runner.run(Job("Tries#crash()"))
    assert (crash.ending, crash.stack) == (Ending.CRASHED, [Place("Tries", 12)])
    assert "by zero" in crash.error
    assert runner.run(Job("Tries#halt()")).ending is Ending.EXITED
    assert not runner.was_hindered
    assert runner.run(Job("Tries#doze()", cpu_seconds=0.1)).ending is Ending.STALLED
    assert runner.was_hindered


def test_a_program_runs_unattended_afresh_and_repeatably(runner):
    assert [runner.run(Job("Tries#count()")).output for _ in range(2)] == ["1", "1"]
    rolls = [runner.run(Job("Tries#roll()", seed=seed)).output for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]
    assert set(waits_of(runner.run(Job("Tries#ask()")))) == {1, 2}
    files = (InputFile("in.txt", r"in\.txt", "Zoë"),)
    read = runner.run(Job(f"Tries#read({TEXT})", ("C:\\Users\\me\\in.txt",), files))
    assert (read.output, read.opened) == ("(returned Zoë)\n", ["in.txt"])


def test_off_the_list_only_an_unconfined_program_reaches_files_and_the_network(
    is_confined, runner, tmp_path, monkeypatch
):
    private = tmp_path / "answers.txt"
    private.write_text("private")
    monkeypatch.setenv("GRADERS_OWN", "private")
    assert ("private" in runner.run(Job(f"Tries#peek({TEXT})", (private,))).output) != is_confined
    runner.run(Job(f"Tries#write({TEXT})", (private,)))
    assert (private.read_text() == "private") == is_confined
    with socket.create_server(("127.0.0.1", 0)) as server:
        connecting = runner.run(Job("Tries#connect(int)", (server.getsockname()[1],)))
    assert connecting.has_ended != is_confined
    assert "null" in runner.run(Job(f"Tries#variable({TEXT})", ("GRADERS_OWN",))).output


def tagged(tag):
    listing = subprocess.run(["ps", "-A", "-ww", "-o", "args"], capture_output=True, text=True)
    return [line for line in listing.stdout.splitlines() if f"Idle.java {tag}" in line]


@pytest.mark.skipif(sys.platform == "win32", reason="it lists processes with ps")
def test_no_process_is_left_behind(is_confined, runner, tmp_path):
    tag = tmp_path
    assert runner.run(Job(f"Tries#spawn({TEXT})", (tag,), cpu_seconds=9)).has_ended
    assert tagged(tag)
    runner.close()
    for _ in range(200):  # a killed process takes a moment to go
        if not tagged(tag):
            break
        time.sleep(0.05)
    assert not tagged(tag)


def test_a_compile_error_has_its_file_and_line(compiler):
    errors = compiler.resolve([Source("src/A b#.java", "class A {\n int n = m;\n}")]).errors
    assert [(error.file, error.line) for error in errors] == [("src/A b#.java", 2)]


def test_a_fingerprint_ignores_comments_and_layout_but_not_code(compiler):
    texts = ["class A { int n = 1; }", "/** Mine. */ class A {\n int n=1; // one\n}"]
    texts += ["class A { int n = 2; }"]
    files = compiler.parse([Source(f"{n}.java", text) for n, text in enumerate(texts)]).files
    original, copy, other = (fingerprint([file]) for file in files)
    assert original == copy != other


@pytest.mark.skipif(sys.platform != "win32", reason="is about Windows' command lines")
def test_java_runs_in_folders_named_in_another_language(compiler, classes, tmp_path, monkeypatch):
    home = tmp_path / "李明 Ωμέγα"
    home.mkdir()
    monkeypatch.setenv("WHOSETURN_HOME", str(home))
    monkeypatch.setattr(hosts, "temporary_folder", lambda: home)
    monkeypatch.setattr(hosts, "_our_jar", hosts._our_jar.__wrapped__)
    files = (InputFile("in.txt", r"in\.txt", "Zoë"),)
    with closing(Runner(compiler.jdk, classes, home)) as runner:
        assert "Zoë" in runner.run(Job(f"Tries#read({TEXT})", ("in.txt",), files)).output
