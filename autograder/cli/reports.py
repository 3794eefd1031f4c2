"""Commands that write pages."""

from collections.abc import Callable

COMMANDS: list[Callable[..., None]] = []
