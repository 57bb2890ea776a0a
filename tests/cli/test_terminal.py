"""What reaches the terminal, and what Windows' terminals do differently."""

import os
import signal
import subprocess
import sys
import unicodedata

import pytest

from tests.support import CLI, bot, cli, cli_json, write
from whoseturn.cli.main import main
from whoseturn.cli.terminal import is_interactive

CONTROLS = "\x1b[2J\x07\r\x08\x9b\u202e"


def assert_harmless(done):
    shown = done.stdout + done.stderr
    assert "[2J" in shown
    controls = {letter for letter in shown if unicodedata.category(letter) in ("Cc", "Cf")}
    assert controls == {"\n"}


@pytest.mark.parametrize(
    "command",
    [
        "check NAME",
        "replay NAME",
        "golf --players NAME",
        "golf --save NAME/game",
        "golf NAME",
        "play chips NAME.py expert",
        "tournament chips NAME.py expert",
        "new-bot NAME",
    ],
)
def test_no_control_character_in_a_name_reaches_the_terminal(command):
    assert_harmless(cli(*[word.replace("NAME", CONTROLS) for word in command.split()]))


def test_no_control_character_in_a_bots_error_reaches_the_terminal(tmp_path):
    rude = bot(tmp_path, "rude", top=f"raise SyntaxError({CONTROLS!a})")
    assert_harmless(cli("play", "chips", rude, "expert"))
    assert_harmless(cli("tournament", "chips", rude, "expert", "beginner", "--jobs", 1))


def test_redirected_output_is_utf_8_whatever_the_systems_encoding(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    players = write(tmp_path / "class.txt", "李明\nZoë\n王芳")
    output = tmp_path / "output.txt"
    output.write_bytes(subprocess.check_output([*CLI, "golf", "--players", players]))
    assert "李明 hits it" in output.read_text("utf-8")
    assert cli("check", output, "--players", players).returncode == 0


def test_nobody_is_asked_for_a_key_at_the_null_device(monkeypatch):
    with open(os.devnull) as keyboard, open(os.devnull, "w") as screen:
        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr(sys, "stdout", screen)
        assert not is_interactive()


def test_wildcards_that_the_shell_left_alone_are_expanded(tmp_path):
    folder = tmp_path / "class [a]"
    folder.mkdir()
    for name in ("ada", "ben"):
        write(folder / f"{name}.txt", cli("golf", "--seed", 1).stdout)
    bot(folder, "cleo")
    reports = cli_json("check", folder / "*.txt")["reports"]
    assert [report["file"] for report in reports] == [
        str(folder / "ada.txt"),
        str(folder / "ben.txt"),
    ]
    assert cli_json("play", "chips", folder / "c???.py", "expert")["players"][0] == "cleo"
    tournament = cli_json("tournament", "chips", folder / "*.py", "expert", "--jobs", 1)
    assert {line["player"] for line in tournament["standings"]} == {"cleo", "Expert"}
    assert "no such file" in cli("check", folder / "*.out").stderr


@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_stop_that_a_loading_library_hides_is_still_a_clean_stop(
    monkeypatch, capsys, ending, status
):
    def load_as_numpy_does(_arguments):
        try:
            signal.raise_signal(getattr(signal, ending))
        except KeyboardInterrupt:
            raise ImportError('could not import module "datetime"') from None

    monkeypatch.setattr("whoseturn.cli.main.make_parser", load_as_numpy_does)
    assert main(["odds"]) == status
    assert capsys.readouterr().err.strip() == "Stopped."
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
