"""Step 2 of reading, for an .xlsx workbook: its sheets to rows."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from whoseturn.errors import FileError
from whoseturn.files.disk import MEGABYTE
from whoseturn.files.reader.measures import UNITS
from whoseturn.files.reader.report import Report
from whoseturn.files.reader.row import NO_RESULT, Row
from whoseturn.files.reader.rows import LONGEST_LINE, filled_rows, tidy
from whoseturn.files.reader.sheets import Sheet

LARGEST_UNPACKED = 20 * MEGABYTE
YES = ("1", "true")  # as XML writes it
# Strict Open XML is the same format under other namespaces, which openpyxl does not know.
STRICT_NAMESPACES = {
    "http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS,
    "http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS,
}


class SheetParser(WorkSheetParser):
    """Streams a sheet's saved values, and does not take a formula with no result for a blank."""

    def parse_cell(self, element: Any) -> Any:
        """Stand in for a missing result. "=1+1" refers to nothing, so it is text that was typed."""
        cell = super().parse_cell(element)
        formula, result = element.findtext(FORMULA_TAG), element.findtext(VALUE_TAG)
        is_empty_text = result == "" and element.get("t") == "str"
        if formula is not None and not result and not is_empty_text:
            is_typed = re.fullmatch(r"[-+*/\d ]{1,40}", formula)
            cell["value"] = f"={formula}" if is_typed else NO_RESULT
        return cell


def sheets_in(content: bytes, report: Report) -> list[Sheet]:
    """Read the visible sheets."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(
                _unpacked(content, report), read_only=True, data_only=True, keep_links=False
            )
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = [_read(sheet, report) for sheet in visible]
    except FileError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise report.refusal("this workbook is damaged; save it again as .xlsx or .csv") from error
    if not sheets:
        raise report.refusal("this workbook has no visible sheet")
    return sheets


def _unpacked(content: bytes, report: Report) -> BytesIO:
    """Copy the archive uncompressed, in the usual namespaces. Refuse one that is no workbook."""
    copy = BytesIO()
    with zipfile.ZipFile(BytesIO(content)) as archive, zipfile.ZipFile(copy, "w") as plain:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            limit = LARGEST_UNPACKED // MEGABYTE
            raise report.refusal(f"this workbook is too large; the limit is {limit} MB unpacked")
        if not any(name.startswith("xl/") for name in archive.namelist()):
            advice = "save it as .xlsx, .csv or plain text"
            raise report.refusal(f"this is not an Excel workbook; {advice}")
        for member in archive.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # no workbook uses the others, which unpack in one go
            with archive.open(member) as file:
                part = file.read(member.file_size + 1)  # a false size shows as a wrong checksum
            for strict, usual in STRICT_NAMESPACES.items():
                part = part.replace(strict.encode(), usual.encode())
            plain.writestr(member.filename, part)
    return copy


def _read(sheet: Any, report: Report) -> Sheet:
    """Read one sheet. One that is past a limit is refused only if it turns out to be needed."""
    dates = sheet.parent._date_formats
    with sheet._get_source() as source:
        parser = SheetParser(source, sheet._shared_strings, data_only=True, date_formats=dates)
        try:
            rows = filled_rows(_rows(parser, sheet), report)
        except FileError as error:
            return Sheet(sheet.title, [], too_large=error)
    width = max((len(row.cells) for row in rows), default=0)
    rows = [replace(row, cells=row.cells + ("",) * (width - len(row.cells))) for row in rows]
    lines = [int(line) for line, row in parser.row_dimensions.items() if row.get("hidden") in YES]
    columns: set[int] = set()
    for span in parser.column_dimensions.values():
        if span.get("hidden") in YES:
            columns.update(range(max(int(span["min"]) - 1, 0), min(int(span["max"]), width)))
    return Sheet(sheet.title, rows, frozenset(lines), frozenset(columns))


def _rows(parser: SheetParser, sheet: Any) -> Iterator[Row]:
    """Walk a sheet's rows. The file holds only the rows and cells that were ever used."""
    last_line = 0
    for line, cells in parser.parse():
        if line > last_line + 1:
            yield Row(line - 1, ())
        last_line = line
        filled = [ReadOnlyCell(sheet, **cell) for cell in cells if cell["value"] is not None]
        texts = {cell.column: _text(cell.value, cell.number_format) for cell in filled}
        width = max(texts, default=0)
        yield Row(line, tuple(texts.get(number, "") for number in range(1, width + 1)))


def _text(value: object, number_format: str) -> str:
    """Write a cell's value as text, with the unit that its format shows after a number."""
    if isinstance(value, int | float):
        quoted = re.findall(r'"[^"]*"|\\.', number_format.partition(";")[0])
        unit = re.sub(r"[\W_]", "", "".join(quoted)).lower()
        if unit in UNITS:
            return f"{value} {unit}"
    return tidy(unescape(str(value)[:LONGEST_LINE]))
