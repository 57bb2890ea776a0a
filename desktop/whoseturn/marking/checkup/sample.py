"""A small project with a bug in it, for a newcomer to mend."""

from pathlib import Path

from whoseturn.files.disk import make_folder, write_bytes
from whoseturn.files.samples import HOLES, PLAYERS, sample

NAME = "Golf sample"


def copy_sample(parent: Path) -> Path:
    """Copy the project into a folder, and return that. An edited copy is left as it is."""
    paths = [*sample("project").glob("*.java"), sample(PLAYERS), sample(HOLES)]
    files = {path.name: path.read_bytes() for path in paths}
    folder, number = parent / NAME, 1
    while folder.exists():
        if all((folder / n).is_file() and (folder / n).read_bytes() == files[n] for n in files):
            return folder
        number += 1
        folder = parent / f"{NAME} {number}"
    make_folder(folder)
    for name, content in files.items():
        write_bytes(folder / name, content)
    return folder
