"""A worker process: it runs each pickled call that the server sends, and ends when the server does."""

import os
import pickle
import queue
import signal
import sys
import threading
import time
from typing import BinaryIO

from plaza.bots import BUILT_IN, bot
from plaza.bots.visitors import BotError, checked_choice
from plaza.core.build import COMPILED
from plaza.core.errors import OptionError
from plaza.core.view import View

SIZE_BYTES = 4
NICENESS = 5  # the server goes first, yet a busy machine does not starve the bots
# Uncompiled, an iteration takes about a hundred times as long. The smaller budgets have less to spare.
UNCOMPILED_DIVISORS = {"medium": 25, "hard": 100, "ismcts": 25}


def framed(value: object) -> bytes:
    content = pickle.dumps(value)
    return len(content).to_bytes(SIZE_BYTES) + content


def budget(name: str, view: View) -> dict[str, int]:
    """A bot's settings at the table: uncompiled, a search does less, so that the table stays playable."""
    usual = {**view.game.iterations, "ismcts": 1000}.get(name)
    return {} if COMPILED or usual is None else {"iterations": max(1, usual // UNCOMPILED_DIVISORS[name])}


def choose(name: str, seed: int, view: View) -> tuple[str, float]:
    """The move, and how many seconds it took to find."""
    try:
        player = bot(name, seed, **(budget(name, view) if name in BUILT_IN else {}))
    except OptionError as error:
        raise BotError(str(error)) from error
    began = time.monotonic()
    return str(checked_choice(name, player, view)), time.monotonic() - began


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    # A user's bot may print or read, so the pipes move out of its way.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls, waiting), daemon=True).start()
    while True:
        function, arguments = pickle.loads(waiting.get())
        try:
            answer = framed((function(*arguments), None))
        except Exception as error:
            answer = framed((None, error))
        try:
            answers.write(answer)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


def _listen(calls: BinaryIO, waiting: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes however the server ends, `kill -9` included, and this notices even in mid-search."""
    while size := int.from_bytes(calls.read(SIZE_BYTES)):
        content = calls.read(size)
        if len(content) < size:
            break
        waiting.put(content)
    os._exit(0)
