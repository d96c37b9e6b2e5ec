"""The far end of released.py, where `plaza` is the released commit. A line of JSON in, and a line out."""

import json
import signal
import sys
import time
from typing import Any

import plaza


class Table:
    def begin(self, name: str, players: int, options: dict[str, Any], old_rules: dict[str, Any], edition: Any) -> None:
        known = plaza.load(name).options
        unknown = {key: old_rules.get(key) for key in options if key not in known}
        if wrong := [f"--option {key}={value}" for key, value in unknown.items() if value != options[key]]:
            raise plaza.PlazaError(f"It plays only with {' '.join(wrong)}.")
        self.state = plaza.load(name, players, edition, **{key: options[key] for key in known}).new_state()

    def play(self, moves: list[str]) -> None:
        for move in moves:
            self.state.play(move)

    def choose(self, level: str, settings: dict[str, Any], seat: int) -> tuple[str, float, list[str]]:
        bot, view = plaza.bot(level, **settings), self.state.view(seat)
        start = time.process_time()
        move = bot.choose(view)
        return move, time.process_time() - start, view.legal_moves()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the arena answers Ctrl-C
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # and may be gone before a search ends
    table = Table()
    for line in sys.stdin:
        verb, *arguments = json.loads(line)
        try:
            reply = {"result": getattr(table, verb)(*arguments)}
        except plaza.PlazaError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
