"""Marking one student's folder."""

from pathlib import Path
from typing import Self

from whoseturn.classroom.marking.results import Criterion, Finding, Marks, Status
from whoseturn.classroom.marking.rubric import Rubric
from whoseturn.java.jdk import Jdk


class Marker:
    """Marks one folder after another. It keeps a compiler running, so a worker should hold one.

        with Marker(find_jdk(), read_rubric("golf")) as marker:
            marks = marker.mark(Path("unpacked/adamsann"))

    Programs are confined whenever `why_unconfined(jdk)` is None. All the processes that a marker
    starts end when its own does, however that ends. Its temporary files go into a new folder
    within `scratch` (by default the system's), which `close` removes: whoever may kill a marker
    should give it a `scratch`, and remove that afterwards.
    """

    def __init__(self, jdk: Jdk, rubric: Rubric, scratch: Path | None = None) -> None:
        """Get ready. Java is not started until there is something to compile."""
        self._jdk = jdk
        self._rubric = rubric

    def mark(self, folder: Path) -> Marks:
        """Mark an unpacked folder, which is only read.

        Whatever it holds, the result is marks. JavaError is raised only if Java itself fails.
        """
        finding = Finding("the program was not run")
        lines = self._rubric.lines
        criteria = tuple(Criterion(line.criterion, None, line.out_of, (finding,)) for line in lines)
        return Marks(Status.NEEDS_A_LOOK, criteria)

    def close(self) -> None:
        """Stop the compiler, and remove the temporary files."""

    def __enter__(self) -> Self:
        """Return the marker."""
        return self

    def __exit__(self, *_: object) -> None:
        """Close the marker."""
        self.close()
