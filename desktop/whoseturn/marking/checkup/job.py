"""The job that the window gives its worker. The marker is slow to import, so only that does so."""

from collections.abc import Iterator

from whoseturn.marking.checkup.checkup import Checkup, Dropped, Glance


def check_in_worker(request: Dropped, last_contents: object) -> Iterator[Glance | Checkup | str]:
    """Import the marker, and check what was dropped."""
    from whoseturn.marking.checkup.checking import check

    return check(request, last_contents)
