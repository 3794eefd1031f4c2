"""Commands that exchange files with an LMS."""

from collections.abc import Callable

COMMANDS: list[Callable[..., None]] = []
