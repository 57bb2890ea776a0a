"""The commands of `start.py`."""

import io
import os
import shutil
import signal
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import suppress

from launcher import ROOT, LaunchError
from launcher.environment import Environment
from launcher.install import install
from launcher.shortcut import set_shortcut
from whoseturn_ui.start.display import has_display, platform_plugins
from whoseturn_ui.start.system_libraries import SOUND

LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
TERMINAL_OPTIONS = (
    "--players",
    "--holes",
    "--sheet",
    "--name-column",
    "--par-column",
    "--yards-column",
    "--seed",
)
MESSAGE_BOXES = (
    ["zenity", "--error", "--no-markup", "--text"],
    ["kdialog", "--error"],
    ["xmessage", "-center"],
)


def main(arguments: list[str]) -> int:
    """Run the command that the first argument names or, by default, open the window."""
    commands = {
        "cli": cli,
        "test": test,
        "lint": lint,
        "bench": bench,
        "bundle": bundle,
        "shortcut": shortcut,
    }
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")  # as the app's own output is
    try:
        if arguments and arguments[0] in commands:
            return commands[arguments[0]](arguments[1:])
        return window(arguments)
    except (LaunchError, OSError) as error:
        _report(f"Whose Turn: {error}", double_clicked=not arguments)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The same command carries on from here.", file=sys.stderr)
        return 130


def window(arguments: list[str]) -> int:
    """Open the window or, where there is no display, play the sample round in the terminal."""
    if "-h" in arguments or "--help" in arguments:
        print(sys.modules["__main__"].__doc__, flush=True)
    elif not has_display():
        print(
            "There is no display to open a window on, so this plays in the terminal.\n"
            "For the other games, see: python3 start.py cli --help",
            file=sys.stderr,
        )
        return cli(_for_terminal(arguments))
    return _run(prepare_for_window("app"), ["-m", "whoseturn_ui", *arguments])


def cli(arguments: list[str]) -> int:
    """Run `whoseturn-cli`."""
    return _run(prepare("app"), ["-m", "whoseturn.cli", *arguments])


def test(arguments: list[str]) -> int:
    """Run the tests, which need no display."""
    environment = prepare("test", "offscreen")
    os.chdir(ROOT)
    on_all_cores = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
    return _run(environment, ["-m", "pytest", *on_all_cores, *arguments])


def bench(arguments: list[str]) -> int:
    """Run benchmarks, each beside its baseline."""
    environment = prepare_for_window("bench")
    return _run(environment, [os.path.join(ROOT, "tests", "benchmarks", "run.py"), *arguments])


def bundle(arguments: list[str]) -> int:
    """Build the self-contained app, with any system libraries that were unpacked for it."""
    if arguments:
        raise LaunchError("bundle takes no arguments")
    prepare("bundle", SOUND)
    return _run(prepare("bundle", "xcb"), [os.path.join(ROOT, "desktop", "packaging", "bundle.py")])


def shortcut(arguments: list[str]) -> int:
    """Add the app to the user's menu, or remove it."""
    if arguments not in ([], ["--remove"]):
        raise LaunchError("the only option of shortcut is --remove")
    if arguments:
        print("Removed", set_shortcut(wanted=False))
    else:
        prepare_for_window("app")  # now, since a start from the menu shows no progress
        print("Added", set_shortcut(wanted=True))
    return 0


def lint(arguments: list[str]) -> int:
    """Run every linter, and fail if any does."""
    environment = prepare("lint")
    statuses = [
        subprocess.call([os.path.join(environment.scripts, program), *options], cwd=ROOT)
        for program, *options in LINTERS
    ]
    return int(any(statuses))


def prepare(extra: str, plugin: str = "") -> Environment:
    """Make sure of the app, an extra of pyproject.toml, and what a Qt platform plugin needs."""
    environment = Environment()
    needs_libraries = bool(plugin) and sys.platform == "linux"
    if not environment.has(extra) or (needs_libraries and not environment.has(plugin)):
        install(environment, extra, plugin if needs_libraries else "")
    return environment


def prepare_for_window(extra: str) -> Environment:
    """Prepare for sound, and for the first platform plugin whose libraries can be had."""
    prepare(extra)  # first, so that a failure of pip's is not taken for a plugin's
    prepare(extra, SOUND)
    plugins = platform_plugins() or ["offscreen"]
    for plugin in plugins[:-1]:
        with suppress(LaunchError):
            return prepare(extra, plugin)
    return prepare(extra, plugins[-1])


def _for_terminal(arguments: list[str]) -> list[str]:
    """Turn the window's arguments into the nearest command of the terminal's."""
    parser = ArgumentParser(prog="start.py")
    for option in TERMINAL_OPTIONS:
        parser.add_argument(option, dest=option, metavar="VALUE")
    parser.add_argument("--game", default="golf")
    parser.add_argument("save", nargs="?")
    given = vars(parser.parse_args(arguments))
    if given["save"]:
        return ["replay", given["save"]]
    if given["game"] == "live-race":
        raise LaunchError("the live race needs a window. In a terminal, try --game race")
    if given["game"] in ("golf", "race"):
        command = [given["game"]]
    else:
        command = ["play", given["game"], "human", "intermediate"]
    for option in TERMINAL_OPTIONS:
        if given[option]:
            command.append(f"{option}={given[option]}")
    return command


def _run(environment: Environment, arguments: list[str]) -> int:
    """Become the environment's Python. Windows cannot, so there this waits for it."""
    # -P keeps a student's own random.py, in the current folder, from shadowing Python's.
    command = [environment.python, "-P", *arguments]
    if os.name != "nt":
        os.execve(environment.python, command, environment.variables())
    # Ctrl-C reaches both processes. This one must wait while the other saves its game.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call(command, env=environment.variables())


def _report(message: str, double_clicked: bool) -> None:
    """Print a failure. A file manager may have given us no terminal: then show it in a box."""
    print(message, file=sys.stderr)
    if double_clicked and not sys.stderr.isatty() and sys.platform == "linux" and has_display():
        installed = [box for box in MESSAGE_BOXES if shutil.which(box[0])]
        if installed:
            box = installed[0]
            subprocess.Popen([*box, message], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
