"""What the tests of both pages share: a student who types markup everywhere, and ways to read a page."""

from bs4 import BeautifulSoup

from autograder.simulation.notebooks import save
from tests.support import right_answers

ID = "one_step"
# Each of these sets `window.ran` if a browser takes it for markup.
SCRIPT = "<script>window.ran=1</script>"
HANDLER = "<img src=x onerror=window.ran=1>"
MARKDOWN = f"""My working {SCRIPT} {HANDLER}

[a link](javascript:window.ran=1), [another][target], <javascript:window.ran=1>, ![a" onerror="window.ran=1](x)

[target]: javascript:window.ran=1

# A heading {HANDLER}

`{SCRIPT}` and $\\text{{{HANDLER}}} \\href{{javascript:window.ran=1}}{{w}}$
"""


def submit_markup(course, student):
    """Markup in a file's name, the typed ID, code, an exception, an answer, Markdown and saved outputs."""
    answers = right_answers(ID, student) | {
        "w_next": "w_next = [0.37, 0.81]",  # so that the page has a picture
        "loss_before": f"loss_before = {SCRIPT + HANDLER!r}",
        "exact_rate": f"# </pre></textarea>{SCRIPT}\nexact_rate = 1 + x1",
        "gradient_step": f"def gradient_step(w, x, y, rho):\n    raise ValueError({SCRIPT + HANDLER!r})",
    }
    notebook = course.notebook(ID, HANDLER, answers)
    bundles = {
        "text/html": SCRIPT + HANDLER,
        "text/markdown": MARKDOWN,
        "application/javascript": "window.ran=1",
        "image/svg+xml": f'<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran=1">{SCRIPT}</svg>',
        "image/png": 'x" onerror="window.ran=1',
    }
    outputs = [{"output_type": "display_data", "metadata": {}, "data": {kind: each}} for kind, each in bundles.items()]
    outputs += [
        {"output_type": "stream", "name": "stdout", "text": f"printed {SCRIPT}{HANDLER}"},
        {"output_type": "error", "ename": HANDLER, "evalue": f"raised {SCRIPT}", "traceback": [SCRIPT]},
    ]
    notebook["cells"] += [
        {"cell_type": "markdown", "metadata": {}, "source": MARKDOWN},
        {"cell_type": "code", "metadata": {}, "source": "1", "execution_count": 1, "outputs": outputs},
    ]
    save(notebook, course.root / "submitted" / student / ID / f"{HANDLER}.ipynb")


def feedback_path(course, student, assignment=ID):
    return course.root / "feedback" / student / assignment / f"{assignment}.html"


def parsed(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def words(element):
    return " ".join(element.get_text().split())


def live_markup(page):
    """The tags that could run code or fetch something."""
    return [
        tag
        for tag in page.find_all()
        if tag.name in ("script", "iframe", "object", "embed", "link", "svg", "form")
        or any(name.startswith("on") for name in tag.attrs)
        or not tag.get("src", "data:image/png").startswith(("data:image/png", "data:image/jpeg"))
        or not (tag.get("href") or "#").startswith(("#", "https://", "http://", "attachment:"))
    ]


def set_grade(course, student, cell, assignment=ID, **columns):
    """As Formgrader saves it."""
    with course.open().gradebook() as gradebook:
        grade = gradebook.find_grade(cell, assignment, assignment, student)
        for column, value in {**columns, "needs_manual_grade": False}.items():
            setattr(grade, column, value)
        gradebook.db.commit()
