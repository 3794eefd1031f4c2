"""Makes a process quicker to fork: the kernel then copies one entry for each 2 MB of its heap, and not 512."""

import ctypes
from pathlib import Path

_MADV_COLLAPSE = 25  # a kernel before 6.1 refuses it, and nothing changes


def use_huge_pages() -> None:
    madvise = ctypes.CDLL(None).madvise
    for line in Path("/proc/self/maps").read_bytes().splitlines():
        span, rights, _, _, inode, *_ = line.split()
        if (rights, inode) == (b"rw-p", b"0"):
            start, end = (int(each, 16) for each in span.split(b"-"))
            madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), _MADV_COLLAPSE)
