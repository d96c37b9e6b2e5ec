"""Plays every game on the Plaza that this Python has installed, in the terminal and on a server.

Each wheel must pass this, so it needs only what Plaza installs. `--uncompiled` expects that engine.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import psutil

PLAZA = [sys.executable, "-m", "plaza"]
GAMES = {"plague": {"rounds_to_win": 1}, "plato3000": {"round_limit": 1}, "plethora": {"turn_limit": 6}}
TYPES = {"": "text/html", "kit.js": "text/javascript", "css/tokens.css": "text/css", "icon.svg": "image/svg+xml"}
PATIENCE = 600
http = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def plaza(*arguments, typed=""):
    done = subprocess.run([*PLAZA, *map(str, arguments)], input=typed.encode(), capture_output=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


def play_in_the_terminal(game, options, folder):
    saved, edition = folder / f"{game}.json", folder / f"{game}.xlsx"
    plaza("edition", "export", game, edition)
    table = ["--players", 2, "--bots", "easy", "--seed", 1, "--edition", edition]
    table += [f"--option={name}={value}" for name, value in options.items()]
    plaza("play", game, *table, "--save", saved, typed="1\n" * 5000)
    over = "import plaza, sys; sys.exit(plaza.Record.load(sys.argv[1]).replay().to_move is not None)"
    subprocess.run([sys.executable, "-c", over, saved], check=True)


def call(url, body=None):
    request = urllib.request.Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    with http.open(request, timeout=PATIENCE) as reply:
        return json.load(reply)


def play_on_the_server(url):
    for path, kind in TYPES.items():
        with http.open(f"{url}/{path}") as reply:
            assert reply.headers.get_content_type() == kind, path
    for game, options in GAMES.items():
        http.open(f"{url}/games/{game}/table.js").close()
        made = call(f"{url}/api/tables", {"game": game, "seats": ["medium", "easy"], "options": options})
        deadline = time.monotonic() + PATIENCE
        while not call(f"{url}/api/tables/{made['id']}?since=1000000")["over"]:
            assert time.monotonic() < deadline, f"the bots did not finish {game}"
            time.sleep(0.2)


def serve(folder):
    command = [*PLAZA, "serve", "--no-browser", "--port", "0", "--bot-delay", "0", "--data", folder / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            play_on_the_server(re.search(r"http://\S+", server.stdout.readline().decode())[0])
        finally:
            # On Windows, an environment's python.exe only starts the real one.
            family = [*psutil.Process(server.pid).children(), psutil.Process(server.pid)]
            for process in family:
                process.kill()
            psutil.wait_procs(family, timeout=10)


if __name__ == "__main__":
    version = plaza("--version")
    assert ("(uncompiled)" if "--uncompiled" in sys.argv else "(compiled)") in version, version
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for game, options in GAMES.items():
            play_in_the_terminal(game, options, Path(folder))
        serve(Path(folder))
    print(f"Played {', '.join(GAMES)} on {version}")
