"""Starts a course, adopts one, or starts an assignment in one."""

import re
import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

from autograder.build.compile import check_id
from autograder.build.stock import STOCK, require_stock, stock_files
from autograder.course.course import CONFIG_FILE, Course
from autograder.course.files import write_files
from autograder.errors import CourseError

_PLUGIN_LINE = re.compile(r'^(c\.(\w+)\.(\w+) = "(autograder\.plugins\..*)")$', re.MULTILINE)
_NEVER_COMMITTED = """\
# Students' work and grades
/submitted/
/autograded/
/feedback/
/reports/
/gradebook.db*
/grades*.csv
/.autograder.lock
__pycache__/
.ipynb_checkpoints/
"""


def new_course(root: Path, assignments: Sequence[str], extra_config: str = "", salt: str = "") -> Course:
    """An unbuilt course that only its owner can read."""
    require_stock(assignments)
    if root.exists() and (not root.is_dir() or any(each.name not in (".git", ".venv") for each in root.iterdir())):
        raise CourseError(f"{root} is there already, and is not an empty folder.")
    root.mkdir(parents=True, exist_ok=True)
    root.chmod(0o700)
    for name in assignments:
        write_files(root / "assignments" / name, stock_files(name))
    config = (STOCK / CONFIG_FILE).read_text("utf-8")
    config = re.sub(r"(c\.Autograder\.salt = ).*", rf'\1"{salt or secrets.token_hex(16)}"', config)
    (root / CONFIG_FILE).write_text(config + extra_config, "utf-8")
    (root / ".gitignore").write_text(_NEVER_COMMITTED, "utf-8")
    return Course.open(root)


def adopt_course(course: Course) -> tuple[list[str], list[str]]:
    """Returns the lines that it adds to the config here, and the settings for which that has a class of its own."""
    added, kept, path = [], [], Path(CONFIG_FILE)
    for line, section, name, ours in _PLUGIN_LINE.findall((STOCK / CONFIG_FILE).read_text("utf-8")):
        theirs = course.config[section].get(name)
        # An exchange that the site names is built on. Without our line for grading, nothing would be confined.
        if theirs and theirs != ours and section != "Autograde" and _names(path, section, name):
            kept.append(f"c.{section}.{name}")
        elif theirs != ours:
            added.append(line)
    if added:
        lines = ["", "", "# From `autograder adopt`: grade in a sandbox, and give this package's pages.", *added, ""]
        with path.open("a", encoding="utf-8") as file:
            file.write(("" if file.tell() else "c = get_config()") + "\n".join(lines))
    return added, kept


def _names(config: Path, section: str, name: str) -> bool:
    return config.exists() and bool(re.search(rf"(?m)^[^#\n]*\b{section}\.{name}\b".encode(), config.read_bytes()))


def new_assignment(course: Course, assignment: str) -> Path:
    check_id(assignment)
    folder = course.root / "assignments" / assignment
    for taken in (folder, course.source(assignment)):
        if taken.exists():
            raise CourseError(f"{taken.relative_to(course.root)} is there already.")
    folder.mkdir(parents=True)
    for starter in Path(__file__).with_name("starter").glob("*.txt"):
        shutil.copyfile(starter, folder / starter.stem)
    return folder.relative_to(course.root)
