"""The Game menu, which also holds the keys that step through a match."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton

from whoseturn.games.catalog import GAMES
from whoseturn_ui.frame import Frame
from whoseturn_ui.menus.menu import Menu

if TYPE_CHECKING:
    from whoseturn.games.table import Choice
    from whoseturn.player import Player
    from whoseturn_ui.main_window import MainWindow

USUAL_SPEED = 3


class GameMenu(Menu):
    """Starts games and steps through them."""

    def __init__(self, main: MainWindow) -> None:
        """Add the commands."""
        super().__init__("&Game", main)
        session, controller = main.session, main.controller
        self.command("&New game…", self.new_game, "Ctrl+N", name="new_game")
        self.command("Play a&gain", session.play_again, "Ctrl+Shift+N", name="play_again")
        self._restore = self.command(
            "&Restore previous game", session.restore_previous, name="restore_previous"
        )
        self.addSeparator()
        self.command("Next &turn", main.press_next, "Space", "Right", "PgDown")
        self.command("Next &pause\tEnter", controller.next_pause)
        for key in ("Return", "Enter"):
            QShortcut(QKeySequence(key), main, self._press_enter)
        self.command("&Back", controller.back, "Left", "PgUp")
        self.command("To the &start", controller.to_start, "Home")
        self.command("To the &end", controller.to_end, "End")
        self.addSeparator()
        self._add_auto_play()
        self._hint = self.command("&Hint", self._ask_hint, "Ctrl+I", name="hint")
        controller.thinker.hints.returned.connect(self._show_hint)
        controller.bot_missing.connect(self._ask_for_bot)
        self._tools: list[QAction] = []
        self._after_tools = self.addSeparator()
        for number, (game, listing) in enumerate(GAMES.items(), 1):
            switch = partial(session.switch_to, game)
            self.command(listing.title, switch, f"Ctrl+{number}", name=f"show_{game}")

    def _add_auto_play(self) -> None:
        """Add Auto-play, and keep its button and its speed in step with it."""
        auto_play, transport, preferences = (
            self.main.auto_play,
            self.main.transport,
            self.main.preferences,
        )
        self._auto = self.command("&Auto-play", self._switch_auto_play, "Ctrl+R")
        self._auto.setCheckable(True)
        transport.auto_pressed.connect(self._switch_auto_play)
        auto_play.stopped.connect(self._show_auto_play)
        waits = self.option("&Wait at pauses", "wait_at_pauses", True)
        waits.toggled.connect(auto_play.set_waits)
        auto_play.set_waits(waits.isChecked())
        speed = transport.speed
        speed.setValue(max(0, min(speed.maximum(), preferences.get("speed", USUAL_SPEED))))
        auto_play.set_speed(speed.value())
        speed.valueChanged.connect(auto_play.set_speed)
        speed.valueChanged.connect(partial(preferences.set, "speed"))

    def new_game(self) -> None:
        """Open the set-up dialog of the game on show."""
        main = self.main
        dialog = main.playfield.stage.make_dialog(main.session.own_match, main.preferences, main)
        dialog.ready.connect(main.session.start_next)
        dialog.open()

    def show_match(self) -> None:
        """Offer the commands of the game on show."""
        self._restore.setEnabled(self.main.session.has_previous)
        for tool in self._tools:
            self.removeAction(tool)
        self._tools = self.main.playfield.scene.tools
        self.insertActions(self._after_tools, self._tools)
        hint = [self._hint] if self.main.session.match.people else []
        self.main.playfield.banner.offer([*self._tools, *hint])

    def show_frame(self, frame: Frame) -> None:
        """Enable the buttons that can do something now."""
        transport = self.main.transport
        self._hint.setEnabled(bool(frame.legal_moves))
        transport.back.setEnabled(frame.cursor > 0)
        for control in (transport.next_turn, transport.next_pause, transport.auto_play, self._auto):
            control.setEnabled(not frame.winners and not (frame.legal_moves and frame.at_end))

    def _press_enter(self) -> None:
        """Press the button that Tab has reached or, anywhere else, play on to the next pause."""
        focus = self.main.focusWidget()
        has_tabbed = self.main.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if has_tabbed and isinstance(focus, QAbstractButton):
            focus.click()
        else:
            self.main.controller.next_pause()

    def _ask_for_bot(self, seat: int) -> None:
        """Ask for the file of a bot that a save names, or for a stand-in."""
        from whoseturn.games.lineup import stand_in
        from whoseturn_ui.dialogs.stand_in import StandInDialog

        main, match = self.main, self.main.session.match

        def seat_and_play(player: Player) -> None:
            """Go on with this player."""
            stand_in(match, seat, player)
            main.controller.interrupt()
            main.controller.refresh()
            main.controller.next_turn()

        main.auto_play.stop()
        dialog = StandInDialog(match.setup.players[seat], seat, main.preferences, main)
        dialog.chosen.connect(seat_and_play)
        dialog.open()

    def _ask_hint(self) -> None:
        """Ask the expert."""
        self.main.controller.thinker.ask_hint(self.main.session.match)
        self.main.tell("Asking the expert…")

    def _show_hint(self, choice: Choice) -> None:
        """Show the expert's move on the board, and its reason on the banner."""
        scene = self.main.playfield.scene
        scene.show_hint(choice.move)
        written = scene.frame.setup.narrator().written(choice.move)
        self.main.tell(f"Try {written}. “{choice.why}”", "soft")

    def _switch_auto_play(self) -> None:
        """Switch Auto-play on or off."""
        self.main.auto_play.switch(not self.main.auto_play.is_on)
        self._show_auto_play()

    def _show_auto_play(self) -> None:
        """Show whether Auto-play is on."""
        for control in (self._auto, self.main.transport.auto_play):
            control.setChecked(self.main.auto_play.is_on)
