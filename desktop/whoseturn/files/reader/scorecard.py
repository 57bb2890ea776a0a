"""Step 3 of reading, for a scorecard: which rows are holes, and which columns to take."""

import re

from whoseturn.errors import brief
from whoseturn.files.reader import measures
from whoseturn.files.reader.card import MOST_CELLS, PAR, find_card, number_columns
from whoseturn.files.reader.measures import METRES, OTHER_UNITS, UNITS, YARDS, hole_number, par_in
from whoseturn.files.reader.report import Choices, Report
from whoseturn.files.reader.row import Row, has_digit, most, narrowed, words
from whoseturn.games.golf.course import COURSE_LENGTHS, Hole

LENGTH = (YARDS | METRES | {"distance", "dist", "length", "len"}) - {"y", "m"}
NOT_OF_A_HOLE = {"drive", "driving", "shot", "putt", "approach", "carry", "score", "round", "id"}
FORWARD_TEES = {"ladies", "women", "womens", "red"}
LIKELY_PARS = range(1, 10)
LIKELY_YARDS_A_STROKE = range(12, 201)
BESIDE_PAR = {"to", "over", "under", "vs", "net", "total", "round"}  # as in a score "to par"


class Scorecard:
    """Reads the holes from one card."""

    def __init__(self, rows: list[Row], report: Report) -> None:
        """Find the card among the rows, and its column of holes' numbers."""
        self._report = report
        self._table = table = find_card(rows, report)
        lines = report.rows_left_out.keys() - {table.header.line_of(0)}
        self._around = [row for row in rows if row.line in lines]  # titles, footnotes and totals
        titles = table.titles[:MOST_CELLS]
        if any(re.search(r"\bM\b.*\d|\b[LWF]\b", title[:100]) for title in titles):
            titles = [re.sub(r"\bM\b", "", title) for title in titles]  # men, and not metres
        self._titles = [words(title) for title in titles]
        self._numbers = number_columns(table.header, table.rows)[:1]  # one column, or none

    def holes(self, choices: Choices) -> list[Hole]:
        """Read the holes, from the chosen columns if there are any."""
        table, report = self._table, self._report
        par, *other_pars = self._par_columns(choices.par_column)
        report.taken = report.taken._replace(par_column=str(par + 1))
        self._keep_holes(par)
        if not table.rows:
            return []
        tees = self._tee_columns(choices.yards_column, par)
        tee = max(tees, key=lambda column: sum(self._lengths(column)))
        is_first = tee == tees[0] and not choices.yards_column
        is_first = is_first and not self._titles[par] & FORWARD_TEES
        if not is_first and any(table.column(other) != table.column(par) for other in other_pars):
            raise table.question("more than one column holds pars", "par")
        if other_pars or len(tees) > 1 or not self._titles[tee] & LENGTH:
            yards_title, par_title = brief(table.titles[tee]), brief(table.titles[par])
            report.note(f'took the yards from "{yards_title}" and the pars from "{par_title}"')
        table.use_only([par, tee, *self._numbers], "neither the par nor the yards")
        pars = [measures.par_of(row.cell(par), row.line_of(par), report) for row in table.rows]
        holes = list(map(Hole, pars, self._lengths(tee)))
        return self._one_round(holes, self._numbers[0]) if self._numbers else self._as_listed(holes)

    def _par_columns(self, choice: str) -> list[int]:
        """Find the columns of pars: the one chosen, or those with the most exact title."""
        table, titles = self._table, self._titles
        if choice:
            return [table.chosen(choice, "par")]
        titled = [c for c, title in enumerate(titles) if title & PAR and not title & BESIDE_PAR]
        titled = [column for column in titled if not has_digit(table.titles[column])]
        if not titled:
            raise table.question("cannot tell which column holds the pars", "par")
        titled = narrowed(titled, lambda c: most([par_in(x) in (3, 4, 5) for x in table.column(c)]))
        return narrowed(titled, lambda column: titles[column] <= {"par", "hole"})

    def _keep_holes(self, par: int) -> None:
        """Leave out sums, and whatever is outside the run of the holes' numbers."""
        totals, others = [], []
        for row in self._table.rows:
            cell = "".join(row.filled_in(self._numbers))
            label, number = cell or row.filled[0], hole_number(cell)
            has_par = par_in(row.cell(par)) in LIKELY_PARS
            if number in COURSE_LENGTHS or (number is not None and has_par):
                continue
            if measures.is_sum(label) or (self._numbers and words(label) & {"front", "back"}):
                totals.append(row)
            elif self._numbers and has_par:
                expected = 'the hole\'s number, or "Total"'
                raise self._report.unexpected(cell, expected, row.line_of(self._numbers[0]))
            elif self._numbers:
                others.append(row)
        self._table.leave_out(totals, "a total")
        self._table.leave_out(others, "what is no numbered hole")
        self._around += totals + others

    def _tee_columns(self, choice: str, par: int) -> list[int]:
        """Find the columns of lengths: the one chosen, those titled so, or the plausible ones."""
        table, titles = self._table, self._titles
        free = [column for column in range(len(titles)) if column not in [par, *self._numbers]]
        if choice and table.chosen(choice, "yards") in free:
            return [table.chosen(choice, "yards")]
        free = [column for column in free if not titles[column] & (PAR | NOT_OF_A_HOLE)]
        exact = [
            c for c in free if titles[c] & LENGTH and titles[c] <= LENGTH | {"hole", "in", "m"}
        ]
        exact = [column for column in exact if most(list(map(bool, table.column(column))))]
        tees = [column for column in free if column in exact or self._is_plausible(column, par)]
        tees = narrowed(tees, lambda column: titles[column] & LENGTH)
        tees = narrowed(tees, lambda column: not titles[column] & (METRES | OTHER_UNITS))
        tees = narrowed(tees, lambda column: column in exact and titles[column] & YARDS)
        tees = narrowed(tees, lambda column: column in exact)
        is_repeated = any(titles[c] and table.titles.count(table.titles[c]) > 1 for c in tees)
        may_be_nines = is_repeated and (not self._numbers or titles.count(frozenset({"hole"})) > 1)
        if choice or not tees or may_be_nines or len({titles[c] for c in tees if c in exact}) > 1:
            raise table.question("cannot tell which column holds the yards", "yards")
        return tees

    def _is_plausible(self, column: int, par: int) -> bool:
        """Whether a column's numbers suit their pars, vary, and grow with par."""
        by_par: dict[int, list[int]] = {}
        for row in self._table.rows:
            strokes, length = par_in(row.cell(par)), measures.length_in(row.cell(column))
            if strokes and length and length // strokes in LIKELY_YARDS_A_STROKE:
                by_par.setdefault(strokes, []).append(length)
        lengths = [length for same_par in by_par.values() for length in same_par]
        if len(lengths) < len(self._table.rows) / 2:
            return False
        if len(by_par) == 1:
            return len(lengths) == 1 or len(set(lengths)) > 1
        means = [sum(same_par) / len(same_par) for _, same_par in sorted(by_par.items())]
        return means == sorted(means) and means[-1] > 1.05 * means[0]

    def _lengths(self, column: int) -> list[int]:
        """Read a column of lengths, in the unit named in its title, or else around the card."""
        table, report = self._table, self._report
        report.taken = report.taken._replace(yards_column=str(column + 1))
        units = self._titles[column] & UNITS or self._units_elsewhere()
        if units & OTHER_UNITS:
            line = table.header.line_of(column)
            raise report.unexpected(min(units & OTHER_UNITS), "yards or metres", line)
        return [
            measures.yards_of(r.cell(column), units, r.line_of(column), report) for r in table.rows
        ]

    def _units_elsewhere(self) -> set[str]:
        """Return the units that a title above the card, a footnote or a column of units names."""
        found: set[str] = set()
        for row in self._around:
            found |= words(row.text) & (YARDS | METRES) - {"y", "m"}
            found |= {"m"} & {cell.strip("()") for cell in row.filled}
        for column, title in enumerate(self._titles):
            if column in self._numbers:
                found |= title
            elif title & {"unit", "units"}:
                found |= words(self._table.rows[0].cell(column))
        return found

    def _as_listed(self, holes: list[Hole]) -> list[Hole]:
        """Take unnumbered holes as they come, but for a last one that is the sum of the others."""
        for column, title in enumerate(self._titles):
            if (
                title & {"tee", "tees"}
                and 1 < len(set(self._table.column(column))) <= len(holes) / 2
            ):
                raise self._report.refusal("found several tees, expected the holes' numbers")
        if measures.ends_in_sum(holes):
            self._table.leave_out(self._table.rows[-1:], "a total")
            return holes[:-1]
        return holes

    def _one_round(self, holes: list[Hole], column: int) -> list[Hole]:
        """Put the holes in order. A repeated number is another tee, and the longest is taken."""
        tees: dict[int, dict[int, Hole]] = {}
        rows: dict[int, list[Row]] = {}
        for row, hole in zip(self._table.rows, holes, strict=True):
            number = hole_number(row.cell(column)) or 0
            index = sum(number in tee for tee in tees.values())
            tees.setdefault(index, {})[number] = hole
            rows.setdefault(index, []).append(row)
        longest = max(tees.values(), key=lambda tee: sum(hole.yards for hole in tee.values()))
        for index, tee in tees.items():
            if not _is_same_course(tee, longest):
                text, line = rows[index][0].cell(column), rows[index][0].line_of(column)
                raise self._report.unexpected(text, "each hole of one course once", line)
            if tee is not longest:
                self._table.leave_out(rows[index], "the same hole again, or from a shorter tee")
        if max(longest) - min(longest) >= len(longest):
            self._report.note("the holes' numbers do not count up, so they are played as listed")
            return list(longest.values())
        return [longest[number] for number in sorted(longest)]


def _is_same_course(tee: dict[int, Hole], other: dict[int, Hole]) -> bool:
    """Whether two tees have the same holes, with about the same pars and few of them longer."""
    if tee.keys() != other.keys():
        return tee.items() <= other.items()  # as in a log with a row for each shot
    differences = sum(tee[number].par != other[number].par for number in tee)
    is_shorter = most([tee[number].yards <= other[number].yards for number in tee])
    return is_shorter and differences <= len(tee) / 3
