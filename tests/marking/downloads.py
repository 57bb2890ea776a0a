"""Made-up downloads and markings."""

import io
import shutil
import zipfile
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import ROOT
from whoseturn.marking.points import marks_of
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.verdict import Reason, failed
from whoseturn.marking.work.intake import enrol, unpack_all
from whoseturn.marking.work.late_work import read_for
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.record import Result
from whoseturn.marking.work.storage import Register, is_marking, read_register, write_result
from whoseturn.submissions.listing import read_download
from whoseturn.submissions.unpacking import files_of, unpack
from whoseturn.version import __version__

GOLF = Path(__file__).with_name("Golf.java").read_text(encoding="utf-8")
WRONG_ORDER = GOLF.replace("other.toGo >= player.toGo", "other.toGo <= player.toGo")
BROKEN = GOLF.replace("next.strokes++;", "next.strokes++")
RACE = (Path(__file__).with_name("programs") / "plain_race" / "RedLight.java").read_text("utf-8")
# The class that tests/saves/marking-version-1 was marked from.
CLASS = {
    "diazcleo_13_903_Golf.java": WRONG_ORDER,
    "ngeve_15_905_report.pdf": "%PDF",
    "okaforben_LATE_12_902_Golf-1.java": GOLF,
    "parkada_11_901_Golf.java": GOLF,
    "raodev_14_904_Golf.java": BROKEN,
}
EXPORT = (
    "Student,ID,Section,Golf (901)\n    Points Possible,,,100.00\n"
    '"Park, Ada",11,1,\n"Diaz, Cleo",13,1,\n"Rao, Dev",14,1,\n"Ng, Eve",15,1,\n"Wu, Fay",16,1,\n'
)


def saved_marking(folder):
    """Copy the sample of a marked class, in which Cleo has a changed mark and a remark."""
    return Path(shutil.copytree(ROOT / "tests" / "saves" / "marking-version-1", folder))


def take_in(folder, files, force=False):
    """Add a download to a marking, or make one, without running any program."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        new = Register(folder.name, RUBRICS["golf"])
        register = read_register(folder) if is_marking(folder) else new
        download = read_for(register, as_zip(scratch / "in.zip", files), None, False)
        enrol(folder, register, list(unpack_all(download, scratch)), scratch, force)
    return Marking(folder)


def found(folder, faults):
    """Make a marking from made-up findings: each student's reasons, by criterion."""
    names = {f"{name}_{11 + n}_{901 + n}_Golf.java": name for n, name in enumerate(faults)}
    marking = take_in(folder, {entry: f"// {name}" for entry, name in names.items()})
    for attempt in marking.register.attempts.values():
        verdicts = defaultdict(tuple, faults[attempt.student.name])
        marks = marks_of(marking.rubric, verdicts, None)
        result = Result(marks, attempt.digest, __version__, assignment=marking.rubric.assignment)
        write_result(folder, attempt.student, result)
    return Marking(folder)


def fault(kind, message="this is wrong", **more):
    return {kind.criterion: failed(kind, Reason(message, **more))}


def zipped(files):
    """Pack names and contents into a zip's bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def as_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def as_folder(folder, files):
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir()
        else:
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def unpacked(path, scratch):
    """Unpack everybody, and return each one's files by their name and id."""
    download = read_download(path)
    students = {}
    for number, submission in enumerate(download.submissions):
        folder = scratch / f"student-{number}"
        with files_of(download.path) as entries:
            unpack(entries, submission, folder)
        files = {name: content.decode() for name, content in files_in(folder).items()}
        students[submission.student.name, submission.student.id] = files
    return students
