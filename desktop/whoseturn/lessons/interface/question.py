"""The course's question: which of five games suits `Player` least?"""

from typing import NamedTuple

from whoseturn.games.catalog import GAMES
from whoseturn.lessons.slides import Part, Question, Slide

INTERFACE = "interface Player { int getMove(); void updateDisplay(); }"
ANSWER = "chess"


class Candidate(NamedTuple):
    """A game, what it is about and, for after the answer, what a move is and its integer."""

    game: str
    about: str
    move: str
    example: str
    integer: str


# In the course's order, A to E.
CANDIDATES = (
    Candidate(
        "high-low", "Find a secret number in the fewest guesses.", "one number", "Guess 50", "50"
    ),
    Candidate(
        "chips", "Take chips from a pile. The last chip wins.", "one number", "Take 7 chips", "7"
    ),
    Candidate(
        "chess",
        "Two armies meet on a board of 64 squares.",
        "two squares, and maybe a piece",
        "e2 to e4",
        "1804",
    ),
    Candidate(
        "tic-tac-toe",
        "Get three in a row on a grid of 9 squares.",
        "one square",
        "The centre",
        "3 × 1 + 1 = 4",
    ),
    Candidate(
        "battleships",
        "Sink a fleet hidden on a grid of 100 squares.",
        "one square",
        "Fire at B7",
        "10 × 1 + 6 = 16",
    ),
)


class WhichGame(Part[tuple[str, ...]]):
    """A slide shows the games whose moves have been explained. At the question, none has."""

    title = "The question"

    def make_slides(self) -> list[Slide[tuple[str, ...]]]:
        """Ask, answer, and give the reasons."""
        games = tuple(each.game for each in CANDIDATES)
        question = Question(tuple(GAMES[game].title for game in games), games.index(ANSWER))
        return [
            Slide(
                "In which game is it least suitable for the competitors to be Players?",
                (),
                question,
            ),
            Slide(
                "The answer is C, chess. getMove() returns one int, and a move is several things.",
                (ANSWER,),
            ),
            Slide("A guess and a count of chips are one number by nature.", (ANSWER, *games[:2])),
            Slide(
                "A square of a grid takes a little arithmetic, but it is still one choice.", games
            ),
            Slide(
                "Chess fits only by a code that the interface says nothing about. A better "
                "interface for chess would return a Move object.",
                games,
            ),
        ]
