"""Are the final scores right, and do they have their signs?"""

import re
from collections.abc import Callable, Iterator, Sequence

from whoseturn.classroom.checker.ball import Ball, sums
from whoseturn.classroom.checker.findings import Fault, Rule
from whoseturn.classroom.checker.lines import Figure, Line, Mention, Role
from whoseturn.classroom.checker.shapes import FINAL
from whoseturn.games.golf.course import signed

WINNER = re.compile(r"\b(wins?|won|winners?|champion|congrat\w+|tied?)\b")
Row = tuple[Ball, Mention]


def check_finals(
    ending: Sequence[Line], balls: Sequence[Ball], pars: set[int], par: int, last_line: int
) -> Iterator[Fault]:
    """Check each player's row. `pars` holds each total par that the program may have used."""
    rows = _rows(_mentions(ending), balls)
    if not rows:
        message = "the output stops before the final scores"
        yield Fault(last_line, Rule.INCOMPLETE, message)
        return
    scored = {ball.seat for ball, _ in rows}
    if missing := [ball.name for ball in balls if ball.seat not in scored]:
        message = f"there is no final score for {', '.join(missing[:5])}"
        yield Fault(max(said.line for _, said in rows), Rule.SCORE, message)

    def scores(ball: Ball) -> set[int]:
        """Return the scores that follow from what was printed."""
        return sums(ball.totals, [-each for each in pars])

    strokes_at = _column(rows, lambda ball, f: not f.sign and f.value in ball.totals)
    score_at = _column(
        rows,
        lambda ball, f: (f.value in scores(ball)) + bool(f.sign) + (-f.value in scores(ball)),
        but=strokes_at,
    )
    if score_at is None and strokes_at is not None and all(len(m.figures) == 1 for _, m in rows):
        message = "the results give only strokes; print strokes minus par, as +3, -2 or 0"
        yield Fault(rows[0][1].line, Rule.SCORE, message)
        return
    for ball, said in rows:
        strokes, score = _at(said, strokes_at), _at(said, score_at) or said.figures[-1]
        right = signed(ball.true_total - par)
        if strokes and strokes is not score and strokes.value not in ball.totals:
            message = f"{ball.name} took {ball.true_total} strokes in all, not {strokes.value}"
            yield Fault(said.line, Rule.STROKES, message)
        elif score.value not in scores(ball):
            working = f"{ball.true_total} strokes against a par of {par}"
            message = f"{ball.name}'s final score is {right} ({working}), not {_written(score)}"
            yield Fault(said.line, Rule.SCORE, message)
        elif len(score.sign) > 1 or (score.value > 0 and not score.sign):
            message = (
                f"{ball.name}'s score should read {signed(score.value)}, not {_written(score)}"
            )
            yield Fault(said.line, Rule.SCORE, message)


def _mentions(ending: Sequence[Line]) -> list[Mention]:
    """Collect what is said of each player in the results, with any nameless lines below a name."""
    mentions: list[Mention] = []
    earlier: list[Mention] = []
    is_hole_summary = False
    for line in ending:
        said = line.first
        if said.name and not is_hole_summary:
            mentions += line.mentions
        elif said.name:
            continue
        elif mentions and said.figures and _is_open(mentions[-1], said):
            last = mentions.pop()
            mentions.append(last._replace(line=said.line, figures=last.figures + said.figures))
        elif FINAL.search(line.shape) or re.search(r"\b(totals?|overall)\b", line.shape):
            earlier, mentions, is_hole_summary = mentions or earlier, [], False
        else:
            is_hole_summary = (
                bool(said.values(Role.HOLE))
                and len(said.figures) == 1
                and not mentions
                and bool(re.search("score|result|summary", line.shape))
            )
    return (
        mentions
        if any(each.figures for each in mentions)
        and not all(WINNER.search(each.words) for each in mentions)
        else earlier or mentions
    )


def _is_open(above: Mention, below: Mention) -> bool:
    """Whether a nameless line goes on with a player's block, as "Score: +2" does after "Ada"."""
    return not re.search(r"\d", above.words) or bool(
        re.search(r"\bscore\b", below.words) and not any(f.sign for f in above.figures)
    )


def _rows(mentions: list[Mention], balls: Sequence[Ball]) -> list[Row]:
    """Pick each player's row: the last one with a score in it, but not "Ada wins!"."""
    kinds = (Role.FREE, Role.SCORE, Role.STROKES, Role.TO_GO)
    trimmed = (
        m._replace(figures=tuple(f for f in m.figures if f.role in kinds or f.sign))
        for m in mentions
    )
    ranked = sorted(
        (mention for mention in trimmed if mention.figures),
        key=lambda m: (not WINNER.search(m.words), any(f.sign or not f.value for f in m.figures)),
    )
    rows = []
    for ball in reversed(balls):
        own = [mention for mention in ranked if mention.name == ball.name]
        if [each.name for each in balls].count(ball.name) > 1:  # namesakes: the row that fits
            own.sort(key=lambda m: any(f.value in ball.totals for f in m.figures))
        if own:
            ranked.remove(own[-1])
            rows.append((ball, own[-1]))
    return rows[::-1]


def _column(
    rows: list[Row], fits: Callable[[Ball, Figure], int], but: int | None = None
) -> int | None:
    """Find the column, counted from the right, that fits at least half of the rows best."""
    widest = min(30, max(len(said.figures) for _, said in rows))
    merits = {
        place: [fits(ball, figure) for ball, said in rows if (figure := _at(said, place))]
        for place in range(1, widest + 1)
        if place != but
    }
    best = max(merits, key=lambda place: sum(merits[place]), default=None)
    return best if best and 2 * sum(map(bool, merits[best])) >= len(rows) else None


def _at(said: Mention, place: int | None) -> Figure | None:
    """Return a row's figure, counted from the right."""
    return said.figures[-place] if place and place <= len(said.figures) else None


def _written(score: Figure) -> str:
    """Write a score as the program did."""
    return f"{score.sign}{abs(score.value)}"
