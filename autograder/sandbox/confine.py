"""Landlock for files, and a seccomp allow-list for everything else. docs/security.md has the promises."""

import ctypes
import errno
import fcntl
import os
import re
import signal
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from autograder.sandbox.readable import readable

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 1, 22, 38, 2
_THREAD = 0x10000 | 0x400  # CLONE_THREAD and CLONE_FILES: the watchdog sees one table of open files

# Landlock's access rights. Its first version, in Linux 5.13, has all of these thirteen bits.
_ALL_RIGHTS = (1 << 13) - 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << bit for bit in range(1, 6))
_MAKE_DIR, _MAKE_FILE = 1 << 7, 1 << 8
_MOVE = 1 << 13  # between folders. The first version has no such right, and always refuses
_CHILDREN_A_RULESET = 50

# Calls that touch only this process, or that Landlock already governs.
_HARMLESS_CALLS = """
    read write readv writev pread64 pwrite64 close lseek dup dup2 dup3 ftruncate fsync fdatasync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd chdir
    unlink unlinkat rmdir rename renameat fchdir pipe pipe2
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
        return _why_no_landlock(os.uname().release)
    except RuntimeError:
        return "libseccomp is not installed"
    return ""


def _why_no_landlock(release: str) -> str:
    if tuple(map(int, re.findall(r"\d+", release)[:2])) < (5, 13):
        return (
            f"Landlock needs Linux 5.13 or later, and this system says that it is {release}. "
            "A container runtime with a kernel of its own, such as gVisor, has no Landlock either"
        )
    return (
        f"Linux {release} is new enough, but Landlock is not available. It is left out of this kernel, switched off "
        "(it must be in the boot option lsm=), or blocked by a container's seccomp profile"
    )


def die_with_parent() -> None:
    if sys.platform == "linux":
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Confinement:
    """Prepared in the parent of all children, so that entering it costs a few system calls."""

    def __init__(self, scratch: Path, hidden: Sequence[Path]) -> None:
        from py_landlock import landlock_sys

        self._landlock: Any = landlock_sys
        self._move = _MOVE if landlock_sys.get_abi_version() > 1 else 0
        in_scratch = _READ_FILE | _READ_DIR | _WRITE_FILE | _MAKE_FILE | _MAKE_DIR | _REMOVE_FILE | _REMOVE_DIR
        whole, names_only = readable(hidden)
        self._rules = [
            (scratch, in_scratch | self._move),
            (Path(os.devnull), _READ_FILE | _WRITE_FILE),
            *((path, _READ_FILE | (_READ_DIR if path.is_dir() else 0)) for path in whole),
            *((path, _READ_DIR) for path in names_only),
        ]
        # The kernel makes these files anew unless they are held open, and a rule would then lose them.
        self._held = [os.open(path, os.O_PATH) for path in whole if path.parts[1] in ("proc", "sys")]
        self._ruleset, self._children = self._new_ruleset(), 0
        instructions = _seccomp_program()
        self._program = _Program(len(instructions) // 8, instructions)

    def before_fork(self) -> None:
        """Each child leaves a rule for a file of its own, which dies with it. A new ruleset sheds those."""
        self._children += 1
        if self._children % _CHILDREN_A_RULESET == 0:
            fresh = self._new_ruleset()
            os.dup2(fresh, self._ruleset)
            os.close(fresh)

    def enter(self) -> None:
        # scikit-learn finds its thread pools there.
        self._allow(self._ruleset, Path("/proc/self/maps"), _READ_FILE)
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        self._landlock.restrict_self(self._ruleset, None)
        _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(self._program))

    def _new_ruleset(self) -> int:
        attributes = self._landlock.RulesetAttr()
        attributes.handled_access_fs = _ALL_RIGHTS | self._move
        ruleset = self._landlock.create_ruleset(attributes)
        for path, rights in self._rules:
            self._allow(ruleset, path, rights)
        return int(ruleset)

    def _allow(self, ruleset: int, path: Path, rights: int) -> None:
        rule = self._landlock.PathBeneathAttr()
        with suppress(FileNotFoundError):
            rule.allowed_access, rule.parent_fd = rights, os.open(path, os.O_PATH)
            self._landlock.add_rule(ruleset, rule)
            os.close(rule.parent_fd)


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
    # A folder that its owner could not list would hide files from the watchdog.
    for call, mode_at in (("mkdir", 1), ("mkdirat", 2)):
        allow(call, seccomp.Arg(mode_at, seccomp.MASKED_EQ, 0o700, 0o700))
    allow("renameat2", seccomp.Arg(4, seccomp.LE, 1))  # with no flag but NOREPLACE
    # Other fcntl commands can send signals.
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETLK):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    # A real lock could hold a library against its owner. A lone process needs none, so each is said to succeed.
    for command in (fcntl.F_SETLK, fcntl.F_SETLKW):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command), action=seccomp.ERRNO(0))
    allow("flock", action=seccomp.ERRNO(0))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    allow("madvise", seccomp.Arg(2, seccomp.LE, 15))  # the higher advice can poison pages, for root
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _THREAD, _THREAD))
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
