import re
import subprocess
import sys

import httpx

import plaza
from tests.support.play import played, short_game
from tests.support.tables import ok


def command(file, port):
    options = ["--no-browser", "--data", str(file.parent / "data"), "--port", str(port)]
    return [sys.executable, "-m", "plaza", "replay", str(file), *options]


def run(file, port):
    return subprocess.run(command(file, port), capture_output=True, text=True, timeout=120)


def test_a_record_opens_in_a_new_server_or_a_running_one(tmp_path):
    record = played(short_game(plaza.game_names()[0]), seed=1)
    record.save(whole := tmp_path / "whole.json")
    (cut := tmp_path / "cut.json").write_text(record.as_json()[:-100])
    with subprocess.Popen(command(whole, 0), stdout=subprocess.PIPE, text=True) as server:
        try:
            found = next(filter(None, (re.match(r"Open (\S+:(\d+))/replay/(\S+)", line) for line in server.stdout)))
            outline = ok(
                httpx.post(f"{found[1]}/ui/replay.outline", json={"id": found[3]}, trust_env=False, timeout=60)
            )
            assert outline["stops"][-1]["upto"] == len(record.moves)
            second = run(cut, found[2])
        finally:
            server.kill()
    assert second.returncode == 0 and f"already running. Open {found[1]}/replay/record-" in second.stdout
    assert "cut short or damaged after move" in second.stderr


def test_a_file_that_is_no_record_is_refused_by_name(tmp_path):
    (notes := tmp_path / "notes.json").write_text("{}")
    refused = run(notes, 0)
    assert refused.returncode == 2 and refused.stderr.startswith(f"plaza: {notes}: This is not a Plaza record")
