from datetime import UTC, datetime

import pytest

from autograder.errors import CourseError
from autograder.lms.download import read_sheet
from autograder.lms.interface import GradeColumn, Times
from autograder.lms.table import as_text, number
from tests.lms.classroom import ONE, TWO, handin
from tests.lms.downloads import canvas_sheet, moodle_sheet


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sheet.csv"


def test_moodles_optional_columns_in_another_language(path):
    path.write_text(
        "ID,Name,Kennung,Matrikel,E-Mail,Raum,Status,Gruppe,Bewertung,Bestwertung,Ablauf,Änderbar,Abgabe,Text,Bewertet\n"
        'Teilnehmer/in7,Test Eins,t1,0011,t1@example.edu,4,Abgegeben,1,"3,50","20,00",Neu,Ja,'
        '"Montag, 5. Oktober 2026, 15:04",42,-\n',
        "utf-8",
    )
    sheet = read_sheet(path)
    [account] = sheet.rows
    assert (account.id, account.login, account.number, account.email) == ("7", "t1", "0011", "t1@example.edu")
    assert sheet.grade_column("one_step", None) == GradeColumn(8, 20)
    assert sheet.times(["7"], UTC, None) == {"7": Times(datetime(2026, 10, 5, 15, 4))}


def test_a_moodle_scale_has_no_maximum(path):
    path.write_text(
        "ID,Nom,Groupe,Numéro,Statut,Note,Barème,Modifiable,Remis\nParticipant7,Test,,12,Remis,,A B,Oui,-\n"
    )
    with pytest.raises(CourseError, match="grade type to Point"):
        read_sheet(path).grade_column("one_step", None)


def test_canvas_with_separate_names_and_neither_sis_columns_nor_points(path):
    path.write_text("LastName,FirstName,ID,Section,one_step (5)\nOne,Test,7,A,\n,,,,\n")
    sheet = read_sheet(path)
    assert [str(account) for account in sheet.rows] == ["One, Test (Canvas 7)"]
    assert sheet.grade_column("one_step", None) == GradeColumn(4, None)


def test_canvas_with_the_names_blanked_keeps_its_maximum(path):
    path.write_text("Student,ID,Section,one_step (5)\n,,,Manual Posting\n,,,40.00\n,7,A,3\n")
    assert read_sheet(path).grade_column("one_step", None) == GradeColumn(3, 40)


@pytest.mark.parametrize("title", ["Week 1", "Week 1 (901)", "901"])
def test_a_canvas_column_by_title_or_id(path, title):
    sheet = read_sheet(canvas_sheet(path, [handin(ONE)], title="Week 1"))
    assert sheet.grade_column("one_step", title) == GradeColumn(6, 100)


@pytest.mark.parametrize("title", [None, "Week", "Current Score", "Section"])
def test_a_canvas_column_is_never_guessed(path, title):
    with pytest.raises(CourseError, match=r"no column.*--column.*'Week 1 \(901\)'"):
        read_sheet(canvas_sheet(path, [handin(ONE)], title="Week 1")).grade_column("one_step", title)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.encode("cp1252"), "not UTF-8"),
        (lambda text: text.encode("utf-16"), "not UTF-8"),
        (lambda text: text.replace(",", "\t").encode(), "commas or semicolons"),
        (lambda text: f"Grades\n{text}".encode(), "does not start with a header"),
        (lambda text: text.replace("Participant 102", "Participant 101").encode(), "two rows"),
        (lambda text: text.replace("100.00", "100,00").encode(), "more cells than the header"),
        (lambda text: text.replace("100.00", "1.000").encode(), "two ways"),
        (lambda text: text.replace("100.00", "10", 1).encode(), "more than one maximum"),
        (lambda text: b"id,name\ns1,Test\n", "neither Moodle"),
        (lambda text: b"", "does not start with a header"),
    ],
)
def test_a_sheet_that_cannot_be_read_names_the_cause(path, spoil, cause):
    path.write_bytes(spoil(moodle_sheet(path, [handin(ONE), handin(TWO)]).read_text("utf-8-sig")))
    with pytest.raises(CourseError, match=cause):
        read_sheet(path).grade_column("one_step", None)


def test_numbers_in_either_convention():
    assert [number(cell) for cell in ("7,5", " 7.50", "1,000.00", "1.000,00", "EX")] == [7.5, 7.5, 1000, 1000, None]


def test_formulas_become_text_and_numbers_do_not():
    assert [as_text(cell) for cell in ("=1", "+a", "-a", " @a", "-", "-1,5")] == [
        *("'=1", "'+a", "'-a", "' @a", "-", "-1,5")
    ]
