"""Measures and empties a scratch folder, whatever confined code has built in it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path


@dataclass(frozen=True)
class Usage:
    entries: int = 0  # files and folders
    size: int = 0
    depth: int = 0


def usage(folder: Path, deepest: int) -> Usage:
    """It looks no further than one level past `deepest`."""
    entries = size = depth = 0
    pending = [(str(folder), 0)]
    while pending:
        path, level = pending.pop()
        depth = max(depth, level)
        try:
            for entry in os.scandir(path) if level <= deepest else ():
                entries += 1
                if entry.is_dir(follow_symlinks=False):
                    pending.append((entry.path, level + 1))
                else:
                    size += entry.stat(follow_symlinks=False).st_size
        except FileNotFoundError:
            pass
        except OSError:  # a path too long to name
            depth = deepest + 1
    return Usage(entries, size, depth)


def deleted_but_held(pid: int, folder: Path, largest_file: int) -> int:
    """The bytes of files that a process has removed, and still keeps on disk by a descriptor or a mapping."""
    sizes = {}
    with suppress(OSError):
        for descriptor in os.scandir(f"/proc/{pid}/fd"):
            with suppress(OSError):
                if (found := os.stat(descriptor.path)).st_nlink == 0:
                    sizes[found.st_ino] = found.st_size
        for line in Path(f"/proc/{pid}/maps").read_bytes().splitlines():
            if line.endswith(b" (deleted)") and os.fsencode(folder) in line:
                sizes.setdefault(int(line.split()[4]), largest_file)
    return sum(sizes.values())


def empty(folder: Path) -> None:
    """Folders are moved to the top before they are entered, so no depth is too great."""
    names = (f".{os.urandom(8).hex()}{number}" for number in count())
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry)
                continue
            for inner in os.listdir(entry):
                os.rename(os.path.join(entry, inner), folder / next(names))
            os.rmdir(entry)
