"""The fields of a rubric: the assignment's settings, the points, and what each fault costs."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from whoseturn.errors import parse_whole
from whoseturn.games.race.rules import FINISH_LINES
from whoseturn.marking.assignment import LONGEST_TEXT, SETTINGS, SHOT_ENDS, Setting
from whoseturn.marking.rubric import RUBRICS, Rubric
from whoseturn.marking.work.marking import parse_points
from whoseturn_ui.classroom.marking.fields import number_field, text_field
from whoseturn_ui.kit.theme import GAP
from whoseturn_ui.kit.widgets import Part, holder, label, row


class RubricForm(QObject):
    """Two panels of fields for one exercise, which the editor lays out."""

    edited = Signal()

    def __init__(self, exercise: str, parent: QObject) -> None:
        """Make the fields. `show_rubric` fills them."""
        super().__init__(parent)
        usual = self._usual = RUBRICS[exercise]
        self._assignment = usual.assignment  # for the other exercise's settings, which stay
        self.points = {name: number_field(f"Points for {name}") for name, _, _ in usual.lines}
        self.costs = {kind: number_field(f"Cost of: {kind.title}") for kind in usual.kinds}
        self.settings: dict[str, list[QLineEdit]] = {}
        self._titles = {name: label(style="prompt", wrap=True) for name in self.points}
        self.settings_panel = self._settings_panel()
        self.points_panel = self._points_panel()
        for panel in (self.settings_panel, self.points_panel):
            for field in panel.findChildren(QLineEdit):
                field.textEdited.connect(self.edited)

    def show_rubric(self, rubric: Rubric) -> None:
        """Fill every field. A cost that is the usual one is left empty."""
        self._assignment = rubric.assignment
        for name, field in self.points.items():
            field.setText(f"{rubric.points_of(name):g}")
        for kind, field in self.costs.items():
            field.setText(f"{rubric.cost_of(kind):g}" if kind.key in dict(rubric.costs) else "")
        for name, fields in self.settings.items():
            value = getattr(rubric.assignment, name)
            for field, part in zip(fields, value if len(fields) > 1 else [value], strict=True):
                field.setText(str(part))

    def show_what_follows(self, rubric: Rubric) -> None:
        """Show the titles and the usual costs, which follow from the settings and the points."""
        for name, title in self._titles.items():
            title.setText(rubric.title_of(name))
        for kind, field in self.costs.items():
            field.setPlaceholderText(f"{rubric.usual_cost(kind):g}")

    def rubric(self) -> Rubric:
        """Read the fields. What cannot be meant is refused, as it is in a rubric file."""
        points = {name: parse_points(field.text()) or 0 for name, field in self.points.items()}
        costs = {kind.key: parse_points(field.text()) for kind, field in self.costs.items()}
        rubric = self._usual._replace(assignment=self._assignment).with_points(points)
        rubric = rubric.with_settings({name: self._setting(name) for name in self.settings})
        return rubric.with_costs({key: cost for key, cost in costs.items() if cost is not None})

    def _setting(self, name: str) -> Setting:
        """Read one setting."""
        texts = [field.text() for field in self.settings[name]]
        if name == "shots":
            return tuple(parse_whole(text, SHOT_ENDS, "each end of shots") for text in texts)
        return parse_whole(texts[0], FINISH_LINES, name) if name == "finish" else texts[0].strip()

    def _settings_panel(self) -> QWidget:
        """Make a row a setting."""
        grid = _grid()
        own = [name for name, about in SETTINGS.items() if about.exercise == self._usual.exercise]
        for number, name in enumerate(own):
            title = SETTINGS[name].title
            parts: list[Part]
            if name == "shots":
                fields = [number_field("Shortest shot"), number_field("Longest shot")]
                parts = [fields[0], label("to"), fields[1], label("yards"), None]
            elif name == "finish":
                fields = [number_field(title)]
                parts = [fields[0], label("steps, in the regular game"), None]
            else:
                fields = [text_field(title, LONGEST_TEXT)]
                parts = [*fields]
            self.settings[name] = fields
            grid.addWidget(label(title), number, 0)
            grid.addLayout(row(*parts), number, 1)
        grid.setColumnStretch(1, 1)
        return holder(grid)

    def _points_panel(self) -> QWidget:
        """Make a row a criterion, with its kinds of fault below it, and then the other kinds."""
        grid = _grid()
        for name in (*self.points, ""):
            top = grid.rowCount()
            grid.setRowMinimumHeight(top, GAP if top > 1 else 0)
            grid.addWidget(self._titles.get(name) or label("Off the total", "prompt"), top + 1, 0)
            if name:
                grid.addWidget(self.points[name], top + 1, 1)
                grid.addWidget(label("points", "prompt"), top + 1, 2)
            for kind, field in self.costs.items():
                if kind.criterion == name:
                    number = grid.rowCount()
                    field.setToolTip(f"Its name in a rubric file's [costs] is {kind.key}.")
                    grid.addWidget(label(kind.title, "kind", wrap=True), number, 0)
                    grid.addWidget(field, number, 1)
                    grid.addWidget(label("off", "muted"), number, 2)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        return holder(grid)


def _grid() -> QGridLayout:
    """Make a grid whose rows stand close together."""
    grid = QGridLayout()
    grid.setContentsMargins(GAP // 2, 0, GAP // 2, GAP // 2)
    grid.setHorizontalSpacing(GAP)
    grid.setVerticalSpacing(GAP // 2)
    return grid
