"""Ctrl-C stops the games, and never the counting or saving of those that are done."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType

Handler = Callable[[int, FrameType | None], object]


class CtrlC:
    """A signal handler that interrupts only while it is `heeded`, and otherwise just remembers."""

    def __init__(self) -> None:
        self.pressed = False
        self.heeded = True

    def __call__(self, number: int, frame: FrameType | None) -> None:
        self.pressed = True
        if self.heeded:
            self.heeded = False
            raise KeyboardInterrupt

    @contextlib.contextmanager
    def put_off(self) -> Iterator[None]:
        self.heeded = False
        yield
        self.heeded = True
        if self.pressed:
            self(signal.SIGINT, None)


@contextlib.contextmanager
def ctrl_c() -> Iterator[CtrlC]:
    """Nested blocks share one handler. A program's own handler, or its ignoring of Ctrl-C, is left in place."""
    usual = signal.getsignal(signal.SIGINT)
    key = usual if isinstance(usual, CtrlC) else CtrlC()
    with on_interrupt(key) if usual is signal.default_int_handler else contextlib.nullcontext():
        yield key


@contextlib.contextmanager
def on_interrupt(handler: Handler | signal.Handlers) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
