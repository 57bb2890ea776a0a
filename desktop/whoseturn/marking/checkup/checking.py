"""What a worker does after each save. It lives on between saves, and so keeps its compiler warm."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from whoseturn.errors import UnreadableError, WhoseTurnError
from whoseturn.marking.checkup.checklist import checklist_of
from whoseturn.marking.checkup.checkup import Checkup, Dropped, Glance
from whoseturn.marking.checkup.project import RUBRIC_FILE, Project, is_project, read_project
from whoseturn.marking.checkup.saved_output import check_output, files_of_output
from whoseturn.marking.rubric import RUBRICS, read_rubric
from whoseturn.marking.sources import sources_in
from whoseturn.marking.student import Marker
from whoseturn.programs.java.compiler import Compiler
from whoseturn.programs.java.jdk import Jdk, find_jdk
from whoseturn.programs.leftovers import temporary_folder

SUBJECTS = {"golf": "Golf", "race": "Red Light, Green Light"}
NEITHER = "this does not look like golf or Red Light, Green Light yet, so it is checked as golf"


def check(request: Dropped, last_contents: object) -> Iterator[Glance | Checkup | str]:
    """Look at the files and, unless they are as they last were, check them, or say why not."""
    try:
        if not any(path.exists() for path in request.paths):
            yield f"{request.paths[0]} is no longer there"
        elif is_project(request.paths):
            project = read_project(request.paths)
            yield Glance(project.watched, project.files)
            if project.files != last_contents:
                yield _check_project(project, request.is_trusted)
        else:
            files = [path for path in files_of_output(request.paths) if path.exists()]
            stamps = [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files]
            yield Glance([*files, request.paths[0].parent], stamps)
            if stamps != last_contents:
                yield check_output(request.paths, request.usual_round)
    except OSError as error:
        yield f"{error.filename or 'a file'} cannot be used: {error.strerror}"
    except WhoseTurnError as error:  # if it were raised, the window would end this worker
        yield str(error)


def _check_project(project: Project, is_trusted: bool) -> Checkup:
    """Mark a copy of the files, so that a save in the meantime cannot move the lines."""
    jdk = find_jdk()
    exercise = project.exercise or "golf"
    rubric, subject = RUBRICS[exercise], SUBJECTS[exercise]
    warning = "" if project.exercise or not project.files else NEITHER
    with TemporaryDirectory(dir=temporary_folder()) as name:
        folder = Path(name)
        project.copy_to(folder)
        sources = {source.name: source.text for source in sources_in(folder)}
        if project.rubric_name:
            try:
                rubric = read_rubric(exercise, folder / project.rubric_name)
                subject += f", by your teacher's {RUBRIC_FILE}"
            except UnreadableError as error:
                warning = f"{project.rubric_name} was not used: {error.cause}"
        marker = Marker(jdk, rubric, compiler=_compiler(jdk))
        marks = marker.mark(folder, is_trusted=is_trusted, shows=True)
    used = {name: sources[name] for name in marks.files} or sources
    return Checkup(subject, checklist_of(marks, rubric), marks, used, project.folder, warning)


@cache
def _compiler(jdk: Jdk) -> Compiler:
    """Return this worker's compiler. It ends when the worker does."""
    return Compiler(jdk)
