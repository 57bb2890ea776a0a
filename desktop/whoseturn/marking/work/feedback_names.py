"""The name under which a course platform takes a student's feedback back, in a zip."""

from whoseturn.marking.work.languages import LANGUAGES
from whoseturn.submissions.platforms import Platform, label_of
from whoseturn.submissions.submission import Submission

WHERE_TO_UPLOAD = {
    Platform.CANVAS: "Re-Upload Submissions",
    Platform.MOODLE: "Upload multiple feedback files in a zip",
    Platform.BRIGHTSPACE: "Add Feedback Files",
}
FEEDBACK = "feedback.txt"
# Canvas shows feedback under the name of the student's own file, so it must open as that kind.
OPEN_AS_TEXT = (".java", ".txt", *LANGUAGES)


def feedback_name(submission: Submission) -> str:
    """Make the name from those in the download, or return "" if there is none to make it from."""
    student = submission.student
    labels = {
        part: label
        for source in submission.files
        for part in source.replace("\\", "/").split("/")
        if (label := label_of(part))
        and (label.platform, label.id) == (student.platform, student.id)
    }
    if student.platform is Platform.CANVAS:
        texts = [name for name in labels if name.lower().endswith(OPEN_AS_TEXT)]
        zips = [name for name in labels if name.lower().endswith(".zip")]
        return max(texts or zips, key=lambda name: labels[name].upload, default="")
    for name, label in labels.items():
        if label.file and name.endswith(label.file):
            return name.removesuffix(label.file) + FEEDBACK
        return f"{name.removesuffix('.zip')}/{FEEDBACK}"
    return ""
