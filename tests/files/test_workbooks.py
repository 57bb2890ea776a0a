import pytest
from openpyxl.worksheet.formula import ArrayFormula

from tests.files.workbooks import book_of, rewritten, saved, workbook
from whoseturn.errors import FileError
from whoseturn.files.golf_files import (
    ChoiceError,
    Choices,
    holds_holes,
    preview_players,
    read_holes,
    read_players,
)

NAMES = [["Ada"], ["Ben"]]
HOLES = ((4, 410), (3, 165))
READ_ME = [["How to use this file"], ["Type one name in each row"], ["Then save it"]]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "class.xlsx"


@pytest.mark.parametrize(
    "formula", ['=IF(C3="","",C3)', '=C3&" "&D3', ArrayFormula("A3:A4", "=SORT(C3:C4)")]
)
@pytest.mark.parametrize("header", [["Name"], ["Name", "ID"]])
def test_a_name_with_no_saved_result_is_refused_on_its_line(formula, header, path):
    workbook(path, Sheet=[header, ["Ada", 1][: len(header)], [formula], ["Ben", 3][: len(header)]])
    with pytest.raises(FileError, match="line 3: found a formula with no saved result"):
        read_players(path)


@pytest.mark.parametrize("header", [[], ["Par", "Yards"]])
def test_a_length_with_no_saved_result_is_refused_on_its_line(header, path):
    workbook(path, Sheet=[header, [4, 410], [3, "=B2-245"]])
    with pytest.raises(FileError, match="line 3: found a formula with no saved result"):
        read_holes(path)


def test_a_formula_with_no_result_does_not_matter_in_another_column(path):
    workbook(path, Sheet=[["Name", "Total"], ["Ada", "=SUM(C2:D2)"], ["Ben", "=SUM(C3:D3)"]])
    assert read_players(path).values == ("Ada", "Ben")


def test_formulas_give_their_saved_results_and_an_empty_one_is_a_blank_row(path):
    workbook(path, Sheet=[["Ada"], [ArrayFormula("A2", "=UPPER(C2)")], ["=C3"]])
    results = {
        '<c r="A2">': '<c r="A2" t="str">',
        "UPPER(C2)</f>": "UPPER(C2)</f><v>BEN</v>",
        '<c r="A3">': '<c r="A3" t="str">',
    }
    assert read_players(rewritten(path, results)).values == ("Ada", "BEN")


def test_hidden_rows_do_not_play(path):
    book = book_of(Sheet=[["Ada"], ["Dropped"], ["Ben"]])
    book["Sheet"].row_dimensions[2].hidden = True
    preview = preview_players(saved(book, path))
    assert preview.values == ("Ada", "Ben")
    assert preview.rows_left_out == {2: "a hidden row"}
    assert preview.rows[1].cells == ("Dropped",)


def test_a_hidden_column_is_no_tee(path):
    book = book_of(Sheet=[["Par", "Old", "Older", "Blue"], [4, 450, 460, 410], [3, 190, 195, 165]])
    book["Sheet"].column_dimensions.group("B", "C", hidden=True)
    holes, notes = read_holes(saved(book, path))
    assert holes == HOLES
    assert "hidden" in notes[0]


def test_an_escaped_carriage_return_is_no_part_of_a_name(path):
    workbook(path, Sheet=[["Ada_x000D_"], ["Ben_x000D_\n"], ["Cleo_x000D_Diaz"]])
    assert read_players(path).values == ("Ada", "Ben", "Cleo Diaz")


@pytest.mark.parametrize("title", ["Read me", "Sheet1"])
def test_a_sheet_of_instructions_is_not_the_players(title, path):
    sentences = [["Type the name of one player in each row"], ["Then save the file where you like"]]
    workbook(path, **{title: READ_ME if title == "Read me" else sentences, "Sheet2": NAMES})
    assert read_players(path).values == ("Ada", "Ben")


def test_instructions_do_not_play_even_when_nothing_else_is_there(path):
    with pytest.raises(ChoiceError, match="--sheet"):
        read_players(workbook(path, **{"Read me": READ_ME, "Sheet2": []}))


def test_two_sheets_of_names_are_asked_about(path):
    workbook(path, Monday=NAMES, Tuesday=[["Name"], ["Cleo"], ["Dev"]])
    with pytest.raises(ChoiceError, match=r'column.*--sheet: 1 "Monday", 2 "Tuesday"'):
        read_players(path)
    for sheet in ("tuesday", "2"):
        assert read_players(path, Choices(sheet=sheet)).values == ("Cleo", "Dev")


def test_a_sheet_past_a_limit_is_refused_only_if_it_is_the_one_read(path):
    workbook(path, Roster=NAMES, Log=[{2_001: "far to the right"}])
    assert read_players(path).values == ("Ada", "Ben")
    with pytest.raises(FileError, match="2,000 columns"):
        read_players(path, Choices(sheet="Log"))


@pytest.mark.parametrize(
    ("number_format", "yards"), [('0" m"', 410), (r"#,##0\ \m", 410), ('0 "yd"', 375), ("0.0", 375)]
)
def test_a_length_has_the_unit_that_its_format_shows(number_format, yards, path):
    book = book_of(Sheet=[["Par", "Length"], [4, 375]])
    book["Sheet"]["B2"].number_format = number_format
    assert read_holes(saved(book, path)).values == ((4, yards),)


def test_a_strict_open_xml_workbook_reads_as_any_other(path):
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    namespaces = {
        f"{usual}/spreadsheetml/2006/main": f"{strict}/spreadsheetml/main",
        f"{usual}/officeDocument/2006/relationships": f"{strict}/officeDocument/relationships",
        "<workbook ": '<workbook conformance="strict" ',
    }
    assert read_players(rewritten(workbook(path, Sheet=NAMES), namespaces)).values == ("Ada", "Ben")


def test_instructions_do_not_hide_that_a_workbook_holds_holes(path):
    assert holds_holes(workbook(path, **{"Read me": READ_ME, "Sheet2": HOLES}))
    assert not holds_holes(workbook(path, **{"Read me": READ_ME, "Sheet2": NAMES}))


def test_a_sheet_of_notes_with_a_date_in_it_is_not_the_holes(path):
    workbook(path, Notes=[["Made on"], ["2026-01-02"]], Sheet2=HOLES)
    assert read_holes(path).values == HOLES
