"""A small project with a bug in it, for a newcomer to mend."""

from pathlib import Path

from whoseturn.files.disk import make_folder, write_bytes
from whoseturn.files.samples import HOLES, PLAYERS, sample

NAME = "Golf sample"


def copy_sample(parent: Path) -> Path:
    """Copy the project into a new folder, and return that. An earlier copy is left as it is."""
    folder, number = parent / NAME, 1
    while folder.exists():
        number += 1
        folder = parent / f"{NAME} {number}"
    make_folder(folder)
    for path in [*sample("project").glob("*.java"), sample(PLAYERS), sample(HOLES)]:
        write_bytes(folder / path.name, path.read_bytes())
    return folder
