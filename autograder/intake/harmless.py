"""Makes a student's text and outputs safe for Formgrader, which renders a notebook's HTML as it is."""

import re
from collections.abc import Collection
from typing import Any

from autograder.intake.cells import safe_text

_TAG_START = re.compile(r"<(?=[A-Za-z/!?])")
_VERBATIM = re.compile(r"(```[^`]{1,2000}```|\$\$[^$]{1,2000}\$\$|`[^`\n]{1,200}`|\$[^$\n]{1,200}\$)")
_IMAGE_START = re.compile(r"!\[(?:(?=[\w .,%-]{0,200}\]\(attachment:([A-Za-z0-9_.%-]{1,200})\)))?")
_LINK_TARGET = re.compile(r"\]([(:])(?=\s*(\S{0,12}))")
_ESCAPES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|\x1b")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\n]+")
_IMAGES = ("image/png", "image/jpeg")
_MAX_TEXT, _MAX_OUTPUTS = 5000, 20


def harmless_markdown(source: str, attached: Collection[str] | None = None) -> str:
    """`attached` names the pictures that the cell keeps, where they are known."""
    # An entity would show as such in code or maths; a space after `<` is as safe, and reads the same there.
    parts = [_TAG_START.sub("< " if index % 2 else "&lt;", part) for index, part in enumerate(_VERBATIM.split(source))]

    def link(match: re.Match[str]) -> str:
        safe = match[2].lower().startswith(("https://", "http://", "attachment:", "#"))
        return match[0] if safe else f"] {match[1]}"

    def image(match: re.Match[str]) -> str:
        # Any other picture makes the marker's browser fetch an address, or stops Formgrader's page with an error.
        return match[0] if match[1] and (attached is None or match[1] in attached) else "! ["

    return _LINK_TARGET.sub(link, _IMAGE_START.sub(image, "".join(parts)))


def _pictures(bundle: Any) -> dict[str, str]:
    found = {kind: safe_text(bundle.get(kind)) for kind in _IMAGES} if isinstance(bundle, dict) else {}
    return {kind: content for kind, content in found.items() if _BASE64.fullmatch(content)}


def harmless_attachments(attachments: Any) -> dict[str, dict[str, str]]:
    named = attachments.items() if isinstance(attachments, dict) else ()
    return {safe_text(name): pictures for name, bundle in named if (pictures := _pictures(bundle))}


def harmless_outputs(outputs: Any) -> list[dict[str, Any]]:
    """The plain text and the bitmaps among the outputs that the student saved."""
    kept: list[dict[str, Any]] = []
    for output in outputs[:_MAX_OUTPUTS] if isinstance(outputs, list) else ():
        match output:
            case {"data": bundle} if pictures := _pictures(bundle):
                kept.append({"output_type": "display_data", "data": pictures, "metadata": {}})
            case {"text": text} | {"data": {"text/plain": text}} | {"evalue": text}:
                shown = _ESCAPES.sub("", safe_text(text)[:_MAX_TEXT])
                kept.append({"output_type": "stream", "name": "stdout", "text": shown})
    return kept
