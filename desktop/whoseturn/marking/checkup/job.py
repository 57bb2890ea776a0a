"""The job that the window gives its worker. The marker is slow to import, so only that does so."""

import gc
from collections.abc import Iterator

from whoseturn.marking.checkup.checkup import Checkup, Dropped, Glance

OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a run's record has many objects, and none is garbage yet


def check_in_worker(request: Dropped, last_contents: object) -> Iterator[Glance | Checkup | str]:
    """Import the marker, and check what was dropped."""
    from whoseturn.marking.checkup.checking import check

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return check(request, last_contents)
