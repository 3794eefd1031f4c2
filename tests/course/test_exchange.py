"""nbgrader's exchange, in courses and on sites that are not the plain ones."""

import json
import shutil
import stat

from tests.course.views import formgrader, released
from tests.lms.downloads import read_csv
from tests.pages.pages import ID, feedback_path, set_grade

# As ngshare's classes do, these share only nbgrader's abstract ones with the file exchange.
SITE_EXCHANGE = """
import json, pathlib
from nbgrader.exchange import abc

class Remote:
    def init_src(self): pass
    def init_dest(self): pass

class Collect(Remote, abc.ExchangeCollect):
    def copy_files(self):
        print("collected from the site")

class ReleaseFeedback(Remote, abc.ExchangeReleaseFeedback):
    def copy_files(self):
        print(json.dumps({page.parts[1]: page.read_text() for page in pathlib.Path().glob("feedback/*/*/*.html")}))

c.ExchangeFactory.collect, c.ExchangeFactory.release_feedback = Collect, ReleaseFeedback
"""


def hand_in(course):
    """Through the exchange, and readable by its owner alone."""
    inbound = course.root / "exchange/gradient-descent/inbound" / f"sim1+{ID}+2026-10-05 10:00:00.000000 UTC+random"
    inbound.parent.mkdir(parents=True)
    course.submit(ID, "sim1", timestamp="2026-10-05 10:00:00.000000 UTC").rename(inbound)
    (inbound / f"{ID}.ipynb").chmod(0o600)
    inbound.chmod(0o700)


def test_a_sites_own_exchange_is_used_and_gets_true_pages(course, tmp_path):
    (tmp_path / "nbgrader_config.py").write_text(SITE_EXCHANGE)
    (linked := tmp_path / "home").mkdir()
    (linked / "nbgrader_config.py").symlink_to(course.root / "nbgrader_config.py")
    site = {"JUPYTER_CONFIG_PATH": f"{linked}:{tmp_path}"}
    assert course.nbgrader("collect", ID, **site).stdout == "collected from the site\n"
    course.nbgrader("generate_feedback", ID)
    set_grade(course, "late", "test_w_next", manual_score=1)
    course.submit(ID, "typo", {})
    pages = json.loads(course.nbgrader("release_feedback", ID, **site).stdout)
    assert pages.keys() == {"late", "pdf"} and "<b>8</b> / 15" in pages["late"]
    assert not list((course.root / "exchange").iterdir())


def test_collected_work_is_shared_with_the_group(course):
    course.configure("c.CourseDirectory.groupshared = True")
    hand_in(course)
    course.nbgrader("collect", ID)
    folder = course.root / "submitted/sim1" / ID
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / f"{ID}.ipynb")] == [0o2770, 0o660]


def test_one_students_page_can_be_released_alone(course):
    course.nbgrader("release_feedback", ID, "--student", "late")
    [page] = (course.root / "exchange/gradient-descent/feedback").iterdir()
    assert "<b>7</b> / 15" in page.read_text()


def test_brackets_in_the_courses_path_are_no_pattern(course, tmp_path):
    course.root = shutil.move(course.root, tmp_path / "ML [2026]")
    course.configure(f"c.Exchange.root = {str(course.root / 'exchange')!r}")
    course.nbgrader("generate_feedback", ID)
    names = {path.name for path in feedback_path(course, "late").parent.iterdir()}
    assert names == {f"{ID}.html", "timestamp.txt", "submission_secret.txt"}
    course.nbgrader("release_feedback", ID)
    assert len(list((course.root / "exchange/gradient-descent/feedback").iterdir())) == len(released(course)) == 3
    shutil.rmtree(course.root / "exchange/gradient-descent")
    hand_in(course)
    course.nbgrader("collect", ID)
    assert formgrader(course).get_submitted_students(ID) == {"late", "pdf", "sim1", "typo"}
    course.nbgrader("export")
    course.run("autograder", "export", ID)
    for name in ("grades.csv", f"grades-{ID}.csv"):
        assert [row["score"] for row in read_csv(course.root / name)] == ["7.0", "", "", "2.0"]
