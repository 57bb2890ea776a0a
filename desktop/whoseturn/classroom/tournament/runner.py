"""Running a tournament on all cores. Which worker plays a game has no bearing on its result."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby
from multiprocessing.connection import wait
from typing import Any

from whoseturn.classroom.bots.process import MOST_KEPT
from whoseturn.classroom.tournament.journal import Journal
from whoseturn.classroom.tournament.plan import (
    Entrant,
    Fixture,
    Plan,
    Rejection,
    Request,
    read_entrants,
)
from whoseturn.classroom.tournament.results import play_games, try_loading
from whoseturn.classroom.tournament.tables import Outcome, Progress
from whoseturn.errors import SetupError, require_whole
from whoseturn.names import numbered
from whoseturn.worker import Worker

JOBS = range(1, 257)
HOSTS = MOST_KEPT - 2  # bots whose processes a worker keeps while visitors come and go
LARGEST_SHARE = 500
MOST_GAMES_WITH_WORDS = 2_000  # in a larger tournament, what the players said would fill memory


def usual_jobs() -> int:
    """Count the cores that we may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """Workers that share out a list of jobs. Each is started only when there is work for it."""

    def __init__(self, size: int) -> None:
        """Allow this many workers."""
        self.size = require_whole(size, JOBS, "the number of jobs")
        self._workers: list[Worker] = []

    def run(self, jobs: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
        """Run each job, a generator function and its arguments, and yield all that they yield."""
        waiting, idle = list(jobs)[::-1], list(self._workers)
        busy: dict[Any, Worker] = {}
        while waiting or busy:
            while waiting and len(busy) < self.size:
                if not idle:
                    self._workers.append(Worker())
                    idle.append(self._workers[-1])
                worker = idle.pop()
                worker.submit(*waiting.pop())
                busy[worker.pipe] = worker
            for pipe in wait(list(busy), timeout=0.5):  # Windows notices Ctrl-C only between waits
                reply = busy[pipe].receive(None)
                if reply and reply.is_last:
                    idle.append(busy.pop(pipe))
                elif reply:
                    yield reply.value

    def close(self) -> None:
        """End the workers. Their bots' processes end with them."""
        for worker in self._workers:
            worker.stop()


def run_tournament(request: Request, jobs: int | None = None) -> Iterator[Progress | Outcome]:
    """Yield progress as the games are played, and last of all the outcome."""
    with closing(Crew(usual_jobs() if jobs is None else jobs)) as crew:
        yield Progress(0, 0)
        entrants, rejected = _admit(request, crew)
        journal = Journal(request, entrants)
        plan = Plan(request, entrants, journal.seed)
        fixtures = plan.fixtures()
        left, total = (
            [each for each in fixtures if each.number not in journal.results],
            len(fixtures),
        )
        if len(left) < total:
            yield Progress(
                total - len(left),
                total,
                f"Resuming after {total - len(left):,} of {total:,} games.",
            )
        keeps_words = total <= MOST_GAMES_WITH_WORDS
        for results in crew.run(
            (play_games, plan, each, keeps_words) for each in _shares(left, crew.size)
        ):
            was_kept = journal.is_kept
            journal.add(results)
            warning = "Progress cannot be kept, so an interruption would start over."
            yield Progress(
                len(journal.results), total, warning * (was_kept and not journal.is_kept)
            )
    from whoseturn.classroom.tournament.standings import standings  # NumPy, which no worker needs

    played = [journal.results[fixture.number] for fixture in fixtures]
    journal.discard()
    yield Outcome(plan, played, standings(entrants, played), rejected)


def _admit(request: Request, crew: Crew) -> tuple[tuple[Entrant, ...], list[Rejection]]:
    """Try every bot's file, and return the entrants that remain and those that were rejected."""
    entries = list(read_entrants(request))
    bots = {
        n: each
        for n, each in enumerate(entries)
        if isinstance(each, Entrant) and each.source is not None
    }
    for number, reason in crew.run((try_loading, request.game, *bot) for bot in bots.items()):
        if reason:
            entries[number] = Rejection(bots[number].given, reason)
    admitted = [each for each in entries if isinstance(each, Entrant)]
    rejected = [each for each in entries if isinstance(each, Rejection)]
    if len(admitted) < 2:
        reasons = "".join(f"\n{file}: {reason}" for file, reason in rejected[:10])
        raise SetupError(
            f"a tournament needs at least 2 entrants, and has {len(admitted)}{reasons}"
        )
    names = numbered([each.name for each in admitted])
    return tuple(e._replace(name=name) for e, name in zip(admitted, names, strict=True)), rejected


def _shares(fixtures: list[Fixture], jobs: int) -> Iterator[list[Fixture]]:
    """Deal the games out so that few bots' processes need be started.

    The entrants are taken a few at a time as hosts, and every later entrant visits them all.
    """

    def visit(fixture: Fixture) -> tuple[int, int]:
        """Return the group of hosts, and the visitor."""
        return min(fixture.seats) // HOSTS, max(fixture.seats)

    size = max(1, min(LARGEST_SHARE, len(fixtures) // (8 * jobs)))
    for _, games in groupby(sorted(fixtures, key=visit), key=visit):
        together = list(games)
        yield from (together[start : start + size] for start in range(0, len(together), size))
