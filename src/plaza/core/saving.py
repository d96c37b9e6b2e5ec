"""Replaces a file whole, or not at all."""

import contextlib
import functools
import os
import secrets
import shutil
import time
from collections.abc import Callable
from pathlib import Path

# Windows will not move or remove a file that another program has open, and virus scanners and indexers open each new
# file for a moment. These are its ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION.
_HELD = (5, 32)
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)


def write_whole(path: Path, content: bytes) -> None:
    """A write that fails leaves the file as it was."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f".plaza-{secrets.token_hex(6)}"
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        _once_let_go(functools.partial(draft.replace, path))
    except BaseException:
        with contextlib.suppress(OSError):
            _once_let_go(draft.unlink)
        raise


def _once_let_go(step: Callable[[], object]) -> None:
    for pause in _PAUSES:
        try:
            step()
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
        time.sleep(pause)
    step()
