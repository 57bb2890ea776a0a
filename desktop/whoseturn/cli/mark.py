"""The mark command."""

import os
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from whoseturn.cli.mark_input import gradebook_of, inputs_of, read_submissions, register_of
from whoseturn.cli.mark_output import marks_json, note_differences, print_marks
from whoseturn.cli.options import add_force, add_json, add_trust
from whoseturn.cli.streams import note
from whoseturn.cli.terminal import print_json, progress
from whoseturn.errors import FileError, SetupError, UnreadableError, brief, require_whole
from whoseturn.files.replacing import check_replaceable
from whoseturn.marking.handing_back.gradescope import RESULTS, results_in_any_case, write_results
from whoseturn.marking.handing_back.hand_back import Destination, hand_back
from whoseturn.marking.handing_back.outbox import Outbox, refuse_inside
from whoseturn.marking.rubric import RUBRICS
from whoseturn.marking.work.intake import enrol, unpack_all
from whoseturn.marking.work.late_work import OtherAssignmentError
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.mending import laid_over, read_copy
from whoseturn.marking.work.one_student import Task
from whoseturn.marking.work.record import NO_SOURCE
from whoseturn.marking.work.scratch import SECONDS_TO_END, make_scratch, remove_scratch
from whoseturn.marking.work.storage import MARKING_FILE, Register, is_marking, read_register
from whoseturn.marking.work.whole_class import attempts_to_mark, mark_all
from whoseturn.pool import JOBS, usual_jobs
from whoseturn.programs.java.jdk import find_jdk
from whoseturn.submissions.listing import Download


def set_up(parser: ArgumentParser) -> None:
    """Add the command's options."""
    parser.set_defaults(run=run)
    add_json(parser)
    parser.add_argument("exercise", choices=list(RUBRICS))
    parser.add_argument(
        "submissions",
        type=Path,
        metavar="SUBMISSIONS",
        help="a course platform's zip, a folder of students, or one student's project",
    )
    for option, what, purpose in (
        ("--out", "FOLDER", "write feedback and gradebook.csv here, and keep the marking"),
        ("--gradebook", "FILE", "the course's export, to be filled in as gradebook.csv"),
        ("--rubric", "FILE", "your points, settings and costs; the marking keeps them"),
        ("--gradescope", "FILE", "write one student's results for Gradescope"),
    ):
        parser.add_argument(option, type=Path, metavar=what, help=purpose)
    parser.add_argument(
        "--grade-column", default="", metavar="WHICH", help="the column to fill, by title or number"
    )
    parser.add_argument(
        "--out-of", type=float, metavar="N", help="that column's points, if the export does not say"
    )
    for option, purpose in (
        ("--replace-marks", "replace marks that the gradebook has, but never an excusal"),
        ("--one-student", "take all of SUBMISSIONS as one project"),
        ("--again", "mark again even those whose source has not changed"),
        ("--deduct", "take points off even where most of the class differs from the settings"),
        ("--mended", "take SUBMISSIONS as your mended copies of work that --out already has"),
    ):
        parser.add_argument(option, action="store_true", help=purpose)
    parser.add_argument(
        "--jobs", type=int, metavar="N", help="students at once (default: one a core)"
    )
    add_trust(parser)
    add_force(parser)


def run(options: Namespace) -> None:
    """Mark Java programs."""
    if options.gradescope is None:
        _run(options)
        return
    refuse_inside(options.gradescope, inputs_of(options))
    check_replaceable(options.gradescope, RESULTS, inputs_of(options), options.force)
    with results_in_any_case(options.gradescope):
        _run(options)


def _run(options: Namespace) -> None:
    """Read, mark and write. Whatever can be refused is refused before any program is run."""
    jobs = usual_jobs() if options.jobs is None else options.jobs
    require_whole(jobs, JOBS, "the number of jobs")
    register = register_of(options)
    gradebook = gradebook_of(options, register)
    download = read_submissions(options, register, gradebook)
    _check_outputs(options, register, download)
    jdk = find_jdk()
    scratch = make_scratch()
    try:
        take_in = _take_mends if options.mended else _take_in
        marking = take_in(options, register, download, scratch)
        if gradebook:
            marking.learn_names(gradebook.export)
        task = Task(jdk, marking.rubric, marking.folder, scratch, options.trust)
        _mark(marking, task, jobs, again=options.again)
        if options.deduct:
            for difference in marking.standings()[0].to_settle:
                marking.deduct_for(difference)
        if options.json:
            print_json(marks_json(marking, gradebook))
        else:
            print_marks(marking, is_kept=bool(options.out))
        note_differences(marking)
        if options.gradescope:
            key = download.submissions[0].student.key
            (standing,) = (each for each in marking.standings() if each.student.key == key)
            write_results(options.gradescope, marking.with_evidence(standing))
        if options.out:
            to = Destination(options.out, gradebook, inputs_of(options), options.force)
            note("\n".join(["", *hand_back(marking, to).report]))
    except KeyboardInterrupt:
        time.sleep(SECONDS_TO_END)
        if options.out:
            note("\nThe same command goes on from here.", end="")
        raise
    finally:
        remove_scratch(scratch)


def _check_outputs(options: Namespace, register: Register, download: Download) -> None:
    """Refuse what could not be written at the end."""
    if options.gradescope and len(download.submissions) > 1:
        raise SetupError(
            f"--gradescope is for one submission, and this has {len(download.submissions)}. "
            "If it is all one student's, add --one-student."
        )
    if options.out:
        students = register.students + [each.student for each in download.submissions]
        outbox = Outbox(options.out, options.out, students, has_export=bool(options.gradebook))
        outbox.check(inputs_of(options), options.force)


def _take_in(options: Namespace, register: Register, download: Download, scratch: Path) -> Marking:
    """Add the download to the marking in --out, or to one that will not be kept."""
    folder = options.out or scratch / "marking"
    attempts = list(unpack_all(download, scratch))
    _set_aside_other_file(folder)
    try:
        notes = enrol(folder, register, attempts, scratch, options.force)
    except OtherAssignmentError as error:
        advice = "Give it a folder of its own with --out, or add --force if it is the same one"
        raise FileError(f"{error}. Nothing was changed. {advice}.") from error
    for line in download.notes + notes:
        note(line)
    return Marking(folder)


def _take_mends(
    options: Namespace, register: Register, download: Download, scratch: Path
) -> Marking:
    """Have the download's source marked in place of its students' own, which is kept."""
    for each in download.submissions:
        if each.student.key not in register.attempts:
            raise SetupError(
                f'--mended is for work that --out already has, and "{brief(each.student.name)}" is '
                "not in it. Give the copy the name that it has in the download, or the student's."
            )
    marking = Marking(options.out)
    with marking.editing() as kept:
        kept.rubric = register.rubric
    standings = {each.student.key: each for each in marking.standings()}
    for attempt in list(unpack_all(download, scratch)):
        seen = standings[attempt.student.key]
        if attempt.digest not in (seen.attempt.digest, NO_SOURCE) and not attempt.problem:
            files = read_copy(marking.folder, marking.register.to_mark(seen.attempt))
            marking.mend(seen, laid_over(files, read_copy(scratch, attempt)))
            note(f"A mended copy is marked for {seen.full_name}.")
    return marking


def _set_aside_other_file(folder: Path) -> None:
    """Rename a marking that cannot be read, since it may hold a grader's work."""
    path = folder / MARKING_FILE
    if is_marking(folder):
        try:
            read_register(folder)
        except UnreadableError:
            aside = path.rename(path.with_name(f"marking-{os.urandom(3).hex()}.json"))
            note(f"{path} is set aside as {aside.name}.")


def _mark(marking: Marking, task: Task, jobs: int, *, again: bool) -> None:
    """Mark whoever is still to be marked, and show the progress."""
    keys = {
        each.student.key
        for each in marking.standings()
        if again or (task.is_trusted and each.result.marks.needs_trust)
    }
    attempts = attempts_to_mark(marking, keys)
    with progress("students") as advance, closing(mark_all(task, attempts, jobs)) as counts:
        advance(0, len(attempts))
        for done in counts:
            advance(done, len(attempts))
    marking.read()
