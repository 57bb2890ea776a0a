"""Where the grader mends a copy of a student's source, such as its missing semicolon."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QStackedWidget, QWidget

from whoseturn.errors import SetupError, brief
from whoseturn.marking.results import Finding
from whoseturn.marking.work.marking import Marking
from whoseturn.marking.work.mending import Files, read_copy
from whoseturn.marking.work.standing import Standing
from whoseturn.programs.java.source import read_source
from whoseturn_ui.kit.dialog import Dialog
from whoseturn_ui.kit.messages import confirm
from whoseturn_ui.kit.source_view import SourceView, Syntax
from whoseturn_ui.kit.widgets import label, wide_list
from whoseturn_ui.kit.words import sentence

WHAT_HAPPENS = "The original is kept, and the feedback says what you changed."


class SourceEditor(SourceView):
    """A whole Java file that can be typed into."""

    def __init__(self, name: str, text: str, line: int) -> None:
        """Show the text, with one line lit."""
        super().__init__(f"Source of {name}")
        self.setReadOnly(False)
        self.setAcceptRichText(False)
        self._text, self._syntax = text, Syntax.JAVA
        self._numbers = range(1, text.count("\n") + 2)
        self.lit = [line] if line in self._numbers else []
        self.write()
        self.textChanged.connect(self._follow_typing)

    @property
    def typed(self) -> str:
        """The text as it now is."""
        return self._text

    def write(self) -> None:
        """Write the text afresh, with nothing to undo, and the cursor at the lit line's end."""
        with QSignalBlocker(self):
            super().write()
        self.document().clearUndoRedoStacks()
        self.setTabStopDistance(4 * self._letter_width())
        self.setTextCursor(QTextCursor(self._block(self.lit[0] if self.lit else 1)))
        self.moveCursor(QTextCursor.MoveOperation.EndOfBlock)

    def _follow_typing(self) -> None:
        """Keep the text, and number its lines. Shift+Enter ends a line too."""
        text = self.document().toRawText()
        self._text = text.replace("\u2029", "\n").replace("\u2028", "\n")
        self._numbers = range(1, self.document().blockCount() + 1)
        self.lit = [line for line in self.lit if line in self._numbers]


class MendDialog(Dialog):
    """Opens on the file and the line that a finding points to."""

    def __init__(
        self,
        parent: QWidget,
        marking: Marking,
        standing: Standing,
        finding: Finding,
        mend: Callable[[Files], None],
    ) -> None:
        """Read the source as it was last marked. `mend` is given all the files to mark."""
        self._original = read_copy(marking.folder, standing.attempt)
        self._files = read_copy(marking.folder, marking.register.to_mark(standing.attempt))
        java = [name for name in self._files if ".java" in name.lower()]
        if not java:
            raise SetupError("there is no Java here to mend")
        super().__init__(f"Mend a copy for {brief(standing.name)}", parent)
        self._mend = mend
        self._finding = finding
        self.editors: dict[str, SourceEditor] = {}
        self._stack = QStackedWidget()
        self.names = wide_list("File")
        self.names.addItems(java)
        self.names.setCurrentText(finding.file or next(iter(standing.result.marks.files), ""))
        self.names.currentTextChanged.connect(self._show_file)
        why = label(sentence(brief(finding.message, 200)) if finding.message else "", wrap=True)
        back = self.action("Back to the original", lambda: self._go(self._original))
        cancel = self.action("Cancel", self.reject)
        mark = self.action("&Mark the copy", self._mark, main=True)
        self.lay_out(
            *(self.names, why, self._stack, label(WHAT_HAPPENS, "muted", wrap=True)),
            buttons=[back, None, cancel, mark],
            grow=self._stack,
        )
        why.setVisible(bool(finding.message))
        back.setVisible(bool(standing.change.mended))
        self._show_file(self.names.currentText())
        self.size_to(860, 620)

    def reject(self) -> None:
        """Ask before an edit is thrown away."""
        if self._edited():
            confirm(self, "Discard what you have typed in this copy?", "Discard", super().reject)
        else:
            super().reject()

    def _show_file(self, name: str) -> None:
        """Show a file's editor, which is made when it is first wanted."""
        if name not in self.editors:
            line = self._finding.source_line if name == self._finding.file else None
            self.editors[name] = SourceEditor(name, self._text_of(name), line or 0)
            self._stack.addWidget(self.editors[name])
        self._stack.setCurrentWidget(self.editors[name])
        self.editors[name].setFocus(Qt.FocusReason.OtherFocusReason)

    def _text_of(self, name: str) -> str:
        """Return a file's text as it was before this dialog."""
        return read_source(name, self._files[name]).text

    def _edited(self) -> dict[str, bytes]:
        """Return the files that have been changed here."""
        return {
            name: editor.typed.encode(errors="replace")
            for name, editor in self.editors.items()
            if editor.typed != self._text_of(name)
        }

    def _mark(self) -> None:
        """Have the edited files marked, with the others as they were."""
        edited = self._edited()
        if not edited:
            raise SetupError("nothing has been changed yet")
        self._go(self._files | edited)

    def _go(self, files: Files) -> None:
        """Hand the files on, and close."""
        self._mend(files)
        self.accept()
