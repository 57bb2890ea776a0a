"""Finding by trial the answers that lead main to each game, and which parameter each one feeds."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whoseturn.marking.answers import answers_in
from whoseturn.marking.race.sessions import NAMES, Answers, Call, Prompt, Session, Sessions
from whoseturn.programs.java.record import Site
from whoseturn.programs.java.tree import Node, find_in

USUAL_CHOICES = ("n", "y", "1", "2", "0", "3", "no", "yes", "true", "false", "30", "100", "")
OTHER_VALUES = ("2", "5", "40", NAMES[1])
MOST_PROMPTS = 16
MOST_VISITS = 4  # to one prompt, such as a menu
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

    @property
    def choices(self) -> list[Prompt]:
        """The prompts that feed no parameter."""
        return [prompt for prompt in self.session.answers if prompt not in self.sources]

    def answers_for(self, arguments: Sequence[object]) -> Answers:
        """Give the answers with which the method should get some arguments."""
        pairs = zip(self.sources, arguments, strict=True)
        return {**self.session.answers, **{prompt: str(value) for prompt, value in pairs if prompt}}


class Explorer:
    """Tries answers until main has played each game with all of its parameters from the user."""

    def __init__(self, sessions: Sessions, main: Node, games: Sequence[Node]) -> None:
        """Explore, first with the likely answers and then with any words of the source."""
        self.main = main
        self.routes: dict[Node, Route] = {}
        self.dead_ends: list[Session] = []  # the runs that played no game
        self._sessions = sessions
        self._games = games
        self._stuck_at: set[Site] = set()  # prompts that took none of the answers
        self._runs: dict[frozenset[tuple[Prompt, str]], Session] = {}
        files = sessions.program.files
        self._choices = list(dict.fromkeys([*answers_in(files), *USUAL_CHOICES]))
        self._explore()
        if games and not self._is_done:
            self._choices = list(dict.fromkeys(self._choices + _words_in(files)))
            self._stuck_at.clear()
            self._explore()

    @property
    def has_given_up(self) -> bool:
        """Whether there were more answers to try than are allowed."""
        return len(self._runs) > MOST_RUNS

    def played_twice(self, route: Route) -> Session | None:
        """Find a run in which main plays one game twice, if it can."""
        first = self._sessions.answer(self.main, route.session.answers)
        if first.unanswered is None:
            return None
        answers = dict(first.answers)
        for prompt, answer in first.answers.items():
            visits = sum(each.site == prompt.site for each in first.answers)
            answers[prompt._replace(visit=prompt.visit + visits)] = answer
        for choice in [answers.get(first.unanswered, ""), *self._choices]:
            session = self._sessions.answer(self.main, {**answers, first.unanswered: choice})
            if session.calls[1:] and session.calls[0].arguments == session.calls[1].arguments:
                return session
        return None

    @property
    def _is_done(self) -> bool:
        """Whether each game has a route that feeds all its parameters."""
        return sum(all(route.sources) for route in self.routes.values()) == len(self._games)

    def _explore(self) -> None:
        """Follow one way through main, and then each way that one other answer opens."""
        seen: set[object] = set()
        waiting: list[Iterator[Answers]] = [iter([{}])]
        for others in waiting:  # the list grows as it is walked
            for answers in others:
                session = self._completed(answers)
                if not session.calls:
                    self.dead_ends.append(session)
                is_refused = bool(seen) and not session.calls and not session.outcome.has_ended
                if not is_refused and _way_of(session) not in seen:
                    seen.add(_way_of(session))
                    self._note(session)
                    waiting.append(self._other_choices(session))
                if self._is_done or self.has_given_up:
                    return

    def _other_choices(self, session: Session) -> Iterator[Answers]:
        """Change one answer at a time. If all are values, one may choose too, as in "0 for 30"."""
        fed = {prompt for route in self.routes.values() for prompt in route.sources}
        prompts = list(session.answers)[::-1]
        for prompt in [each for each in prompts if each not in fed] or prompts[:1] + prompts[-1:]:
            for choice in self._choices:
                yield {**session.answers, prompt: choice}

    def _note(self, session: Session) -> None:
        """Keep a run as the route to its game, if no other feeds as many parameters."""
        if session.calls:
            route = Route(session, self._sources(session))
            best = self.routes.get(route.call.method)
            if best is None or route.sources.count(None) < best.sources.count(None):
                self.routes[route.call.method] = self._with_usual_choices(route)

    def _with_usual_choices(self, route: Route) -> Route:
        """Where any answer will do, as for an `else`, take one that a user might give."""
        for prompt in route.choices:
            if route.session.answers[prompt] not in self._choices:
                runs = (self._run({**route.session.answers, prompt: c}) for c in self._choices)
                alike = (run for run in runs if _way_of(run) == _way_of(route.session))
                route = route._replace(session=next(alike, route.session))
        return route

    def _completed(self, answers: Answers) -> Session:
        """Answer one prompt after another, until a game is played or the program ends."""
        session = self._run(answers)
        while session.unanswered and not session.calls and len(session.answers) < MOST_PROMPTS:
            if session.unanswered.visit >= MOST_VISITS:
                self._stuck_at.add(session.unanswered.site)
            if self.has_given_up or session.unanswered.site in self._stuck_at:
                break
            session = self._best_answer({**answers, **session.answers}, session, session.unanswered)
        return session

    def _best_answer(self, known: Answers, before: Session, prompt: Prompt) -> Session:
        """Try answers at a prompt. A number comes first, since it will do for a name as well."""
        number, name = str(3 + len(before.answers)), NAMES[0] + "h" * len(before.answers)
        sites = [each.site for each in [*before.answers, prompt]]
        tried = []
        for answer in (number, *self._choices, name, f"{name} {number}", f"{name},{number}"):
            after = self._run({**known, prompt: answer})
            following = after.unanswered
            if after.calls or (following and following.site not in sites):
                return after
            if answer or not following:  # a Scanner passes over an empty line
                tried.append(after)
        return max(tried, key=lambda after: _promise(after, prompt))

    def _sources(self, session: Session) -> list[Prompt | None]:
        """Change each answer in turn, and see which parameters take it, or else change with it."""
        before = session.calls[0]
        equal: dict[int, Prompt] = {}
        moved: dict[int, Prompt] = {}
        for answer in (*OTHER_VALUES, f"{NAMES[1]} 2", f"{NAMES[1]},2", *self._choices):
            for prompt in session.answers:
                if prompt in equal.values():
                    continue
                calls = self._run({**session.answers, prompt: answer}).calls
                values = calls[0].arguments if calls and calls[0].method is before.method else ()
                for index, value in enumerate(values):
                    if value != before.arguments[index]:
                        (equal if is_same(value, answer) else moved).setdefault(index, prompt)
            if len(equal | moved) == len(before.arguments):
                break
        return [equal.get(index, moved.get(index)) for index in range(len(before.arguments))]

    def _run(self, answers: Answers) -> Session:
        """Run main up to the start of a game, unless it has had these answers before."""
        key = frozenset(answers.items())
        if key not in self._runs:
            self._runs[key] = self._sessions.answer(self.main, answers, is_brief=True)
        return self._runs[key]


def is_same(value: object, answer: object) -> bool:
    """Whether a parameter holds what was typed, capitals aside."""
    return str(value).removesuffix(".0").lower() == str(answer).lower()


def _way_of(session: Session) -> object:
    """Reduce a run to where it asked, what it played first, and whether a name was lost."""
    sites = frozenset(prompt.site for prompt in session.answers)
    return sites, *((call.method, "" in call.arguments) for call in session.calls[:1])


def _promise(after: Session, prompt: Prompt) -> tuple[bool, bool, bool, int]:
    """Rank an answer that led nowhere new: an earlier prompt, this one, the end, a late crash."""
    following = after.unanswered
    if following:
        return following.site != prompt.site, True, False, 0
    return False, False, after.outcome.has_ended, after.end


def _words_in(files: Sequence[Node]) -> list[str]:
    """List what else might be typed: the source's short texts, numbers and constants' names."""
    literals = find_in(files, "STRING_LITERAL", "CHAR_LITERAL", "INT_LITERAL")
    texts = [each.text.strip("\"'") for each in literals]
    texts += [each.name for enum in find_in(files, "ENUM") for each in enum.parts("VARIABLE")]
    words = [text for text in texts if re.fullmatch(r"[\w-]+( [\w-]+){0,2}", text)]
    words += [word for text in texts if "|" in text for word in re.findall(r"\w+", text)]
    return list(dict.fromkeys(words))[:MOST_WORDS]
