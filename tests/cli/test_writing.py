"""No command destroys a file, and no ending loses a result."""

import csv
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import CLI, bot, cli, cli_json, write
from whoseturn.files.record import open_match

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals and signals")
symlinks = pytest.mark.skipif(sys.platform == "win32", reason="a symbolic link needs a privilege")

WRITING_COMMANDS = [
    "golf --save",
    "race Ada:5 Ben:6 --save",
    "play chips expert beginner --save",
    "check outs --csv",
    "tournament chips expert beginner --jobs 1 --csv",
]


@pytest.fixture(autouse=True)
def class_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("outs", "bots"):
        Path(folder).mkdir()
    for student in ("ada", "ben"):
        write(Path("outs", f"{student}.txt"), cli("golf", "--seed", 1).stdout)
    write(Path("roster.csv"), "Name,ID\nAda,1\nBen,2\n")
    bot(Path("bots"), "mine")


def every_file():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def assert_refused(command):
    before = every_file()
    done = cli(*command.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "--force" in done.stderr
    assert every_file() == before
    return done.stderr


def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


@pytest.mark.parametrize("command", [*WRITING_COMMANDS, "new-bot"])
def test_a_file_of_another_kind_is_replaced_only_by_force(command):
    theirs = Path("bots/mine.py" if command == "new-bot" else "roster.csv")
    before = theirs.read_bytes()
    assert_refused(f"{command} {theirs}")
    assert cli(*command.split(), theirs, "--force").returncode == 0
    assert theirs.read_bytes() != before


@pytest.mark.parametrize("command", WRITING_COMMANDS)
def test_a_command_replaces_an_empty_file_and_then_its_own_output(command):
    Path("result").touch()
    for _ in range(2):
        assert cli(*command.split(), "result").returncode == 0
    assert Path("result").stat().st_size


def test_a_forgotten_csv_name_does_not_cost_the_first_student_their_work():
    assert_refused("check --csv outs/ada.txt outs/ben.txt")


def test_the_race_refuses_a_file_before_it_asks_its_questions():
    assert_refused("race --save roster.csv")


@pytest.mark.parametrize(
    "command",
    [
        "golf --players roster.csv --save outs/../roster.csv",
        "check outs --players roster.csv --csv roster.csv",
        "check outs --csv outs/ada.txt",
        "play chips bots/mine.py expert --save ./bots/mine.py",
        "tournament chips bots expert --csv bots/mine.py",
    ],
)
def test_not_even_force_replaces_an_input(command):
    assert "own inputs" in assert_refused(f"{command} --force")


@pytest.mark.parametrize("link", [os.link, pytest.param(os.symlink, marks=symlinks)])
def test_a_link_to_an_input_is_an_input(link):
    link("roster.csv", "link")
    assert "own inputs" in assert_refused("golf --players roster.csv --save link --force")


@pytest.mark.parametrize("kinds", [("human", "expert"), ("expert", "human")])
def test_an_unplayed_game_does_not_replace_a_save(kinds):
    cli("play", "chips", "expert", "beginner", "--save", "final")
    assert "--force" in cli("play", "chips", *kinds, "--save", "final").stderr
    assert open_match(Path("final")).is_over
    cli("play", "chips", *kinds, "--save", "final", "--force")
    assert not open_match(Path("final")).is_over


@pytest.mark.parametrize("outputs", ["outs", "outs/*"])
def test_the_marks_of_an_earlier_run_are_no_student(outputs):
    for _ in range(2):
        assert len(cli_json("check", outputs, "--csv", "outs/marks.csv")["reports"]) == 2


def test_marks_that_a_spreadsheet_has_saved_are_neither_marked_nor_replaced():
    marks = Path("outs/marks.csv")
    cli("check", "outs", "--csv", marks)
    rows = list(csv.reader(marks.read_text("utf-8-sig").splitlines()))
    write(marks, "\r\n".join(";".join(row) for row in rows))
    assert len(cli_json("check", "outs")["reports"]) == 2
    assert_refused(f"check outs --csv {marks}")


@pytest.mark.parametrize(
    ("command", "result"), [("golf --seed 1 --save", "a tie"), ("check outs --csv", "no faults")]
)
def test_results_are_printed_even_if_they_cannot_be_written(monkeypatch, command, result):
    fill_the_disk(monkeypatch)
    done = cli(*command.split(), "result")
    assert done.returncode == 2
    assert result in done.stdout
    assert "No space left" in done.stderr


def test_a_tournament_is_kept_until_it_has_been_exported(monkeypatch, home):
    command = ("tournament", "chips", "expert", "beginner", "--jobs", 1, "--csv")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        failed = cli(*command, "first.csv")
    assert failed.returncode == 2
    assert "Expert" in failed.stdout
    again = cli(*command, "second.csv")
    assert "Resuming after 2 of 2 games" in again.stderr
    assert (again.returncode, again.stdout) == (0, failed.stdout)
    assert not list(home.rglob("*.jsonl"))


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks an open file")
def test_a_file_that_is_open_in_excel_is_refused_before_any_work():
    import _winapi

    Path("marks.csv").touch()
    share_only_reading = 1
    held = _winapi.CreateFile(
        "marks.csv", _winapi.GENERIC_WRITE, share_only_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    done = cli("check", "outs", "--csv", "marks.csv")
    _winapi.CloseHandle(held)
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        pytest.param("SIGTERM", 143, marks=posix),
        pytest.param("SIGHUP", 129, marks=posix),
        ("kill", None),  # as a Windows console does when it is closed
    ],
)
def test_a_game_is_saved_however_its_process_is_ended(ending, status):
    command = [*CLI, "play", "chips", "human", "expert", "--save", "game"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=subprocess.DEVNULL, stderr=pipe) as process:
        os.write(process.stdin.fileno(), b"1\n")
        asked = b""
        while asked.count(b"your move") < 2:
            more = process.stderr.read1()
            assert more
            asked += more
        if ending == "kill":
            process.kill()
        else:
            process.send_signal(getattr(signal, ending))
            assert process.wait() == status
    assert len(open_match(Path("game")).moves) == 2


@posix
def test_a_round_is_saved_when_its_terminal_is_closed():
    import pty

    ours, theirs = pty.openpty()
    command = [*CLI, "golf", "--seed", "1", "--save", "game"]
    with subprocess.Popen(command, preexec_fn=lambda: os.login_tty(theirs)):
        os.close(theirs)
        shown = b""
        while b"Press a key" not in shown:
            shown += os.read(ours, 4096)
        os.close(ours)
    assert open_match(Path("game")).cursor >= shown.count(b"hits it") > 0


@pytest.mark.parametrize(
    ("command", "status"),
    [("play chips expert beginner --save result", 0), ("check roster.csv --csv result", 1)],
)
def test_a_closed_pipe_costs_neither_the_file_nor_the_exit_status(command, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*CLI, *command.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")
    if status == 0:
        assert open_match(Path("result")).is_over
    else:
        assert "roster" in Path("result").read_text("utf-8-sig")
