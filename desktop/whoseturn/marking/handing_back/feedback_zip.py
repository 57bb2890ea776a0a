"""All the feedback as one zip, in the names that the course platform knows."""

from collections.abc import Mapping, Sequence

from whoseturn.marking.work.feedback_names import FEEDBACK
from whoseturn.marking.work.mending import zipped
from whoseturn.marking.work.standing import Standing
from whoseturn.submissions.submission import Student


def feedback_zip(standings: Sequence[Standing], feedback: Mapping[Student, bytes]) -> bytes | None:
    """Pack the feedback of all whose marks are decided. Return None if no platform takes it."""
    if not any(each.attempt.feedback_name for each in standings):
        return None
    files = {}
    for each in standings:
        if (name := each.attempt.feedback_name) and each.final_points is not None:
            is_zip = name.lower().endswith(".zip")
            text = feedback[each.student]
            files[name] = zipped({FEEDBACK: text}) if is_zip else text
    return zipped(files)  # even if it is empty, so that no older one is left to be uploaded
