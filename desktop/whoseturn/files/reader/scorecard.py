"""Step 3 of reading, for a scorecard: which rows are holes, and which columns to take."""

import re
from statistics import mean

from whoseturn.errors import brief
from whoseturn.files.reader import measures
from whoseturn.files.reader.card import MOST_CELLS, PAR, find_card, number_column
from whoseturn.files.reader.choices import Choices
from whoseturn.files.reader.measures import METRES, OTHER_UNITS, UNITS, YARDS, hole_number, par_in
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import Row, has_digit, most, narrowed, words
from whoseturn.games.golf.course import COURSE_LENGTHS, PARS, Hole

LENGTH = (YARDS | METRES | {"distance", "dist", "length", "len"}) - {"y", "m"}
NEUTRAL = {"hole", "in", "y", "m"}
# A title with one of these speaks of a shot, a place or the whole round.
NOT_OF_A_HOLE = {"drive", "driving", "shot", "putt", "approach", "carry", "x", "id"}
NOT_OF_A_HOLE |= {"score", "round", "cumulative"}
BESIDE_PAR = {"to", "over", "under", "vs", "net", "total", "round"}  # as in a score "to par"
FORWARD_TEES = {"ladies", "women", "womens", "red"}
LIKELY_PARS = range(1, 10)
LIKELY_YARDS_A_STROKE = range(12, 201)


class Scorecard:
    """Reads the holes from one card."""

    def __init__(self, rows: list[Row], report: Report) -> None:
        """Find the card among the rows, and its column of holes' numbers."""
        self._report = report
        self._table = table = find_card(rows, report)
        lines = report.rows_left_out.keys() - {table.header.line}
        self._around = [row for row in rows if row.line in lines]  # titles, footnotes and totals
        titles = table.titles[:MOST_CELLS]
        if any(re.search(r"\bM\b.*\d|\b[LWF]\b", title[:100]) for title in titles):
            titles = [re.sub(r"\bM\b", "", title) for title in titles]  # men, and not metres
        self._titles = [words(title) for title in titles]
        self._numbers = number_column(table.header, table.rows)

    def holes(self, choices: Choices) -> list[Hole]:
        """Read the holes, from the chosen columns if there are any."""
        table, report = self._table, self._report
        pars = self._par_columns(choices.par_column)
        report.taken = report.taken._replace(par_column=str(pars[0] + 1))
        self._keep_holes(pars[0])
        if not table.rows:
            return []
        tees = self._tee_columns(choices.yards_column, pars)
        tee = max(tees, key=lambda column: sum(self._lengths(column)))
        lengths = self._lengths(tee)
        par = self._par_for(tee, pars, is_first=tee == tees[0] and not choices.yards_column)
        report.taken = report.taken._replace(par_column=str(par + 1))
        if len(pars + tees) > 2 or not self._titles[tee] & LENGTH:
            yards_title, par_title = brief(table.titles[tee]), brief(table.titles[par])
            report.note(f'took the yards from "{yards_title}" and the pars from "{par_title}"')
        table.leave_out_columns([par, tee, self._numbers], "neither the par nor the yards")
        strokes = [measures.par_of(row.cell(par), row.line_of(par), report) for row in table.rows]
        holes = list(map(Hole, strokes, lengths))
        if self._numbers is None:
            return self._as_listed(holes)
        return self._one_round(holes, self._numbers)

    def _par_columns(self, choice: str) -> list[int]:
        """Find the columns of pars: the one chosen, or those with the most exact title."""
        if choice:
            return [self._table.chosen(choice, "par")]
        titles = self._titles
        titled = [c for c, title in enumerate(titles) if title & PAR and not title & BESIDE_PAR]
        titled = [column for column in titled if not has_digit(self._table.titles[column])]
        if not titled:
            raise self._table.question("cannot tell which column holds the pars", "par")
        cells = self._table.column
        titled = narrowed(titled, lambda c: most([par_in(cell) in (3, 4, 5) for cell in cells(c)]))
        return narrowed(titled, lambda column: titles[column] <= {"par", "hole"})

    def _keep_holes(self, par: int) -> None:
        """Leave out sums, and whatever is outside the run of the holes' numbers."""
        table, numbers = self._table, self._numbers
        totals, others = [], []
        for row in table.rows:
            if numbers is None:
                if measures.is_sum(row.filled[0]):
                    totals.append(row)
                continue
            label, number = row.cell(numbers) or row.filled[0], hole_number(row.cell(numbers))
            has_par = par_in(row.cell(par)) in LIKELY_PARS
            if number in COURSE_LENGTHS or (number is not None and has_par):
                continue
            if measures.is_sum(label) or words(label) & {"front", "back"}:
                totals.append(row)
            elif has_par:
                expected = 'the hole\'s number, or "Total"'
                raise self._report.unexpected(row.cell(numbers), expected, row.line_of(numbers))
            else:
                others.append(row)
        table.leave_out(totals, "a total")
        table.leave_out(others, "what is no numbered hole")
        table.check_widths()
        self._around += totals + others

    def _tee_columns(self, choice: str, pars: list[int]) -> list[int]:
        """Find the columns of lengths: the one chosen, those titled so, or the plausible ones."""
        table, titles = self._table, self._titles
        if choice:
            tee = table.chosen(choice, "yards")
            if tee in pars or tee >= MOST_CELLS:
                raise table.question("that column cannot be the yards", "yards")
            return [tee]
        unwanted = PAR | NOT_OF_A_HOLE
        if any("x" in title for title in titles):  # then "y" is a place too, and no unit
            unwanted.add("y")
        free = [c for c, title in enumerate(titles) if not title & unwanted and c not in pars]
        exact = [c for c in free if titles[c] & LENGTH and titles[c] <= LENGTH | NEUTRAL]
        exact = [c for c in exact if c != self._numbers and most(list(map(bool, table.column(c))))]
        tees = [column for column in free if column in exact or self._is_plausible(column, pars[0])]
        tees = narrowed(tees, lambda column: titles[column] & LENGTH)
        tees = narrowed(tees, lambda column: not titles[column] & (METRES | OTHER_UNITS))
        tees = narrowed(tees, lambda column: column in exact and titles[column] & YARDS)
        tees = narrowed(tees, lambda column: column in exact)
        # One title twice may be two nines, unless the holes are numbered once for both.
        is_numbered_once = self._numbers is not None and titles.count(frozenset({"hole"})) < 2
        is_repeated = any(titles[c] and table.titles.count(table.titles[c]) > 1 for c in tees)
        may_be_nines = is_repeated and not is_numbered_once
        if not tees or may_be_nines or (tees[0] in exact and len({titles[c] for c in tees}) > 1):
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
        if len(lengths) < len(self._table.rows) / 2 or max(lengths) <= 2 * PARS[-1]:
            return False
        if len(by_par) == 1:
            return len(lengths) == 1 or len(set(lengths)) > 1
        means = [mean(by_par[strokes]) for strokes in sorted(by_par)]
        return means == sorted(means) and means[-1] > 1.05 * means[0]

    def _lengths(self, column: int) -> list[int]:
        """Read a column of lengths, in yards. It counts as taken, even if a length is refused."""
        report = self._report
        report.taken = report.taken._replace(yards_column=str(column + 1))
        units = self._titles[column] & UNITS or self._units_elsewhere()
        if units & OTHER_UNITS:
            line = self._table.header.line_of(column)
            raise report.unexpected(min(units & OTHER_UNITS), "yards or metres", line)
        rows = self._table.rows
        return [measures.yards_of(r.cell(column), units, r.line_of(column), report) for r in rows]

    def _units_elsewhere(self) -> set[str]:
        """Return the units that a title above the card, a footnote or a column of units names."""
        found: set[str] = set()
        for row in self._around:
            found |= words(row.text) & (YARDS | METRES) - {"y", "m"}
            found |= {"m"} & {cell.strip("()") for cell in row.filled}
        for column, title in enumerate(self._titles):
            if column == self._numbers:
                found |= title
            elif title & {"unit", "units"}:
                found |= words(self._table.rows[0].cell(column))
        return found

    def _par_for(self, tee: int, pars: list[int], is_first: bool) -> int:
        """Of pars that differ, take those named as the tee is, or the first for the first tee."""
        pars = narrowed(pars, lambda c: self._titles[c] & self._titles[tee] - LENGTH - NEUTRAL)
        are_same = len({tuple(self._table.column(column)) for column in pars}) == 1
        if not are_same and (not is_first or self._titles[pars[0]] & FORWARD_TEES):
            raise self._table.question("more than one column holds pars", "par")
        return pars[0]

    def _as_listed(self, holes: list[Hole]) -> list[Hole]:
        """Take unnumbered holes as they come, but for a last one that is the sum of the others."""
        for column, title in enumerate(self._titles):
            tees = set(self._table.column(column))
            if title in ({"tee"}, {"tees"}, {"tee", "name"}) and 1 < len(tees) <= len(holes) / 2:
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
        numbers = sorted(longest)
        if numbers[-1] - numbers[0] >= len(numbers):
            self._report.note("the holes' numbers do not count up, so they are played as listed")
            return list(longest.values())
        if numbers != list(longest):
            self._report.note("put the holes in the order of their numbers")
        return [longest[number] for number in numbers]


def _is_same_course(tee: dict[int, Hole], other: dict[int, Hole]) -> bool:
    """Whether two tees have the same holes, with about the same pars and none much longer."""
    if tee.keys() != other.keys():
        return tee.items() <= other.items()  # as in a log with a row for each shot
    differences = sum(tee[number].par != other[number].par for number in tee)
    is_shorter = most([tee[number].yards <= other[number].yards for number in tee])
    return is_shorter and differences <= len(tee) / 3
