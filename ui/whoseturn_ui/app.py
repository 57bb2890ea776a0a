"""The entry point of the window."""

import gc
import sys
from collections.abc import Sequence

from whoseturn_ui.start.obstacle import obstacle
from whoseturn_ui.start.options import parse


def main(arguments: Sequence[str] | None = None) -> int:
    """Open the window, and return the exit status once it has closed."""
    options = parse(sys.argv[1:] if arguments is None else arguments)
    if problem := obstacle():
        print(problem, file=sys.stderr)
        return 1
    gc.disable()  # what a start makes is kept, so looking for garbage in it would only take time
    from whoseturn_ui.start.application import open_window  # Qt, now that it is known to work

    application, _window = open_window(options)
    gc.enable()
    return application.exec()
