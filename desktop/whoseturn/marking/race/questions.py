"""Judging main: can the user choose either game, and does each answer reach its parameter?"""

from collections.abc import Mapping

from whoseturn.marking.kinds import Kind
from whoseturn.marking.program import is_its_own_fault
from whoseturn.marking.race.methods import TEXT, places_of
from whoseturn.marking.race.races import FAST, FINISH_LINES, SLOW, Track
from whoseturn.marking.race.routes import Explorer, Route
from whoseturn.marking.race.sessions import Session, Sessions
from whoseturn.marking.verdict import MET, Reason, Verdict, at, failed, undecided
from whoseturn.programs.java.probes import line_at
from whoseturn.programs.java.record import Act
from whoseturn.programs.java.runner import Ending
from whoseturn.programs.java.tree import Node, find_in

REFUSALS = ("InputMismatchException", "NumberFormatException", "IllegalArgumentException")
NEXT_LINE = "java.util.Scanner#nextLine()"
LEFT_OVER = "this nextLine does not wait, but takes the rest of the line of the answer before"


class MainJudge:
    """Judges one program's main."""

    def __init__(
        self, sessions: Sessions, explorer: Explorer, tracks: Mapping[Node, Track]
    ) -> None:
        """Run each route again with a real race's names and numbers, to have it as evidence."""
        self._sessions = sessions
        self._main = explorer.main
        self._explorer = explorer
        self._tracks = tracks
        found = [explorer.routes[method] for method in tracks if method in explorer.routes]
        self._routes = [self._with_names(route) for route in found]

    def verdict(self) -> Verdict:
        """Give the faults, and then a remark on each game that was reached."""
        if not self._routes:
            return self._no_game()
        faults = next(filter(None, map(self._wrong_values, self._routes)), MET)
        faults = faults or self._mixed_up()
        if not any(route.session.answers for route in self._routes):
            faults = failed(Kind.NO_QUESTIONS, self._at_call(self._routes[0], "main asks nothing"))
        elif not (faults and LEFT_OVER in faults[0].message):
            faults += self._crash() or self._no_choice() or self._both_games()
        return faults + tuple(self._at_call(route, _told(route)) for route in self._routes)

    def _with_names(self, route: Route) -> Route:
        """Put names and small numbers in place of the trial answers, if main takes them."""
        arguments = self._tracks[route.call.method].arguments((SLOW, FAST), FINISH_LINES[1])
        session = self._sessions.answer(self._main, route.answers_for(arguments))
        is_taken = session.calls and session.calls[0].method is route.call.method
        if not is_taken or not set(route.sources) <= {None, *session.answers}:
            session = self._sessions.answer(self._main, route.session.answers)
        return route._replace(session=session)

    def _no_game(self) -> Verdict:
        """Say why no answers led to a game."""
        if crash := self._crash():
            return crash
        session = self._explorer.dead_ends[0]
        reason = at(self._main, "main plays no game, whatever is answered")._replace(
            run=session.run
        )
        is_sure = all(each.outcome.has_ended for each in self._explorer.dead_ends)
        if not self._tracks or (not is_sure and any(map(self._is_called, self._tracks))):
            message = "no answers were found that lead from here to a game"
            if session.unanswered:
                wait = session.outcome.events[session.end]
                return undecided(self._sessions.reason(message, session, wait))
            return undecided(reason._replace(message=message))
        return failed(
            Kind.NO_QUESTIONS, self._with_left_over(self._with_comparison(reason), session)
        )

    def _crash(self) -> Verdict:
        """Charge a crash outside the games, unless it came of an answer that was not wanted."""
        sessions = [route.session for route in self._routes]
        if len(self._routes) < len(self._tracks) or not self._routes:
            dead_ends = self._explorer.dead_ends  # which were cut short if they drew
            sessions += [each for each in dead_ends if each.outcome.ending is not Ending.DRAWS]
        for session in sessions:
            if session.stopped_outside_games and not _is_refusal(session):
                reason = self._sessions.program.why_stopped(session.outcome, session.run)
                if not is_its_own_fault(session.outcome):
                    return undecided(reason)
                return failed(Kind.MAIN_STOP, self._with_left_over(reason, session))
        return MET

    def _wrong_values(self, route: Route) -> Verdict:
        """Fault a parameter that no answer feeds, or that gets the answer meant for another."""
        names = [each.name for each in route.call.method.parts("VARIABLE")]
        given = list(zip(route.sources, route.call.arguments, strict=True))
        for index, (prompt, value) in enumerate(given):
            if prompt is None:
                message = f"{names[index]} is {_written(value)}, whatever the user answers"
            elif (first := given.index((prompt, value))) < index:
                message = f"{names[first]} and {names[index]} both get the answer {_written(value)}"
            else:
                continue
            reason = self._at_call(route, message)
            return failed(Kind.ANSWERS, self._with_left_over(reason, route.session))
        return MET

    def _mixed_up(self) -> Verdict:
        """Fault steps that go to the other runner, or that change places with the finish line."""
        steps = []
        for route in self._routes:
            track = self._tracks[route.call.method]
            order = list(route.session.answers)
            asked = [order.index(prompt) for prompt in route.sources if prompt]
            first, second = (asked[index] for index in places_of(track.method, TEXT))
            own, other = (asked[index] for index in track.steps_at)
            steps.append({order[own], order[other]})
            finish = None if track.finish_at is None else route.sources[track.finish_at]
            if finish in steps[0] and steps[-1] != steps[0]:
                message = "a runner's steps are passed as the finish line"
            elif (first < second) != (own < other):
                message = "each runner gets the other's steps"
            else:
                continue
            return failed(Kind.ANSWERS, self._at_call(route, f"{message}; {_told(route)}"))
        return MET

    def _no_choice(self) -> Verdict:
        """Fault a game that no answer leads to."""
        if len(self._routes) == 2:
            return MET
        route = self._routes[0]
        size = "five" if len(route.sources) == 4 else "four"
        if len(self._tracks) < 2 and route.choices:
            return undecided(self._at_call(route, "main has no second method to choose"))
        message = f"no answer chooses the method with {size} parameters"
        plain = self._at_call(route, message)
        reason = self._with_left_over(self._with_comparison(plain), route.session)
        is_called = len(self._tracks) == 2 and all(map(self._is_called, self._tracks))
        may_ask_later = route.session.unanswered and not route.choices
        if reason == plain and is_called and (self._explorer.has_given_up or may_ask_later):
            return undecided(reason)
        return failed(Kind.CHOICE, reason)

    def _both_games(self) -> Verdict:
        """Fault a choice that plays both games, with nothing asked between but the finish line."""
        for route, other in zip(self._routes, reversed(self._routes), strict=True):
            fed = {each: other.session.answers[each] for each in other.sources if each}
            sites = {prompt.site for prompt in route.session.answers}
            more = {prompt: answer for prompt, answer in fed.items() if prompt.site not in sites}
            session = self._sessions.answer(self._main, {**more, **route.session.answers})
            if len({call.method for call in session.calls}) > 1:
                message = "one choice plays both games, one after the other"
                later = route._replace(session=session._replace(calls=session.calls[1:]))
                return failed(Kind.CHOICE, self._at_call(later, message))
        return MET

    def _with_comparison(self, reason: Reason) -> Reason:
        """Point to a comparison of texts with `==`, if there is one."""
        for test in find_in(self._sessions.program.files, "EQUAL_TO", "NOT_EQUAL_TO"):
            if all(side.type == TEXT for side in test.children):
                message = f"{reason.message}: {test.text} compares objects; use equals for texts"
                return at(test, message)._replace(run=reason.run)
        return reason

    def _with_left_over(self, reason: Reason, session: Session) -> Reason:
        """Point to a `nextLine` whose result is used, and which ran without waiting, if any did."""
        files = self._sessions.program.files
        events = session.outcome.events[: session.end + 1]
        places = {event.site[0] for event in events if event.act is Act.STEP and event.site}
        places -= {event.site[0] for event in events if event.act is Act.WAIT and event.site}
        lines = {line_at(files, place) for place in places}
        unused = {each.children[0] for each in find_in(files, "EXPRESSION_STATEMENT")}
        for call in find_in(files, "METHOD_INVOCATION"):
            if (
                call.symbol == NEXT_LINE
                and call not in unused
                and (call.source.name, call.line) in lines
            ):
                return at(call, f"{reason.message}: {LEFT_OVER}")._replace(run=reason.run)
        return reason

    def _is_called(self, method: Node) -> bool:
        """Whether the source calls a method from outside the games."""
        files = self._sessions.program.files
        within = set(find_in(self._tracks, "METHOD_INVOCATION"))
        calls = [each for each in find_in(files, "METHOD_INVOCATION") if each not in within]
        return any(call.symbol == method.symbol for call in calls)

    def _at_call(self, route: Route, message: str) -> Reason:
        """Make a reason at the line that calls a game."""
        event = route.session.outcome.events[route.call.start]
        return self._sessions.reason(message, route.session, event._replace(site=event.site[1:]))


def _is_refusal(session: Session) -> bool:
    """Whether a crash may have come of the last answer's being of the wrong sort."""
    waits = session.outcome.acts(Act.WAIT)
    error = session.outcome.error
    if session.calls or not waits:
        return False
    is_of_nothing = 'input string: ""' in error  # what nextLine finds after nextInt
    return not waits[-1].text or (any(each in error for each in REFUSALS) and not is_of_nothing)


def _told(route: Route) -> str:
    """Say what a run of main called."""
    arguments = ", ".join(map(_written, route.call.arguments))
    return f"main calls {route.call.method.name}({arguments})"


def _written(value: object) -> str:
    """Write a value as Java does."""
    return f'"{value}"' if isinstance(value, str) else "null" if value is None else str(value)
