"""A course driven in process, with marks put straight into its gradebook."""

from autograder.course.deadlines import read_stamp
from autograder.course.results import Stored, save_stored
from autograder.lms.collect import collect
from autograder.lms.export import export
from autograder.lms.summaries import collected_lines, exported_lines
from autograder.model.result import Result
from tests.lms.downloads import Handin, simulated
from tests.support import TestCourse

ASSIGNMENT, OTHER_ASSIGNMENT = "one_step", "essay"
NOTEBOOK = f"{ASSIGNMENT}.ipynb"
ONE, TWO, THREE = map(simulated, (1, 2, 3))


def handin(person, text=None, **details):
    return Handin(person, {NOTEBOOK: text or f"work of {person.login}"}, **details)


class Classroom(TestCourse):
    def __init__(self, folder):
        super().__init__(
            folder / "course", ASSIGNMENT, config=f"c.Autograder.ordinary_assignments = ['{OTHER_ASSIGNMENT}']"
        )
        self.zip, self.sheet = folder / "download.zip", folder / "sheet.csv"
        self.said = ""

    def enrol(self, *people):
        for person in people:
            self.add_student(person.login, first_name=person.first, last_name=person.last, email=person.email)

    def add_student(self, student, **fields):
        with self.open().gradebook() as gradebook:
            gradebook.add_student(student, **fields)

    def roster(self):
        with self.open().gradebook() as gradebook:
            return {each.id: (each.email, each.lms_user_id) for each in gradebook.students}

    def set_due(self, due):
        with self.open().gradebook() as gradebook:
            gradebook.update_or_create_assignment(ASSIGNMENT, duedate=due)

    def collect(self, archive, assignment=ASSIGNMENT, **options):
        done = collect(self.open(), assignment, archive, **options)
        self.said = "\n".join(collected_lines(done))
        return done

    def export(self, **options):
        done = export(self.open(), ASSIGNMENT, **options)
        self.said = "\n".join(exported_lines(done))
        return done.path

    def folder(self, student, assignment=ASSIGNMENT):
        return self.root / "submitted" / student / assignment

    def work(self, assignment=ASSIGNMENT):
        """Each student's notebook."""
        paths = self.root.glob(f"submitted/[!.]*/{assignment}/{NOTEBOOK}")
        return {path.parent.parent.name: path.read_text() for path in paths}

    def kept(self, shelf):
        """The notebooks that were set aside as "earlier" or "unmatched"."""
        return sorted(path.read_text() for path in (self.folder(".lms") / shelf).rglob("*.ipynb"))

    def stamp(self, student):
        return read_stamp(self.open(), self.folder(student))

    def mark(self, student, auto, written=0, manual=None, extra=None, penalty=None):
        """As grading and Formgrader would leave it. With `auto` None the submission is ungraded."""
        course = self.open()
        course.autograded(ASSIGNMENT, student).mkdir(parents=True, exist_ok=True)
        result = Result.ungraded(student, 10, "Not JSON.") if auto is None else Result(student, "graded", auto, 10)
        save_stored(course, ASSIGNMENT, Stored(result))
        with course.gradebook() as gradebook, gradebook.db.no_autoflush:
            submission = gradebook.update_or_create_submission(ASSIGNMENT, student, timestamp=self.stamp(student))
            submission.notebooks[0].late_submission_penalty = penalty
            grades = {grade.name: grade for grade in submission.notebooks[0].grades}
            code = grades["test_w_next"]
            code.auto_score, code.manual_score, code.extra_credit = auto, manual, extra
            grades["written"].manual_score = written
            for grade in grades.values():
                grade.needs_manual_grade = grade.auto_score is None and grade.manual_score is None
            gradebook.db.commit()
