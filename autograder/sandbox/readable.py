"""What confined code may read: the libraries that Python can import here, and never a course or this package."""

import os
import site
import sys
import sysconfig
import zoneinfo
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]

_SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")
_SYSTEM_DATA = (
    *("/usr/share/fonts", "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", *zoneinfo.TZPATH),
    # Numerical libraries count the processors.
    *("/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu", "/sys/fs/cgroup/cpu.max"),
    *("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"),
)
_DEEPEST_NAMESPACE = 3


def readable(hidden: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The files and folders that can be read whole, and the folders of which only the names can be listed."""
    libraries = _resolved(f"{sys.base_prefix}/lib", *_SYSTEM_LIBRARIES)
    installed, loose = _import_folders()
    # Another Python's packages may hold a copy of this one, with its solutions.
    elsewhere = [each for root in libraries for up in ("", "*/lib/") for each in root.glob(f"{up}python*/*-packages")]
    secrets = {PACKAGE, *_resolved(*hidden, *(folder / PACKAGE.name for folder in (*installed, *loose, *elsewhere)))}
    above_secrets = {parent for each in secrets for parent in each.parents}
    installed = [folder for folder in installed if folder not in secrets]

    def is_open(path: Path) -> bool:
        """A venv inside the course is open; nothing else there is."""
        nearest = next((each for each in (path, *path.parents) if each in secrets or each in installed), None)
        return nearest not in secrets

    loose = [folder for folder in loose if is_open(folder) and folder not in above_secrets]
    modules = [entry for folder in loose for entry in folder.iterdir() if _is_module(entry)]
    linked = [target for folder in installed for target in _link_targets(folder)]
    stdlib = _resolved(sysconfig.get_path("stdlib"))

    def around_secrets(path: Path) -> Iterator[Path]:
        """Landlock only allows, so a folder with a secret inside is allowed entry by entry."""
        if path in above_secrets and path not in secrets:
            for entry in path.iterdir():
                if not entry.is_symlink():
                    yield from around_secrets(entry)
        elif path not in secrets:
            yield path

    roots = [*installed, *stdlib, *libraries, *filter(is_open, _resolved(*modules, *linked)), *_resolved(*_SYSTEM_DATA)]
    return [each for root in dict.fromkeys(roots) for each in around_secrets(root)], [*installed, *stdlib, *loose]


def _resolved(*paths: str | Path) -> list[Path]:
    return list(dict.fromkeys(Path(each).resolve() for each in paths if os.path.exists(each)))


def _import_folders() -> tuple[list[Path], list[Path]]:
    """Those that an installer filled, and the others on the path, such as a home folder, which hold more than code."""
    installed = _resolved(*site.getsitepackages(), site.getusersitepackages())
    stdlib = Path(sysconfig.get_path("stdlib")).resolve()
    others = [each for each in _resolved(*sys.path) if each.is_dir() and not each.is_relative_to(stdlib)]
    installed += [each for each in others if each not in installed and any(each.glob("*.dist-info"))]
    return installed, [each for each in others if each not in installed]


def _is_module(entry: Path) -> bool:
    return entry.suffix in (".py", ".so", ".libs") or os.path.exists(entry / "__init__.py")


def _link_targets(folder: Path, depth: int = 0) -> Iterator[Path]:
    """An installer may link a package, or each of its files, to a cache. One file then shows where the rest are."""
    marker = folder / "__init__.py"
    entries: list[Any] = [marker] if depth and os.path.exists(marker) else list(os.scandir(folder))
    for entry in entries:
        if entry.is_symlink():
            target = Path(entry).resolve()
            yield target.parent if depth and target.parent.name == folder.name else target
        elif depth < _DEEPEST_NAMESPACE and entry.is_dir() and entry.name not in ("__pycache__", PACKAGE.name):
            yield from _link_targets(Path(entry), depth + 1)
