"""The referee: it asks the players, checks and records their moves, and keeps a cursor."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Self

from whoseturn.dice import SEEDS, Dice, new_seed
from whoseturn.errors import ForfeitError, IllegalMoveError, SetupError, require_whole
from whoseturn.game import EVERYONE, NOBODY, Game, Setup, Turn
from whoseturn.player import Person, Player, Seat

# Going back replays from the nearest kept copy of the game, so at most this many moves.
MOVES_BETWEEN_COPIES = 64


class Forfeit(NamedTuple):
    """A program's loss by an illegal move, an exception or a missed deadline."""

    seat: int
    reason: str


def derive_seed(*parts: object) -> int:
    """Mix the parts into a new seed, the same on every machine, that gives none of them away."""
    return Random(repr(parts)).getrandbits(63)  # a text seed goes through SHA-512


class Match:
    """A setup, its players, the moves so far, and a cursor that says how many are shown."""

    def __init__(self, setup: Setup, seed: int, players: Sequence[Player] = ()) -> None:
        """Seat the players. A match without any can only replay what is recorded in it."""
        self.setup = setup
        self.seed = require_whole(seed, SEEDS, "the seed")
        self.game: Game[Any, Any] = setup.start()
        self.turns: list[Turn] = []
        self.said: list[str] = []
        self.forfeit: Forfeit | None = None
        self.cursor = 0
        self.earlier_winners: list[tuple[int, ...]] = []  # of the run of games that led to this one
        self._copies = [self.game.copy()]
        self._luck: list[int] = []
        self.players: list[Player] = []
        if players:
            self.seat_players(players)

    @classmethod
    def rolled(cls, setup: Setup, seed: int | None = None) -> Self:
        """Roll a whole game of chance and rewind it, so that going back never rolls again."""
        match = cls(setup, new_seed() if seed is None else seed)
        match.seat_players(match.game.own_players(Dice(match.seed)))
        match.play_out()
        match.players = []
        match.seek(0)
        return match

    def seat_players(self, players: Sequence[Player]) -> None:
        """Give each player a fresh seat."""
        if len(players) != len(self.setup.players):
            raise SetupError(f"{len(self.setup.players)} seats cannot take {len(players)} players")
        self.players = list(players)
        self._luck = [derive_seed(self.seed, seat) for seat in range(len(players))]
        for player in players:
            player.seat = Seat()

    @property
    def moves(self) -> list[int]:
        """Every recorded move, whether or not the cursor has reached it."""
        return [turn.move for turn in self.turns]

    @property
    def last_turn(self) -> Turn | None:
        """The turn that led to the position shown."""
        return self.turns[self.cursor - 1] if self.cursor else None

    @property
    def at_end(self) -> bool:
        """Whether every recorded move is shown, so that the next one must be asked for."""
        return self.cursor == len(self.turns)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won at the cursor: none while the game goes on."""
        if self.forfeit and self.at_end:
            return tuple(s for s in range(len(self.setup.players)) if s != self.forfeit.seat)
        return self.game.winners

    @property
    def is_over(self) -> bool:
        """Whether the game has ended at the cursor."""
        return bool(self.winners)

    @property
    def kinds(self) -> tuple[str, ...]:
        """What fills each seat. A game of chance has no players once it is rolled."""
        return tuple(player.kind for player in self.players)

    @property
    def run(self) -> list[tuple[int, ...]]:
        """The winners of each finished game in this run of games, this one included."""
        return [*self.earlier_winners, *[self.winners] * self.is_over]

    @property
    def people(self) -> list[int]:
        """The seats that people fill."""
        return [seat for seat, player in enumerate(self.players) if isinstance(player, Person)]

    @property
    def person_to_move(self) -> bool:
        """Whether it is a person's turn."""
        return not self.is_over and self.game.turn in self.people

    @property
    def audience(self) -> int:
        """The viewer whose secrets may be shown to all who share the screen."""
        people = self.people
        if self.is_over or not people:
            return EVERYONE
        return people[0] if len(people) == 1 else NOBODY

    def step(self) -> None:
        """Show one more move: a recorded one if there is one, or else a new one."""
        if self.cursor < len(self.turns):
            self.game.play(self.turns[self.cursor].move)
            self.cursor += 1
        elif not (self.forfeit or self.game.winners):
            self._ask()

    def play_out(self) -> None:
        """Step to the end of the game."""
        self.seek(len(self.turns))
        while not (self.forfeit or self.game.winners):
            self._ask()

    def seek(self, cursor: int) -> None:
        """Show the position after this many of the recorded moves."""
        cursor = max(0, min(cursor, len(self.turns)))
        nearest = cursor // MOVES_BETWEEN_COPIES
        if not nearest * MOVES_BETWEEN_COPIES <= self.cursor <= cursor:
            self.game = self._copies[nearest].copy()
            self.cursor = nearest * MOVES_BETWEEN_COPIES
        while self.cursor < cursor:
            self.step()

    def offer(self, move: int) -> None:
        """Play a person's move. After Back, a different move starts a new line from there."""
        person = self.players[self.game.turn] if self.person_to_move else None
        if not isinstance(person, Person):
            raise IllegalMoveError("the game is over" if self.is_over else "it is not your turn")
        self.game.check(move)
        if not self.at_end and self.turns[self.cursor].move != move:
            self._forget_future()
        person.choice = move
        self.step()

    def record(self, move: int, said: str = "") -> None:
        """Check a move and add it to the end of the list."""
        if self.cursor != len(self.turns):
            self.seek(len(self.turns))
        self.turns.append(self.game.play(move))
        self.said.append(said)
        self.cursor += 1
        if self.cursor % MOVES_BETWEEN_COPIES == 0:
            self._copies.append(self.game.copy())

    def _forget_future(self) -> None:
        """Drop all that was recorded beyond the cursor."""
        del self.turns[self.cursor :], self.said[self.cursor :]
        del self._copies[self.cursor // MOVES_BETWEEN_COPIES + 1 :]
        self.forfeit = None

    def _ask(self) -> None:
        """Take one turn: get the player's move, record it, and let the player report."""
        game, number = self.game, self.game.turn
        player = self.players[number]
        seat = player.seat
        seat.begin_turn(game.view(number), game.legal_moves, self._luck[number] + self.cursor)
        move = None
        try:
            move = player.get_move()
            self.record(move)
            seat.view, seat.status = game.view(number), game.status(number)
            player.update_display()
            self.said[-1] = seat.said
        except IllegalMoveError as error:
            self.forfeit = Forfeit(
                number, f"illegal move {move!r:.40}: {error}{player.whereabouts}"
            )
        except ForfeitError as error:
            self.forfeit = Forfeit(number, str(error))
        except Exception as error:  # a player's own mistake ends its game, not the app
            self.forfeit = Forfeit(number, f"{type(error).__name__}: {error}")
