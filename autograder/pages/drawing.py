"""Runs an `explain_NAME` function of the released helper. Only the instructor's code runs here, on numbers."""

import io
import warnings
from contextlib import chdir
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox
from PIL import Image, ImageOps

from autograder.limits import OutOfTime, cpu_guard
from autograder.modules import load_module
from autograder.student.givens import given_from

DOTS_PER_INCH, SECONDS = 110, 10
_ROOM_INCHES, _MARGIN = 3, 10  # around the figure, for a legend beside it; and what is kept of that, in pixels
_STYLE: Any = {"axes.titley": 1.0}  # to find room for a title, matplotlib would lay out each axis once more
_CANVAS = FigureCanvasAgg()  # one for all, since it remembers the sizes of texts, and the formulas that it has set


@cache
def helper_from(source: bytes) -> Any:
    plt.switch_backend("agg")
    return load_module("_released_helper", source)


def draw(
    helper: bytes, function: str, values: tuple[float, ...], row: dict[str, Any], folder: Path
) -> tuple[bytes, str]:
    """A PNG, or else why there is none. The assignment's data files are in `folder`."""
    explain, others = getattr(helper_from(helper), function), set(plt.get_fignums())
    try:
        with warnings.catch_warnings(action="ignore"), cpu_guard(SECONDS), chdir(folder), plt.rc_context(_STYLE):
            plt.figure()  # or a bare `plt.plot` would draw on a figure that the caller has open
            explain(np.array(values), given_from(row))
            return _png(plt.gcf()) if plt.gcf().axes and plt.gcf().number not in others else b"", ""
    except (Exception, OutOfTime) as error:
        return b"", f"{function} fails on {list(values)}, so that picture is left out: {error!r}"
    finally:
        for figure in set(plt.get_fignums()) - others:
            plt.close(figure)


def _png(figure: Any) -> bytes:
    """Drawn once with room to spare, and cropped. Matplotlib's own tight layout would draw it four times."""
    if len(figure.axes) == 1:
        figure.set_layout_engine(None)
    (width, height), png = figure.get_size_inches(), io.BytesIO()
    room = Bbox.from_extents(-1, -1, width + _ROOM_INCHES, height + 1)
    _CANVAS.figure = figure
    figure.set_canvas(_CANVAS)
    figure.savefig(io.BytesIO(), format="rgba", dpi=DOTS_PER_INCH, bbox_inches=room)
    image = Image.fromarray(np.asarray(figure.canvas.buffer_rgba())).convert("RGB")
    image = ImageOps.expand(image.crop(ImageOps.invert(image).getbbox()), _MARGIN, "white")
    image.save(png, "png", compress_level=3)
    return png.getvalue()
