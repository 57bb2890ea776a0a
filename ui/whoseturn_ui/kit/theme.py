"""One palette, light and dark, and the zoom that scales everything."""

import gc
import re
from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

import whoseturn_resources

GAP = 8
"""The one spacing, in pixels at a zoom of 1."""
TEXT_SIZE = 13
WHITE = "#ffffff"
NIGHT = "#18202e"
GOLD = "#ffd45e"

# White initials have a contrast of 4.5 : 1 or better on each. The first eight are in the order of
# the runners' colours: red, blue, purple, orange, green, pink, brown and grey.
PLAYER_COLOURS = (
    *("#c9362d", "#1f66cc", "#8044c9", "#b45500", "#0b7d4f"),
    *("#bd2a7e", "#7a5230", "#52648a", "#5c6f0e", "#00739f"),
)


class Theme(NamedTuple):
    """The colours of one scheme."""

    window: str
    panel: str
    ink: str
    muted: str
    line: str
    edge: str
    accent: str
    on_accent: str
    soft: str
    pause: str
    victory: str
    good: str
    bad: str
    sky: str
    horizon: str
    hills: str
    trees: str
    rough: str
    fairway: str
    mown: str
    green: str
    sand: str
    sea: str
    light_square: str
    dark_square: str


LIGHT = Theme(
    window="#eef1f6", panel="#ffffff", ink="#18202e", muted="#525e73", line="#dce1ea",
    edge="#aab4c5", accent="#1d5fc2", on_accent="#ffffff", soft="#e0ebfc", pause="#fff0c2",
    victory="#d7f3de", good="#17692f", bad="#b0251c",
    sky="#a9d8f7", horizon="#e9f6fd", hills="#b4dcaa", trees="#5fa86c", rough="#8cc97d",
    fairway="#aede95", mown="#a3d88a", green="#ccefb0", sand="#f3e3b3",
    sea="#cfe8f8", light_square="#f1e6d0", dark_square="#b8946b",
)  # fmt: skip
DARK = Theme(
    window="#12161e", panel="#1d232f", ink="#edf1f8", muted="#a9b4c7", line="#2e3747",
    edge="#566279", accent="#7fb2ff", on_accent="#0d1a2e", soft="#263a59", pause="#4a3c14",
    victory="#1b4229", good="#7fdc9b", bad="#ff9b92",
    sky="#141f3d", horizon="#33466f", hills="#254a45", trees="#16382f", rough="#1f4631",
    fairway="#2b5e3e", mown="#285839", green="#39764c", sand="#7d7250",
    sea="#1b3a57", light_square="#c3bba9", dark_square="#85705a",
)  # fmt: skip


class Look(NamedTuple):
    """How the window looks now."""

    theme: Theme = LIGHT
    zoom: float = 1.0
    magnification: float = 1.0  # the part of the zoom that the user chose, rather than the size


_look = Look()


def look() -> Look:
    """Return the look that was last applied. Like Qt's palette, it is the whole application's."""
    return _look


def scaled(pixels: float) -> int:
    """Multiply a length by the zoom."""
    return round(pixels * _look.zoom)


def player_colour(seat: int) -> str:
    """Return the colour that a seat keeps in the picture, the list and the tables."""
    return PLAYER_COLOURS[seat % len(PLAYER_COLOURS)]


def apply(new: Look) -> None:
    """Give the application a look, unless it has that one already."""
    global _look
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if new == _look and application.styleSheet():
        return
    _look = new
    gc.disable()  # Qt crashes if Python frees an unused widget while it is restyling them all
    try:
        _restyle(application, new)
    finally:
        gc.enable()


def _restyle(application: QApplication, new: Look) -> None:
    """Set the palette, the font and the style sheet."""
    application.setStyleSheet("")  # Qt replaces a style sheet far more slowly than it sets a first
    application.setPalette(_palette(new.theme))
    font = QFont(application.font())
    font.setPixelSize(scaled(TEXT_SIZE))
    application.setFont(font)
    sheet = Template(whoseturn_resources.read("style.qss")).substitute(new.theme._asdict())
    sheet = re.sub(r"(\d+)px", lambda length: f"{scaled(int(length[1]))}px", sheet)
    application.setStyleSheet(f"QWidget {{ font-size: {font.pixelSize()}px; }}\n{sheet}")


def _palette(theme: Theme) -> QPalette:
    """Colour whatever the style sheet leaves to Qt."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*texts, role.ToolTipText), theme.ink),
        ((role.Base, role.ToolTipBase), theme.panel),
        ((role.AlternateBase,), theme.window),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.edge))
    return palette
