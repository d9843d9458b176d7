"""Writes a file so that a failure leaves any old one whole."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """Opens a file beside the target, which takes the target's place once it is complete."""
    try:
        old_mode = path.stat().st_mode
    except FileNotFoundError:
        old_mode = None
    if old_mode is not None and not stat.S_ISREG(old_mode):  # A pipe or device must stay one.
        with path.open("wb") as file:
            yield file
        return
    if old_mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    path = path.resolve()
    draft = path.with_name(f".cal24-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if old_mode is not None:
                with suppress(OSError):  # A memory stick has no modes to keep.
                    draft.chmod(stat.S_IMODE(old_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(folder: Path) -> None:
    """Removes what a killed process left. Nothing may be saving into the folder meanwhile."""
    with suppress(OSError):
        for draft in [*folder.glob(".cal24-*.tmp"), *folder.glob("*.draft")]:
            draft.unlink()
