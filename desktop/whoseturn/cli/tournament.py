"""The commands for bots: a tournament, and a starter to write one from."""

from argparse import Namespace

from whoseturn.classroom.bots.starter import write_starter
from whoseturn.classroom.tournament.plan import Request
from whoseturn.classroom.tournament.runner import run_tournament
from whoseturn.classroom.tournament.tables import Outcome, cross_table, problems, standings_table
from whoseturn.cli.table_games import game_options
from whoseturn.cli.terminal import note, print_json, print_table, progress
from whoseturn.errors import FileError
from whoseturn.files.disk import check_writable
from whoseturn.files.exports import export_csv


def new_bot(options: Namespace) -> None:
    """Write the starter, but never over somebody's work."""
    if options.file.suffix != ".py" or options.file.exists():
        raise FileError(f"{options.file}: choose a name that ends in .py, and is not in use")
    write_starter(options.file)
    if options.json:
        print_json({"file": str(options.file)})
    note(f"Wrote {options.file}. To try it: whoseturn-cli play chips {options.file} beginner")


def tournament(options: Namespace) -> None:
    """Run a round robin."""
    extras = tuple(game_options(options).items())
    request = Request(
        options.game,
        tuple(options.entrants),
        options.games,
        options.move_time,
        options.seed,
        extras,
    )
    if options.csv:
        check_writable(options.csv)
    try:
        outcome = _run(request, options.jobs)
    except KeyboardInterrupt:
        note("\nThe same command resumes this tournament.", end="")
        raise
    if options.csv:
        export_csv(standings_table(outcome.standings), options.csv)
    if options.json:
        print_json(_as_json(outcome))
    else:
        _print_outcome(outcome)


def _run(request: Request, jobs: int | None) -> Outcome:
    """Run the tournament, and show its progress."""
    with progress("games") as advance:
        for news in run_tournament(request, jobs):
            if isinstance(news, Outcome):
                outcome = news
                continue
            if news.note:
                note(news.note)
            advance(news.done, news.total)
    return outcome


def _as_json(outcome: Outcome) -> dict[str, object]:
    """Return the tournament's object."""
    return {
        "game": outcome.plan.request.game,
        "seed": outcome.plan.seed,
        "standings": [line._asdict() for line in outcome.standings],
        "matches": [result.game for result in outcome.results],
        "rejected": [each._asdict() for each in outcome.rejected],
    }


def _print_outcome(outcome: Outcome) -> None:
    """Print the standings, the cross-table, and what went wrong for whom."""
    print(
        f"{outcome.plan.request.game}: {len(outcome.results):,} games, seed {outcome.plan.seed}\n"
    )
    print_table(standings_table(outcome.standings))
    print("\nPoints that each row took from each column:\n")
    print_table(cross_table(outcome.standings))
    if troubles := problems(outcome):
        print("\nProblems:", *(f"  {name} {what}" for name, what in troubles), sep="\n")
