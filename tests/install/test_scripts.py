"""scripts/_setup, in an empty checkout, on machines that are made of a folder of programs. Nothing is fetched."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("uv"), reason="the scripts have not put uv on the PATH")

ROOT = Path(__file__).parents[2]
# It answers `-c CODE` as 3.9 would, and fails at anything else.
OLD_PYTHON = f"""[ "$1" = -c ] && exec '{sys.executable}' -c "import sys; sys.version_info = (3, 9); $2" """


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def machine(tmp_path):
    """Its `python3` is 3.9."""
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts/_setup", tmp_path / "scripts")
    program(tmp_path / "path/python3", OLD_PYTHON)
    for name in ("bash", "dirname", "rm", "uv"):
        (tmp_path / "path" / name).symlink_to(shutil.which(name))
    return tmp_path


def after_setup(machine, commands):
    return subprocess.run(
        ["bash", "-c", f"source scripts/_setup; {commands}"],
        cwd=machine,
        env={"PATH": str(machine / "path"), "HOME": str(machine), "UV_PYTHON_DOWNLOADS": "never"},
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_with_no_python_new_enough_it_says_so(machine):
    done = after_setup(machine, "make_venv $PWD/.venv")
    assert done.returncode == 1
    assert "Plaza needs Python 3.11 or later" in done.stderr
    assert not (machine / ".venv").exists()


@pytest.mark.parametrize("earlier", ["none", "too old", "gone"])
def test_a_newer_python_is_used_whatever_an_earlier_try_left(machine, earlier):
    (machine / f"path/python3.{sys.version_info.minor}").symlink_to(Path(sys.executable).resolve())
    left = machine / ".venv/bin/python"
    if earlier == "too old":
        program(left, OLD_PYTHON)
    elif earlier == "gone":
        left.parent.mkdir(parents=True)
        left.symlink_to("/no/such/python")
    done = after_setup(machine, "make_venv $PWD/.venv; python -c 'import sys; print(sys.prefix, sys.version_info[1])'")
    assert done.stdout == f"{machine}/.venv {sys.version_info.minor}\n", done.stderr


def test_an_environment_laid_out_as_on_windows_is_kept_and_used(machine):
    program(machine / ".venv/Scripts/python", "true")
    program(machine / ".venv/Scripts/plaza", "echo played")
    assert after_setup(machine, "make_venv $PWD/.venv; plaza").stdout == "played\n"


def test_a_python3_that_only_offers_to_install_python_is_passed_over(machine):
    """Windows has one. With no other, the script says what it needs."""
    (machine / "path/uv").unlink()
    program(machine / "path/python3", "exit 49")
    assert "Plaza needs uv, or a Python" in after_setup(machine, "true").stderr
    program(machine / "path/py", '[ "$2" = venv ] && exit 1; echo "py $*"')
    assert "py -m pip install --upgrade --target" in after_setup(machine, "true").stdout
