#!/usr/bin/env python3
"""Set Whose Turn up in a private environment if that is still to do, then run it.

python3 start.py [window arguments]       open the window
python3 start.py test [pytest arguments]  run the tests
python3 start.py lint                     run ruff, mypy and import-linter
python3 start.py bench [NAME ...]         run benchmarks
python3 start.py cli ...                  run whoseturn-cli
python3 start.py bundle                   build a self-contained app into dist/whoseturn
python3 start.py shortcut [--remove]      add the app to your menu, or remove it
"""

# This file keeps to what any Python 3 can read, so that an old one gets a clear answer.
import os
import sys

OLDEST_PYTHON = (3, 11)


def run() -> int:
    """Hand over to the launcher in desktop/launcher, and return its exit status."""
    if tuple(sys.version_info) < OLDEST_PYTHON:
        print(
            "Whose Turn needs Python 3.11 or later, and this is Python",
            sys.version.split()[0] + ". Get a newer one from python.org.",
            file=sys.stderr,
        )
        return 1
    root = os.path.dirname(os.path.realpath(__file__))
    sys.path[:0] = [os.path.join(root, "desktop"), os.path.join(root, "ui")]
    from launcher.commands import main

    return main(sys.argv[1:])


if __name__ == "__main__":
    status = run()
    # A double-click passes no arguments, and its console closes as soon as this ends.
    if status and len(sys.argv) == 1 and sys.stdin and sys.stdin.isatty():
        print("Press Enter to close.", file=sys.stderr)
        sys.stdin.readline()
    sys.exit(status)
