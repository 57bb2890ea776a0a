"""The rounds that every program is given, and playing them."""

from itertools import product
from typing import NamedTuple

from whoseturn.games.golf.course import Hole
from whoseturn.games.golf.rules import GolfSetup
from whoseturn.marking.checker.findings import Findings
from whoseturn.marking.checker.replay import check_text
from whoseturn.marking.program import Program
from whoseturn.marking.referee.faults import Rule
from whoseturn.marking.results import Run
from whoseturn.names import counted
from whoseturn.programs.java.runner import Answer, Ending, InputFile, Job, Outcome

PLAYERS_FILE = "players.txt"
HOLES_FILE = "holes.txt"
COURSE_SIZE = (4, 3)  # the players and holes of the files that students are given

# No name is a word or a part of another name, and all fit a narrow column.
_FIRST_HALVES = ("Bel", "Cor", "Dav", "Fen", "Gal", "Jor", "Kel", "Mar", "Tor", "Vel")
_SECOND_HALVES = ("ana", "eth", "iko", "una", "ric", "wyn", "dra", "ius", "ova", "mir")
_NAMES = [first + second for first, second in product(_FIRST_HALVES, _SECOND_HALVES)]
NAMES = tuple(_NAMES[seat * 37 % 100] for seat in range(100))  # out of alphabetical order


def _round(players: int, pars: str, *yards: int) -> GolfSetup:
    """Make a round from its number of players, a digit for each par, and the holes' lengths."""
    holes = tuple(Hole(int(par), length) for par, length in zip(pars, yards, strict=True))
    return GolfSetup(NAMES[-players:], holes)


_FRONT_NINE = (412, 538, 187, 365, 604, 441, 229, 493, 350)
_BACK_NINE = (577, 318, 164, 456, 631, 389, 251, 522, 470)
# The smallest come first, so that the first to show a fault is the easiest to read.
ROUNDS = (
    _round(2, "4", 640),
    _round(2, "4", 640),  # again, since two runs must differ
    _round(3, "96", 455, 310),  # everyone ends under par
    _round(4, "435", 520, 385, 710),
    _round(4, "564", 930, 865, 780),
    _round(2, "453454354543454354", *_FRONT_NINE, *_BACK_NINE),
    _round(7, "32453", 201, 50, 400, 975, 100),  # from 50 yards, everyone holes out at once
    _round(100, "4", 440),
    # So many shots that both 50 and 200 are hit, balls tie, and some stop exactly on the marker.
    _round(100, "333333334333333333", *range(95, 270, 20), *range(270, 105, -20)),
)
ANSWERS = (
    Answer(r"(?i)^(?=.*\b(?:file|filename|path)\b)(?!.*hole).*player.*[:?>]$", PLAYERS_FILE),
    Answer(r"(?i)^(?=.*\b(?:file|filename|path)\b).*(?:hole|course).*[:?>]$", HOLES_FILE),
    Answer(r"(?i)(?:again|another (?:round|game)).*\byes\b.*\bno\b", "no"),
    Answer(r"(?i)(?:again|another (?:round|game)).*\by\b.*\bn\b", "n"),
    Answer(r"(?i)\b(yes|y)\s*(?:/|or)\s*no?\b"),
    Answer(r"(?i)(?:press|type|enter|hit) ['\"]?+(?!enter|return|any)(\w+)['\"]? to (?:cont|proc)"),
    Answer(r"(?i)(?:press|type|enter|hit) ['\"](?!enter|return)(\w+)['\"](?!.*(?:quit|exit|stop))"),
    Answer(r"(?i)\b(?:any|a) (?:key|letter|character|number)\b", "1"),
)


class Played(NamedTuple):
    """A round as one program played it, and what the checker found."""

    run: Run
    outcome: Outcome
    findings: Findings

    @property
    def size(self) -> tuple[int, int]:
        """The numbers of players and of holes."""
        return len(self.run.players), len(self.run.holes)

    def breaks(self, *rules: Rule) -> bool:
        """Whether the checker found a fault of any of these rules."""
        return any(fault.rule in rules for fault in self.findings.faults)


def play_rounds(program: Program, main: str) -> list[Played]:
    """Play each round, except those no smaller than one on which the program had to be stopped."""
    arguments: tuple[str, ...] = ()
    played = [_play(program, main, 0, arguments)]
    if not played[0].outcome.opened and not played[0].findings.shots and not _is_stuck(played[0]):
        with_names = _play(program, main, 0, (PLAYERS_FILE, HOLES_FILE))
        if with_names.outcome.opened:
            arguments = (PLAYERS_FILE, HOLES_FILE)
            played = [with_names]
    for number, setup in enumerate(ROUNDS[1:], 1):
        stuck = [each.size for each in played if _is_stuck(each)]
        is_hopeless = any(len(setup.players) >= p and len(setup.holes) >= h for p, h in stuck)
        if not is_hopeless:
            played.append(_play(program, main, number, arguments))
    return played


def _is_stuck(played: Played) -> bool:
    """Whether a run went on until it met a limit, which is too slow to keep repeating."""
    return not played.outcome.has_ended and played.outcome.ending is not Ending.CRASHED


def _play(program: Program, main: str, number: int, arguments: tuple[str, ...]) -> Played:
    """Run the program on one round's files, laid out as the course's are, and check its output."""
    setup = ROUNDS[number]
    holes = "\n".join(f"{hole.par},{hole.yards}" for hole in setup.holes)
    files = (
        InputFile(PLAYERS_FILE, r"(?i).*players?[^a-z]*\.(txt|csv)", "\n".join(setup.players)),
        InputFile(HOLES_FILE, r"(?i).*holes?[^a-z]*\.(txt|csv)", holes),
    )
    shots = setup.expected_moves()
    job = Job(
        main,
        arguments,
        files,
        ANSWERS,
        seed=number,
        cpu_seconds=2 + shots / 400,
        most_bytes=50_000 + shots * (1_000 + 20 * len(setup.players)),
    )
    outcome = program.runner.run(job)
    title = f"{counted(len(setup.players), 'player')} on {counted(len(setup.holes), 'hole')}"
    run = Run(title, outcome.output, setup.players, setup.holes)
    return Played(run, outcome, check_text(run.output, setup))
