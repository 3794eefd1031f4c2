"""Which files beside the lesson go to students, and how they travel."""

import ast
import base64
import mimetypes
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt

from autograder.errors import CourseError
from autograder.model.assignment import Assignment
from autograder.model.manifest import helper_name
from autograder.notebook.statements import compiled

SMALL = 2**20  # bytes: of one image, and of all the data that a notebook carries
_IMAGE = re.compile(r"""!\[(?P<alt>(?:[^\[\]]|\[[^\]]*\])*)\]\(\s*(?P<path><[^>]+>|[^\s)]+)(\s+"[^"]*")?\s*\)""")
_IMAGE_TAG = re.compile(r"""(<img\s[^>]*?\bsrc\s*=\s*["'])([^"']*)""", re.IGNORECASE)
_LINK = re.compile(r"""\][(:]\s*(<[^>]+>|[^\s)]+)|\b(?:src|href)\s*=\s*["'](?!data:)([^"']*)""")
_CODE = re.compile(r"(```.*?```|~~~.*?~~~|`[^`\n]*`)", re.DOTALL)
_URL = re.compile(r"\w[\w+]+:")


def with_images(markdown: str, assignment: Assignment) -> str:
    """Each small image is put into the text itself, where every editor and the feedback page show it."""

    def address(link: str) -> str:
        name = unquote(link).removeprefix("./")
        if _URL.match(link):
            return link
        if name not in assignment.files:
            raise CourseError(f"{assignment.name}: template.md shows {name}, which is not in its folder.")
        content, kind = (assignment.folder / name).read_bytes(), mimetypes.guess_type(name)[0] or ""
        if not kind.startswith("image/"):
            raise CourseError(f"{assignment.name}: template.md shows {name}, which is not an image.")
        return f"data:{kind};base64,{base64.b64encode(content).decode()}" if len(content) <= SMALL else name

    def embedded(text: str) -> str:
        text = _IMAGE.sub(lambda found: f'<img alt="{escape(found["alt"])}" src="{found["path"].strip("<>")}">', text)
        return _IMAGE_TAG.sub(lambda found: found[1] + address(found[2]), text)

    if "![" not in markdown and "<img" not in markdown.lower():
        return markdown
    markdown = "".join(part if at % 2 else embedded(part) for at, part in enumerate(_CODE.split(markdown)))
    if left := next(_images_in(markdown), None):
        raise CourseError(f"{assignment.name}: in template.md, write the image {left} as ![plain words]({left}).")
    return markdown


def _images_in(markdown: str) -> Iterator[str]:
    for token in (each for block in MarkdownIt().parse(markdown) for each in block.children or ()):
        if token.type == "image" and not _URL.match(source := str(token.attrs["src"])):
            yield source


def links_in(markdown: str) -> list[str]:
    """Where its links and images point."""
    return [unquote(first or second).strip("<>") for first, second in _LINK.findall(markdown)]


def paths_in(code: str) -> list[str]:
    """What it might open: its texts in quotes, and the modules that it imports."""
    texts = [each.value for each in ast.walk(ast.parse(code)) if isinstance(each, ast.Constant)]
    return [each for each in texts if isinstance(each, str)] + [f"{each}.py" for each in compiled(code).imports]


def named_files(assignment: Assignment, paths: Iterable[str]) -> dict[str, bytes]:
    """Only those, so that a note or a hidden test set never goes out by lying there, or by being spoken of."""
    paths = {each.removeprefix("./") for each in paths}
    patterns = [
        f"{each}*" if each.endswith("/") else each for each in paths if re.match(r"[^*]+/$|[\w-].*\*|\*\.", each)
    ]
    names = [name for name in assignment.files if name in paths or any(fnmatchcase(name, each) for each in patterns)]
    for name in names:
        if name.endswith(".ipynb") or name == f"{helper_name(assignment.name)}.py":
            raise CourseError(f"{assignment.name}: {name} cannot go with the notebook: grading would confuse the two.")
    return {name: (assignment.folder / name).read_bytes() for name in names}


def carried(files: dict[str, bytes]) -> dict[str, bytes]:
    """Those that fit into the notebook, the smallest first."""
    fitting, room = {}, SMALL
    for name in sorted(files, key=lambda name: len(files[name])):
        if (room := room - len(files[name])) >= 0:
            fitting[name] = files[name]
    return fitting
