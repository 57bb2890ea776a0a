"""Runs the benchmarks named on the command line, or all of them: python3 start.py bench start"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

BENCHMARKS = (
    "start",
    "turn",
    "thinking",
    "endurance",
    "limits",
    "smoothness",
    "animals",
    "reading",
    "simulation",
    "games",
    "bots",
    "java_bots",
    "marking",
    "my_program",
    "intake",
    "checker",
    "strength",
)

if __name__ == "__main__":
    from whoseturn_ui.start.display import has_display

    sys.path.insert(0, str(Path(__file__).parents[2]))
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {min(unknown)}. There are: {', '.join(BENCHMARKS)}")
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["WHOSETURN_HOME"] = home
            benchmark = import_module(f"tests.benchmarks.{name}")
            print(f"\n{name}: {benchmark.__doc__.splitlines()[0]}", flush=True)
            benchmark.main()
