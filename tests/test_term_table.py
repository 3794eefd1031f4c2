"""A term of three assignments, through the real commands. The final table was worked out by hand."""

import shutil
import zipfile
from datetime import datetime

from autograder.build import compile as compiling
from autograder.build import stock
from autograder.simulation.notebooks import save
from tests.lms.downloads import Handin, moodle_sheet, read_csv, simulated, with_groups, write_zip
from tests.ordinary.courses import answer, check, notebook
from tests.pages.pages import feedback_path, parsed, words
from tests.support import TestCourse, edit, right_answers

PEOPLE = [simulated(number) for number in range(1, 6)]
HOMEWORK = [
    answer("double", "def double(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION"),
    check("test_two", "assert double(2) == 4", points=4),
    check("test_three", "", points=6, hidden="assert double(3) == 6"),
]


def test_a_term_with_a_pair_an_excuse_a_late_hand_in_an_appeal_and_an_upgrade(tmp_path, monkeypatch):
    course = TestCourse(tmp_path / "course", "one_step", "perceptron", "bce", config="c.Autograder.threshold = 60")
    root = course.root
    monkeypatch.setattr(stock, "STOCK", tmp_path / "stock")
    lesson = shutil.copytree(root / "assignments/one_step", stock.STOCK / "assignments/one_step")
    stock.record_todays_stock(course.open())

    def autograder(*arguments):
        return course.run("autograder", *arguments).stdout

    def hand_in(assignment, student, stamp, typed=None, blank=()):
        answers = right_answers(assignment, typed or student) | dict.fromkeys(blank, "")
        course.submit(assignment, student, answers | {"student": f"student_id = {typed or student!r}"}, stamp)

    listed = "".join(f"{each.login};{each.first};{each.last};{each.email}\r\n" for each in PEOPLE)
    (root / "class.csv").write_text(f"Student ID;First name;Surname;E-mail\r\n{listed}", "utf-8-sig")
    autograder("roster", "class.csv")
    autograder("late", "--per-day", 10, "--grace-hours", 1)

    # Week 1, of 15 points. sim1 and sim2 are a pair, sim3 is 26 hours late, and sim4 is within the grace period.
    autograder("due", "one_step", "2026-10-05 12:00 UTC")
    autograder("group", "one_step", "--up-to", 2)
    hand_in("one_step", "sim1", "2026-10-05 11:00:00 UTC", typed="sim1, sim2", blank=["w_next"])
    hand_in("one_step", "sim3", "2026-10-06 14:00:00 UTC")
    hand_in("one_step", "sim4", "2026-10-05 12:30:00 UTC", blank=["w_next"])
    autograder("grade", "one_step")
    autograder("mark", "one_step", "sim2", "w_next", 1.5, "--reason", "Your working on paper was right.")

    # Week 2, an ordinary assignment of 10 points, in Moodle's groups. sim4 is excused.
    save(notebook(HOMEWORK), root / "source/homework/homework.ipynb")
    autograder("due", "homework", "2026-10-12 12:00 UTC")
    work = {
        f"{group}_assignsubmission_file/homework.ipynb": notebook([answer("double", code), *HOMEWORK[1:]])
        for group, code in (("Pair_7", "double = lambda x: 2 * x"), ("Other pair_8", "double = lambda x: x * x"))
    }
    rows = [Handin(each, at=None if each.login == "sim4" else datetime(2026, 10, 12, 9)) for each in PEOPLE]
    sheet = with_groups(moodle_sheet(root / "sheet.csv", rows), ["Pair", "Pair", "Other pair", "Ill", "Other pair"])
    autograder("collect", "homework", write_zip(root / "all.zip", work), "--sheet", sheet, "--timezone", "UTC")
    autograder("excuse", "homework", "sim4", "--reason", "Ill")
    autograder("grade", "homework")
    autograder("export", "homework", "--sheet", sheet, "--feedback")
    assert [row["Grade"] for row in read_csv(root / "grades-homework-moodle.csv")] == [
        *("100.00", "100.00", "40.00", "", "40.00")
    ]
    assert zipfile.ZipFile(root / "reports/homework-feedback.zip").namelist() == [
        f"{group}_assignsubmission_file_homework_feedback.html" for group in ("Pair_7", "Other pair_8")
    ]

    # A new version mends week 1's lesson. Its marks wait for a regrade, which keeps every decision.
    edit(lesson / "template.md", "pencil and paper", "a pencil and some paper")
    # Only a sentence is new, and test_whole_term.py verifies the rest.
    monkeypatch.setattr(compiling, "verify_proofs", lambda variants: (0, {}))
    monkeypatch.setattr(compiling, "verify_graders", lambda graders, variants: {})
    assert "one_step: upgraded and built" in autograder("upgrade")
    assert "Not final: 4 totals." in autograder("export", "--term")
    assert "Marks that moved" not in autograder("grade", "one_step")

    # Week 3, of 15 points. sim2 and sim5 hand in nothing.
    autograder("due", "perceptron", "2026-10-19 12:00 UTC")
    for student in ("sim1", "sim3", "sim4"):
        hand_in("perceptron", student, "2026-10-19 11:00:00 UTC")
    autograder("grade", "perceptron")

    assert "Left out, as not begun or not for credit: bce." in autograder("export", "--term")
    columns = ("student_id", "one_step", "homework", "perceptron", "total", "out_of", "percentage", "threshold_met")
    table = read_csv(root / "grades-term.csv")
    assert [" ".join(row[each] for each in columns) for row in table] == [
        "sim1 14.5 10.0 15.0 39.5 40.0 98.75 yes",  # 15 - 2 + 1.5 on appeal
        "sim2 14.5 10.0 0.0 24.5 40.0 61.25 yes",
        "sim3 12.0 4.0 15.0 31.0 40.0 77.5 yes",  # 15 - 2 days at 1.5
        "sim4 13.0 excused 15.0 28.0 30.0 93.33 yes",
        "sim5 0.0 4.0 0.0 4.0 40.0 10.0 no",
    ]
    assert {row["final"] for row in table} == {"yes"} and table[0]["last_name"] == PEOPLE[0].last
    autograder("feedback", "one_step")
    for student in ("sim1", "sim2"):
        page = parsed(feedback_path(course, student))
        assert words(page.find(id="total")) == "14.5 / 15" and "on paper was right" in words(page)
    autograder("report", "--term")
    page = parsed(root / "reports/term.html")
    assert [words(each) for each in page.select(".term .total b")] == ["39.5", "24.5", "31", "28", "4"]
    assert [each["href"] for each in page.select(".behind a")] == ["#student-sim5", "#student-sim2"]
