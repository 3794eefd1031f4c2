"""Python's collector of cycles, in a process that loads large libraries and is soon over."""

import atexit
import gc


def collect_seldom() -> None:
    """By default it walks them again and again, and once more at the exit: a quarter of a short command's time."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
