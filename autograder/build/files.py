"""Which files beside the lesson go to students, and how they travel."""

import base64
import mimetypes
import re
from collections.abc import Iterator
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt

from autograder.errors import CourseError
from autograder.model.assignment import Assignment
from autograder.model.manifest import helper_name

SMALL = 2**20  # bytes: of one image, and of all the data that a notebook carries
_IMAGE = re.compile(r"""!\[(?P<alt>(?:[^\[\]]|\[[^\]]*\])*)\]\(\s*(?P<path><[^>]+>|[^\s)]+)(\s+"[^"]*")?\s*\)""")
_IMAGE_TAG = re.compile(r"""(<img\s[^>]*?\bsrc\s*=\s*["'])([^"']*)""", re.IGNORECASE)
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


def named_files(assignment: Assignment, text: str) -> dict[str, bytes]:
    """Only those that the text names, so that a note or an old copy of the solution never goes out by lying there."""

    def is_named(name: str) -> bool:
        folders = [rf"{re.escape(name[:at])}/(?![\w.-])" for at, each in enumerate(name) if each == "/"]
        module = [rf"(import|from) {re.escape(name[:-3])}\b"] if name.endswith(".py") else []
        whole = rf"{re.escape(name)}(?![\w/~-]|\.\w)"
        return bool(re.search(rf"(?<![\w./-])(\./)?({'|'.join([whole, *folders, *module])})", text))

    names = list(filter(is_named, assignment.files))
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
