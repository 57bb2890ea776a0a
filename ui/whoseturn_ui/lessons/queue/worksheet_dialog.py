"""Asking for a worksheet's seed and length, and where to write it."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from whoseturn.dice import SEEDS
from whoseturn.errors import brief, parse_whole
from whoseturn.lessons.queue.worksheet import QUESTION_COUNTS, USUAL_QUESTIONS, Worksheet, worksheet
from whoseturn_ui.kit.dialog import Dialog, number_field
from whoseturn_ui.kit.file_dialogs import ask_to_save
from whoseturn_ui.kit.messages import confirm
from whoseturn_ui.kit.widgets import label, row
from whoseturn_ui.lessons.queue.worksheet_pdf import export_worksheet, key_path
from whoseturn_ui.play.services import Services

ABOUT = (
    "Two PDF files are written: the questions, and the answer key. There is always a new head, a "
    "middle, a new tail, a tie and a finish. The same seed gives the same questions."
)


class WorksheetDialog(Dialog):
    """Starts from the round's seed."""

    def __init__(self, services: Services, seed: int) -> None:
        """Make the two fields."""
        super().__init__("Worksheet", services.parent)
        self._services = services
        self.seed = QLineEdit(str(seed), maxLength=24)
        self.seed.setAccessibleName("Seed")
        self.questions = number_field("Questions", QUESTION_COUNTS, USUAL_QUESTIONS)
        fields = row(label("Seed"), self.seed, label("Questions"), self.questions, None)
        buttons = [
            None,
            self.action("Cancel", self.reject),
            self.action("Export…", self._ask, main=True),
        ]
        self.lay_out(label(ABOUT, "muted", wrap=True), fields, buttons=[*buttons])
        self.size_to(440)

    def _ask(self) -> None:
        """Ask where to write the sheet."""
        sheet = worksheet(parse_whole(self.seed.text(), SEEDS, "the seed"), self.questions.value())
        services = self._services
        self.accept()
        name = f"queue-worksheet-{sheet.seed}.pdf"
        write = partial(_check_key_and_write, services, sheet)
        ask_to_save(services.parent, services.preferences, "Export worksheet", name, write)


def _check_key_and_write(services: Services, sheet: Worksheet, path: Path) -> None:
    """Write both files. The file dialog has not asked about replacing the key, so ask here."""
    key = key_path(path)

    def write() -> None:
        """Write the files, and say so."""
        export_worksheet(sheet, path)
        services.notices.confirm(f"Exported as {path.name}, with its answers beside it")

    if key.exists():
        question = f"{brief(key.name, 80)} already exists. Do you want to replace it?"
        confirm(services.parent, question, "Replace", write)
    else:
        write()
