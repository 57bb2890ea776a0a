"""Getting a program to play a round: by trying answers and files, and keeping those that work."""

import re
from collections.abc import Iterator, Mapping
from itertools import permutations
from pathlib import PurePosixPath
from typing import NamedTuple

from whoseturn.marking.answers import answers_in
from whoseturn.marking.assignment import Assignment
from whoseturn.marking.golf.rounds import Round
from whoseturn.marking.program import Program
from whoseturn.programs.java.probes import place_of
from whoseturn.programs.java.record import Act, Site
from whoseturn.programs.java.runner import Ending, InputFile, Job, Outcome
from whoseturn.programs.java.tree import find_in

# An answer that holds one of these gets the round's own number.
PLAYERS, HOLES = "{players}", "{holes}"
NUMBERS_AT_FIRST = ("1", "2", HOLES, PLAYERS, "3", "4")
NUMBERS_LATER = ("1", "2", "3", "4", "0", "5")
MOST_VISITS = 4  # to one menu, such as to load, play, see the scores and quit
MOST_PROMPTS = 8
LINE_READS = ("java.util.Scanner#nextLine(", "java.io.BufferedReader#readLine(")
CLOSED_KEYBOARD = ("NoSuchElementException", "Stream closed")
HOLE_LINES = tuple(
    separator.join(fields)
    for separator in (",", ", ", " ", "\t", ";", "\n")
    for fields in (("{par}", "{yards}"), ("{yards}", "{par}"))
)


class Way(NamedTuple):
    """All that a program must be given, besides the round."""

    assignment: Assignment  # with the files' names and layout as the program wants them
    arguments: tuple[str, ...] = ()
    answers: Mapping[Site, tuple[str, ...]] = {}
    left_to_chance: frozenset[Site] = frozenset()  # draws that are no shots
    keeps_keyboard_open: bool = False
    draws_each_shot: bool = True  # if not, only every step shows where one turn ends


class Attempt(NamedTuple):
    """A round as a program played it in one way."""

    round: Round
    way: Way
    job: Job
    outcome: Outcome

    @property
    def draws(self) -> int:
        """How often it drew, up to the number of shots that the round takes."""
        return min(len(self.outcome.acts(Act.DRAW)), len(self.round.shots))

    @property
    def is_played_out(self) -> bool:
        """Whether the program ended, having drawn about as often as the round takes."""
        return self.outcome.has_ended and self.draws >= 0.97 * len(self.round.shots) - 1

    @property
    def prompts(self) -> list[Site]:
        """Where it read the keyboard, the last first."""
        return list(dict.fromkeys(wait.site for wait in reversed(self.outcome.acts(Act.WAIT))))

    def goes_farther_than(self, other: "Attempt") -> bool:
        """Compare two attempts. Playing on for ever only beats not playing, or being held up."""
        endings = {self.outcome.ending, other.outcome.ending}
        is_short = min(self.draws, other.draws) < len(self.round.shots)
        is_held_up = is_short and Ending.ASKING in endings

        def progress(attempt: Attempt) -> tuple[int, ...]:
            """Rank an attempt."""
            outcome = attempt.outcome
            is_endless = outcome.ending in (Ending.DRAWS, Ending.OUTPUT) and not is_held_up
            draws = min(attempt.draws, 1) if is_endless else attempt.draws
            return len(outcome.opened), draws, draws > 0 and outcome.has_ended, len(attempt.prompts)

        return progress(self) > progress(other)


class Starter:
    """Has one program play rounds. What it finds out in one round, it keeps for the next."""

    def __init__(self, program: Program, main: str) -> None:
        """Begin with the assignment's own files, and Enter at every prompt."""
        self.way = Way(program.assignment)
        self._program = program
        self.closing: Attempt | None = None  # that crashed, since it had closed the keyboard
        self._main = main
        self._tried_prompts: set[Site] = set()
        self._has_tried_files = False
        self._waitkeys = {  # these throw the line away, so no other answer is worth a run
            place_of(program.files, statement)
            for statement in find_in(program.files, "EXPRESSION_STATEMENT")
            if statement.children[0].symbol.startswith(LINE_READS)
        }

    def play(self, given: Round, *, keeps_steps: bool = False) -> Attempt:
        """Play a round. If it is not played out, try whatever has not been tried yet."""
        best = self._attempt(given, self.way, keeps_steps)
        best = self._with_best_answers(best)
        if not self.closing and any(each in best.outcome.error for each in CLOSED_KEYBOARD):
            opened = self._attempt(given, best.way._replace(keeps_keyboard_open=True), keeps_steps)
            if opened.outcome.error != best.outcome.error:
                self.closing, best = best, self._with_best_answers(opened)
        if not best.is_played_out and not self._has_tried_files:
            self._has_tried_files = True
            best = self._with_best_answers(self._with_best_files(best))
        self.way = best.way
        return best

    def _with_best_answers(self, best: Attempt) -> Attempt:
        """Try answers at each new prompt, while the round is not played out."""
        while not best.is_played_out and len(self._tried_prompts) < MOST_PROMPTS:
            new = [each for each in best.prompts if each not in self._tried_prompts]
            site = next((each for each in new if self._waitkeys.isdisjoint(each[:1])), None)
            if site is None or best.outcome.ending in (Ending.STALLED, Ending.LOST):
                break
            self._tried_prompts.add(site)
            for visit in range(MOST_VISITS):
                visits = sum(wait.site == site for wait in best.outcome.acts(Act.WAIT))
                before, best = best, self._best_of(best, self._other_answers(best.way, site, visit))
                if best is before or visit >= visits:
                    break
        return best

    def _other_answers(self, way: Way, site: Site, visit: int) -> Iterator[Way]:
        """Yield a way for each answer that may be wanted at a prompt, from one visit to it on."""
        files = (way.assignment.players_file, way.assignment.holes_file)
        earlier = way.answers.get(site, ())[:visit]
        numbers = NUMBERS_LATER if visit else NUMBERS_AT_FIRST
        for answer in dict.fromkeys([*answers_in(self._program.files), *numbers, *files]):
            yield way._replace(answers={**way.answers, site: (*earlier, answer)})

    def _with_best_files(self, best: Attempt) -> Attempt:
        """Try the files' names as arguments, the names that it asked for, and other layouts."""
        settings = best.way.assignment
        if len(best.outcome.opened) < 2:
            names = (settings.players_file, settings.holes_file)
            best = self._best_of(
                best, (best.way._replace(arguments=a) for a in permutations(names))
            )
        for _ in range(2):  # a program stops at the first of its two files that is missing
            best = self._best_of(best, self._other_names(best))
        for line in HOLE_LINES if len(best.outcome.opened) == 2 else ():
            if best.is_played_out or best.outcome.ending is Ending.TIME:
                break
            way = best.way._replace(assignment=best.way.assignment._replace(hole_line=line))
            other = self._attempt(best.round, way, best.job.keeps_steps)
            if other.is_played_out or (other.draws and not best.draws):
                best = other
        return best

    def _other_names(self, best: Attempt) -> Iterator[Way]:
        """Yield a way for each file that was not there, as each file that was not opened."""
        settings = best.way.assignment
        for name in best.outcome.missing:
            if settings.players_file not in best.outcome.opened:
                yield best.way._replace(assignment=settings._replace(players_file=name))
            if settings.holes_file not in best.outcome.opened:
                yield best.way._replace(assignment=settings._replace(holes_file=name))

    def _best_of(self, best: Attempt, ways: Iterator[Way]) -> Attempt:
        """Try some ways until the round is played out, and return the one that gets farthest."""
        for way in ways:
            if best.is_played_out:
                break
            other = self._attempt(best.round, way, best.job.keeps_steps)
            if other.goes_farther_than(best):
                best = other
        return best

    def _attempt(self, given: Round, way: Way, keeps_steps: bool) -> Attempt:
        """Run the program once."""
        players, holes = given.size
        shots = len(given.shots)
        numbers = {PLAYERS: str(players), HOLES: str(holes)}
        job = Job(
            self._main,
            way.arguments,
            _files_of(given, way.assignment),
            {site: [numbers.get(a, a) for a in lines] for site, lines in way.answers.items()},
            given.script() if given.is_scripted else (),
            way.left_to_chance,
            seed=shots,
            keeps_steps=keeps_steps or not way.draws_each_shot,
            keeps_keyboard_open=way.keeps_keyboard_open,
            cpu_seconds=5 + shots / 100,
            most_bytes=50_000 + shots * (1_000 + 20 * players),
            most_steps=50_000 + 20 * players**3,
            most_draws=50 + 8 * shots,
            most_waits=20 + 2 * (players + holes),
        )
        return Attempt(given, way, job, self._program.runner.run(job))


def _files_of(given: Round, settings: Assignment) -> tuple[InputFile, InputFile]:
    """Write a round's two files, with no newline at the end, as the course's are."""
    lines = [
        settings.hole_line.replace("{par}", str(par)).replace("{yards}", str(yards))
        for par, yards in given.holes
    ]
    return _file(settings.players_file, given.players), _file(settings.holes_file, tuple(lines))


def _file(name: str, lines: tuple[str, ...]) -> InputFile:
    """Make a file that also goes by names such as `Players2.csv` and `my_player.txt`."""
    stem = re.escape(PurePosixPath(name).stem.removesuffix("s"))
    return InputFile(name, rf"(?i){re.escape(name)}|.*{stem}s?[^a-z]*\.(txt|csv)", "\n".join(lines))
