"""The commented bot that a student starts from."""

from pathlib import Path

from whoseturn.files.disk import write_text

STARTER = '''\
"""My bot for Whose Turn. Save this file, and the next game uses what you saved."""

from whoseturn import Player


class MyBot(Player):
    """A bot's file holds exactly one subclass of Player. It is made afresh for each game."""

    def get_move(self) -> int:
        """Return one of the legal moves, within a second."""
        moves = self.seat.legal_moves  # integers, in ascending order
        view = self.seat.view  # all that you may know: view.me, view.moves, and in...
        #   High-Low      view.low, view.high                a move is the guess
        #   Chips         view.pile                          a move is the chips to take
        #   Tic-Tac-Toe   view.board: 9 of "X", "O" or ""    a move is 3 * row + column
        #   Battleships   view.hits, view.misses, view.sunk  a move is 10 * row + column
        #   Chess         view.fen                           from + 64 * to + 4096 * promotion

        if view.game == "tic-tac-toe" and 4 in moves:
            self.seat.say("I like the centre.")  # say() reaches the log; print() goes nowhere
            return 4

        # This generator is seeded for you, so the same seed plays the same game.
        return self.seat.random.choice(moves)

    def update_display(self) -> None:
        """Say how the game stands, after your move."""
        self.seat.say(self.seat.status)
'''


def write_starter(path: Path) -> None:
    """Write the starter."""
    write_text(path, STARTER)
