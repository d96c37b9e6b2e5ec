"""A worker process: it runs each pickled call that the server sends, and ends when the server does."""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import BinaryIO

SIZE_BYTES = 4
NICENESS = 5  # the server goes first, yet a busy machine does not starve the bots


def framed(value: object) -> bytes:
    content = pickle.dumps(value)
    return len(content).to_bytes(SIZE_BYTES) + content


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
