import os
import signal
import subprocess
import sys

import pytest

from tests.support import CLI, cases, cli, cli_json, write
from whoseturn.files.samples import sample

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX terminals and signals")


def test_golf_on_the_samples_prints_the_known_round():
    assert cli_json("golf", "--seed", 42) == cases("games")[0]


def test_the_race_takes_runners_and_a_finish_line():
    race = cli_json("race", "Ada:8", "Ben:4", "Cleo:7", "--finish", 50, "--seed", 3)
    assert race == cases("games")[-1]


def test_without_runners_the_race_asks_the_questions_and_repeats_a_bad_answer():
    done = cli("race", "--seed", 42, typed="Ada\nfive\n5\nBen\n6\nperhaps\ny\n")
    assert done.stdout.endswith("Ben wins!\n")
    assert done.stderr.count("Sorry") == 2
    assert "?" not in done.stdout
    assert cli_json("race", typed="Ada\n5\nBen\n6\nn\n50\n")["finish"] == 50


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["race"], "ended early"),
        (["race", "Ada:5"], "2 to 8"),
        (["race", "Ada", "Ben"], "NAME:MOST"),
        (["race", "Ada:0", "Ben:5"], "1 to 1,000"),
        (["race", "Ada:5", "Ben:5", "--finish", 0], "finish line"),
        (["golf", "--seed", 2**63], "seed"),
        (["golf", "--players", "nowhere.txt"], "nowhere.txt"),
    ],
)
def test_unusable_input_is_status_2_with_its_cause(arguments, cause):
    done = cli(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_bad_line_is_named_with_its_file(tmp_path):
    holes = write(tmp_path / "holes.txt", "\ufeff4,410\r\n\r\n5,52O\r\n")
    assert "holes.txt, line 3" in cli("golf", "--holes", holes).stderr


def test_a_closed_pipe_is_no_error():
    command = [*CLI, "golf", "--players", str(sample("players-100.txt"))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@posix
def test_at_a_terminal_each_pause_waits_for_a_key_and_ctrl_c_is_clean():
    import pty

    ours, theirs = pty.openpty()
    command = [*CLI, "golf", "--seed", "42"]
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=subprocess.STDOUT
    ) as process:
        for _ in range(2):
            shown = b""
            while b"Press a key" not in shown:
                shown += os.read(ours, 4096)
            assert shown.count(b"hits it") == 4
            os.write(ours, b"x")
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 130
    os.close(ours)
    os.close(theirs)
