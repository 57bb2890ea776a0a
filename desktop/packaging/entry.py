"""The script behind both programs of the bundle. Which one runs depends on the program's name."""

import multiprocessing
import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further
    if sys.argv[1:2] == ["--run-module"]:  # a bot's process, or the one that cleans up after it
        main = import_module(sys.argv[2]).main
    elif Path(sys.executable).stem.endswith("-cli"):
        from whoseturn.cli.main import main
    else:
        from whoseturn_ui.app import main
    sys.exit(main())
