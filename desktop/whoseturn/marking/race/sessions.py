"""Running a race program once, and seeing what it was asked and which games it played."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from whoseturn.marking.program import Program
from whoseturn.marking.results import Run
from whoseturn.marking.verdict import Reason, at
from whoseturn.programs.java.probes import line_at, place_of
from whoseturn.programs.java.record import Act, Event, Site, Value, replayed
from whoseturn.programs.java.runner import Ending, Job, Outcome
from whoseturn.programs.java.tree import Node

NAMES = ("Wilma", "Zelda")
ANY_KEY = "1"  # for a pause in a game that Enter alone does not end
FEW_DRAWS = 6
DRAWS_A_STEP = 16  # at most, with chatter and with steps of 0
SHARES_IN_A_SCRIPT = 101


class Prompt(NamedTuple):
    """One of the times that a program reads the keyboard at a site, counting from 0."""

    site: Site
    visit: int


Answers = Mapping[Prompt, str]


class Call(NamedTuple):
    """A call of a game's method, and where it is among a run's events."""

    method: Node
    arguments: tuple[Value, ...]
    start: int


class Session(NamedTuple):
    """A run. What came after its first unanswered prompt is our doing, and is not held here."""

    title: str
    outcome: Outcome
    answers: Answers  # in the order in which they were typed
    calls: list[Call]
    unanswered: Prompt | None
    end: int  # the index of the event at that prompt, or else past the last

    @property
    def run(self) -> Run:
        """The run as evidence."""
        events = self.outcome.events[: self.end]
        return Run(self.title, "".join(each.text for each in events if each.act is Act.PRINT))

    def stopped_in(self, method: Node) -> bool:
        """Whether the run crashed, or met a limit, within a method."""
        return self.unanswered is None and any(
            owner == method.owner and method.line <= line <= method.last_line
            for owner, line in self.outcome.stack
        )

    @property
    def stopped_outside_games(self) -> bool:
        """Whether the run crashed, or met a limit, with no game under way."""
        if self.unanswered or self.outcome.has_ended:
            return False
        return not any(self.stopped_in(call.method) for call in self.calls)


def mixed_dice(seed: int) -> list[float]:
    """Make a script of draws that are spread evenly, in an order that a seed settles."""
    shares = [(number + 0.5) / SHARES_IN_A_SCRIPT for number in range(SHARES_IN_A_SCRIPT)]
    random.Random(seed).shuffle(shares)
    return shares


class Sessions:
    """Runs one program, from its main or from a game's method."""

    def __init__(self, program: Program, games: Sequence[Node]) -> None:
        """Take the program, and the methods that play its games."""
        self.program = program
        self._count = 0
        self._most_draws = DRAWS_A_STEP * max(program.assignment.finish, 50)
        self._games = {place_of(program.files, method): method for method in games}
        self._keys: dict[Site, list[str]] = {}

    def call(self, method: Node, arguments: Sequence[object], script: Sequence[float]) -> Session:
        """Call a game's method alone."""
        written = ", ".join(f'"{each}"' if each in NAMES else str(each) for each in arguments)
        job = Job(method.symbol, tuple(arguments), script=script, most_draws=self._most_draws)
        session = self._run(job, {})
        return session._replace(title=f"{method.name}({written})")

    def answer(
        self, main: Node, answers: Answers, script: Sequence[float] = (), *, is_brief: bool = False
    ) -> Session:
        """Run main, and type some answers. A brief run is cut short after a few draws."""
        draws = FEW_DRAWS if is_brief else self._most_draws
        job = Job(main.symbol, script=script or mixed_dice(0), most_draws=draws)
        session = self._run(job, answers)
        typed = ", ".join(answer or "Enter" for answer in session.answers.values())
        return session._replace(title=f"main, answering {typed}" if typed else "main")

    def reason(self, message: str, session: Session, event: Event) -> Reason:
        """Make a reason whose evidence is a moment of a run, and the line of source that ran."""
        run = session.run
        output_line = min(event.output_line, len(run.output.splitlines())) or None
        if not event.site:  # no method is under way
            return at(session.calls[0].method, message)._replace(run=run, output_line=output_line)
        return Reason(message, run, output_line, *line_at(self.program.files, event.site[0]))

    def _run(self, job: Job, answers: Answers) -> Session:
        """Do a job. If a game keeps asking for a key, give it one and try again."""
        self._count += 1
        lines: dict[Site, list[str]] = {}
        for prompt in sorted(answers):
            lines.setdefault(prompt.site, []).append(answers[prompt])
        job = job._replace(
            answers=self._keys | {site: [*typed, ""] for site, typed in lines.items()},
            seed=self._count,
            keeps_steps=True,
            most_bytes=100_000,
            most_steps=5_000,
        )
        session = self._read(self.program.runner.run(job), answers)
        if session.outcome.ending is Ending.ASKING and not session.unanswered:
            site = session.outcome.events[-1].site
            if site not in self._keys:
                self._keys[site] = [ANY_KEY]
                return self._run(job, answers)
        return session

    def _read(self, outcome: Outcome, answers: Answers) -> Session:
        """Find a run's prompts and games. A game that another one calls is part of that one."""
        typed: dict[Prompt, str] = {}
        calls: list[Call] = []
        visits: Counter[Site] = Counter()
        game_depth = 0
        for index, (event, things) in enumerate(replayed(outcome.events)):
            if game_depth:
                if event.act is Act.LEAVE and event.depth == game_depth:
                    game_depth = 0
            elif event.act is Act.ENTER and event.site[0] in self._games:
                method, game_depth = self._games[event.site[0]], event.depth
                values = things[-event.depth].fields
                arguments = tuple(values.get(each.name) for each in method.parts("VARIABLE"))
                calls.append(Call(method, arguments, index))
            elif event.act is Act.WAIT:
                prompt = Prompt(event.site, visits[event.site])
                visits[event.site] += 1
                if prompt not in answers:
                    return Session("", outcome, typed, calls, prompt, index)
                typed[prompt] = answers[prompt]
        return Session("", outcome, typed, calls, None, len(outcome.events))
