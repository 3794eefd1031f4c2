"""Landlock for files, and a seccomp allow-list for everything else. docs/security.md has the promises."""

import ctypes
import errno
import fcntl
import os
import signal
import site
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 1, 22, 38, 2
_CLONE_THREAD = 0x10000

# Landlock's access rights. Its first version, in Linux 5.13, has all of these thirteen bits.
_ALL_RIGHTS = (1 << 13) - 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _MAKE_FILE = 1 << 1, 1 << 2, 1 << 3, 1 << 8

_SYSTEM_FILES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share/fonts", "/etc/ld.so.cache", "/dev/urandom")

# Calls that touch only this process, or that Landlock already governs.
_HARMLESS_CALLS = """
    read write readv writev pread64 pwrite64 close lseek dup dup2 dup3 ftruncate fsync fdatasync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd chdir
    mmap munmap mremap mprotect brk
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall setitimer alarm pause
    poll ppoll select pselect6 sendto recvfrom futex set_robust_list rseq sched_yield sched_getaffinity
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    getpid getppid gettid getuid geteuid getgid getegid getrandom uname sysinfo getrlimit exit exit_group
"""


@cache
def why_unavailable() -> str:
    """Why this machine cannot confine code, or "" if it can."""
    if sys.platform != "linux":
        return "it needs Linux"
    from py_landlock import LandlockError, landlock_sys

    try:
        landlock_sys.get_abi_version()
        import pyseccomp  # noqa: F401
    except LandlockError:
        return "this kernel has no Landlock, which needs Linux 5.13 or later"
    except RuntimeError:
        return "libseccomp is not installed"
    return ""


def die_with_parent() -> None:
    if sys.platform == "linux":
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Confinement:
    """Prepared once, in the parent of all children, so that entering it costs three system calls."""

    def __init__(self, scratch: Path, hidden: Sequence[Path]) -> None:
        from py_landlock import landlock_sys

        self._restrict_self = landlock_sys.restrict_self
        attributes = landlock_sys.RulesetAttr()
        attributes.handled_access_fs = _ALL_RIGHTS
        self.ruleset = landlock_sys.create_ruleset(attributes)
        # Only plain files can be made, and none removed: all disk space taken stays in view of the watchdog.
        in_scratch = _READ_FILE | _READ_DIR | _WRITE_FILE | _MAKE_FILE
        rules = [(scratch, in_scratch), (Path(os.devnull), _READ_FILE | _WRITE_FILE), *_readable(hidden)]
        for path, rights in rules:
            rule = landlock_sys.PathBeneathAttr()
            rule.allowed_access, rule.parent_fd = rights, os.open(path, os.O_PATH)
            landlock_sys.add_rule(self.ruleset, rule)
            os.close(rule.parent_fd)
        instructions = _seccomp_program()
        self._program = _Program(len(instructions) // 8, instructions)

    def enter(self) -> None:
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        self._restrict_self(self.ruleset, None)
        _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(self._program))


def _readable(hidden: Sequence[Path]) -> Iterator[tuple[Path, int]]:
    """The Python installation and the system's libraries, less the course and any copy of this package."""
    packages = [Path(each).resolve() for each in (*site.getsitepackages(), site.getusersitepackages())]
    base = {"base": sys.base_prefix, "platbase": sys.base_exec_prefix}
    packages.append(Path(sysconfig.get_path("purelib", vars=base)).resolve())
    secret = {PACKAGE, *(each.resolve() for each in hidden), *(each / PACKAGE.name for each in packages)}
    secret = {each for each in secret if each.exists()}

    def around_secrets(path: Path) -> Iterator[tuple[Path, int]]:
        if path in secret or not path.exists():
            return
        if not any(each.is_relative_to(path) for each in secret):
            yield path, _READ_FILE | (_READ_DIR if path.is_dir() else 0)
            return
        # Landlock only allows, so a folder with a secret inside is allowed entry by entry.
        if path in packages or path == Path(sysconfig.get_path("stdlib")).resolve():
            yield path, _READ_DIR  # imports list it; this shows names, not contents
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from around_secrets(entry)

    roots = [*map(str, packages), sysconfig.get_path("stdlib"), f"{sys.base_prefix}/lib", *_SYSTEM_FILES]
    for root in dict.fromkeys(Path(each).resolve() for each in roots):
        yield from around_secrets(root)


def _seccomp_program() -> bytes:
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(call: str, *conditions: object, action: int = seccomp.ALLOW) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, call) >= 0:  # else this processor has no such call
            rules.add_rule(action, call, *conditions)

    for call in _HARMLESS_CALLS.split():
        allow(call)
    # Landlock's first version lets a file that is open for reading be truncated. A nameless file is not counted.
    nameless = os.O_TMPFILE & ~os.O_DIRECTORY
    for call, flags in (("open", 1), ("openat", 2)):
        allow(call, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC | nameless, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow(call, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE | nameless, mode))
    # Other fcntl commands can send signals, or lock files against their owners.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    allow("madvise", seccomp.Arg(2, seccomp.LE, 15))  # the higher advice can poison pages, for root
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # These two answers make libc and Python fall back to calls that are allowed.
    allow("clone3", action=seccomp.ERRNO(errno.ENOSYS))
    allow("ioctl", action=seccomp.ERRNO(errno.ENOTTY))
    with tempfile.TemporaryFile() as exported:
        rules.export_bpf(exported)
        exported.seek(0)
        return exported.read()


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


_libc = ctypes.CDLL(None, use_errno=True)


def _prctl(option: int, first: int, second: int = 0) -> None:
    if _libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))) != 0:
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")
