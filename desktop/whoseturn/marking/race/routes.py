"""Finding by trial the answers that lead main to each game, and which parameter each one feeds."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whoseturn.marking.answers import answers_in
from whoseturn.marking.race.sessions import NAMES, Answers, Call, Prompt, Session, Sessions
from whoseturn.programs.java.tree import Node, find_in

USUAL_CHOICES = ("1", "2", "y", "n", "0", "yes", "no", "true", "false", "3", "30", "")
OTHER_NUMBERS = ("2", "5", "40")
MOST_PROMPTS = 16
MOST_RUNS = 600
MOST_WORDS = 60


class Route(NamedTuple):
    """A run of main that plays a game, and for each parameter the prompt that feeds it, if any."""

    session: Session
    sources: list[Prompt | None]

    @property
    def call(self) -> Call:
        """The game that is played."""
        return self.session.calls[0]

    def answers_for(self, arguments: Sequence[object]) -> Answers:
        """Give the answers with which the method should get some arguments."""
        pairs = zip(self.sources, arguments, strict=True)
        return {**self.session.answers, **{prompt: str(value) for prompt, value in pairs if prompt}}


class Explorer:
    """Tries answers until main has played each game with all of its parameters from the user."""

    def __init__(self, sessions: Sessions, main: Node, games: Sequence[Node]) -> None:
        """Explore, first with the likely answers and then with any words of the source."""
        self.routes: dict[Node, Route] = {}
        self.dead_ends: list[Session] = []  # the runs that played no game
        self._sessions = sessions
        self._main = main
        self._runs: dict[frozenset[tuple[Prompt, str]], Session] = {}
        self._games = games
        files = sessions.program.files
        self._choices = list(dict.fromkeys([*answers_in(files), *USUAL_CHOICES]))
        self._explore()
        if len(self.routes) < len(games):
            self._choices = list(dict.fromkeys(self._choices + _words_in(files)))
            self._explore()

    @property
    def has_given_up(self) -> bool:
        """Whether there were more answers to try than there is time for."""
        return len(self._runs) > MOST_RUNS

    def _explore(self) -> None:
        """Follow one way through main, and then each way that one other answer opens."""
        seen = set()
        waiting: list[Iterator[Answers]] = [iter([{}])]
        for others in waiting:  # the list grows as it is walked
            for answers in others:
                session = self._completed(answers)
                sites = frozenset(prompt.site for prompt in session.answers)
                way = (sites, *(call.method for call in session.calls))
                if not session.calls:
                    self.dead_ends.append(session)
                if way not in seen:
                    seen.add(way)
                    waiting.append(self._other_choices(session, self._note(session)))
                full = [route for route in self.routes.values() if all(route.sources)]
                if len(full) == len(self._games) or self.has_given_up:
                    return

    def _other_choices(self, session: Session, fed: list[Prompt | None]) -> Iterator[Answers]:
        """Change one answer at a time. The last number may be a choice too, as in "0 for 30"."""
        prompts = list(session.answers)[::-1]
        for prompt in [each for each in prompts if each not in fed] or prompts:
            for choice in self._choices:
                yield {**session.answers, prompt: choice}

    def _note(self, session: Session) -> list[Prompt | None]:
        """Keep a run as the route to its game if it is the best yet, and list what it feeds."""
        if not session.calls:
            return []
        route = Route(session, self._sources(session))
        best = self.routes.get(route.call.method)
        if best is None or route.sources.count(None) < best.sources.count(None):
            self.routes[route.call.method] = route
        return route.sources

    def _completed(self, answers: Answers) -> Session:
        """Answer one prompt after another, until a game is played or the program ends."""
        session = self._run(answers)
        while session.unanswered and not session.calls and len(session.answers) < MOST_PROMPTS:
            if self.has_given_up:
                break
            session = self._best_answer(session, session.unanswered, answers)
        return session

    def _best_answer(self, before: Session, prompt: Prompt, known: Answers) -> Session:
        """Try answers at a prompt. A number comes first, since it will do for a name as well."""
        number, name = str(3 + len(before.answers)), NAMES[0] + "h" * len(before.answers)
        sites = [each.site for each in [*before.answers, prompt]]
        tried = []
        for answer in (number, *self._choices, "40", name, f"{name} {number}", f"{name},{number}"):
            after = self._run({**known, **before.answers, prompt: answer})
            if after.calls or (after.unanswered and after.unanswered.site not in sites):
                return after
            tried.append(after)
        return max(tried, key=lambda after: _promise(after, prompt))

    def _sources(self, session: Session) -> list[Prompt | None]:
        """Change each answer in turn, and see which parameters change with it."""
        before = session.calls[0]
        equal: dict[int, Prompt] = {}
        moved: dict[int, Prompt] = {}
        for prompt, old in session.answers.items():
            for answer in (*OTHER_NUMBERS, NAMES[1], f"{NAMES[1]} 2", f"{NAMES[1]},2"):
                if prompt in equal.values() or answer == old:
                    continue
                calls = self._run({**session.answers, prompt: answer}).calls
                if not calls or calls[0].method is not before.method:
                    continue
                for index, value in enumerate(calls[0].arguments):
                    if value != before.arguments[index]:
                        (equal if is_same(value, answer) else moved).setdefault(index, prompt)
        return [equal.get(index, moved.get(index)) for index in range(len(before.arguments))]

    def _run(self, answers: Answers) -> Session:
        """Run main, unless it has had these answers before."""
        key = frozenset(answers.items())
        if key not in self._runs:
            self._runs[key] = self._sessions.answer(self._main, answers)
        return self._runs[key]


def is_same(value: object, answer: object) -> bool:
    """Whether a parameter holds what was typed, capitals aside."""
    return str(value).removesuffix(".0").lower() == str(answer).lower()


def _promise(after: Session, prompt: Prompt) -> tuple[bool, bool, bool, int]:
    """Rank an answer that led nowhere new: another prompt, the same again, the end, or a crash."""
    following = after.unanswered
    has_moved = following is not None and following.site != prompt.site
    steps = 0 if following else after.end
    return has_moved, following is not None, after.outcome.has_ended, min(steps, MOST_RUNS)


def _words_in(files: Sequence[Node]) -> list[str]:
    """List what else might be typed: the source's short texts, numbers and constants' names."""
    literals = find_in(files, "STRING_LITERAL", "CHAR_LITERAL", "INT_LITERAL")
    texts = [each.text.strip("\"'") for each in literals]
    texts += [each.name for enum in find_in(files, "ENUM") for each in enum.parts("VARIABLE")]
    words = [text for text in texts if re.fullmatch(r"[\w-]+( [\w-]+){0,2}", text)]
    words += [word for text in texts if "|" in text for word in re.findall(r"\w+", text)]
    return list(dict.fromkeys(words))[:MOST_WORDS]
