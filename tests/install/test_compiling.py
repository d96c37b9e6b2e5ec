"""setup.py, on a tiny source tree. A stand-in for mypyc hands it C, since the real one takes minutes."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")

ROOT = Path(__file__).parents[2]
MYPYC = """
import os, pathlib, sys
from setuptools import Extension

def mypycify(paths, **options):
    if "MYPYC_REFUSES" in os.environ:
        sys.exit(1)
    flags = ["-Werror"]
    def extension(name, extra):
        source = pathlib.Path(name + ".c")
        source.write_text(f"{extra}\\nvoid *PyInit_{name}(void) {{ return 0; }}\\n")
        return Extension("plaza." + name, [str(source)], extra_compile_args=flags)
    return [extension("engine", ""), extension("hot", os.environ.get("SECOND_FILE", ""))]
"""


@pytest.fixture
def tree(tmp_path):
    files = {
        "pyproject.toml": '[project]\nname = "plaza-games"\nversion = "1"\n',
        "setup.py": (ROOT / "setup.py").read_text(),
        "src/plaza/__init__.py": "",
        "src/plaza/hot.py": "# compiled\n",
        "stand-in/mypyc/__init__.py": "",
        "stand-in/mypyc/build.py": MYPYC,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def build(tree, kind, **settings):
    usual = {name: value for name, value in os.environ.items() if not name.startswith("PLAZA_")}
    return subprocess.run(
        [sys.executable, "-c", f"from setuptools import build_meta; build_meta.build_{kind}('dist')"],
        cwd=tree,
        env=usual | {"PYTHONPATH": str(tree / "stand-in")} | settings,
        capture_output=True,
        text=True,
        timeout=120,
    )


def wheel_holds(tree):
    (wheel,) = (tree / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        paths = [Path(name) for name in archive.namelist() if ".dist-info" not in name]
    return {f"{path.parent}/{path.name.partition('.')[0]}{path.suffix}" for path in paths}


def test_a_compilers_warning_does_not_cost_the_compiled_engine(tree):
    assert build(tree, "wheel", SECOND_FILE="#warning something new").returncode == 0
    assert wheel_holds(tree) == {"plaza/__init__.py", "plaza/hot.py", "plaza/engine.so", "plaza/hot.so"}


@pytest.mark.parametrize(
    "trouble", [{"SECOND_FILE": "#error"}, {"MYPYC_REFUSES": "1"}, {"CC": "no-such-compiler"}], ids=str
)
def test_a_failed_compile_installs_the_source_and_no_part_of_the_engine(tree, trouble):
    done = build(tree, "wheel", **trouble)
    assert done.returncode == 0
    assert "stays uncompiled" in done.stderr
    assert wheel_holds(tree) == {"plaza/__init__.py", "plaza/hot.py"}


@pytest.mark.parametrize("settings", [{"SECOND_FILE": "#error"}, {"PLAZA_PURE": "1"}], ids=str)
def test_an_uncompiled_checkout_keeps_no_earlier_extension(tree, settings):
    (tree / "src/plaza/hot.abi3.so").touch()
    assert build(tree, "editable", **settings).returncode == 0
    assert list(tree.rglob("*.so")) == []


def test_a_release_fails_rather_than_go_uncompiled(tree):
    assert build(tree, "wheel", SECOND_FILE="#error", PLAZA_MUST_COMPILE="1").returncode != 0
    assert list(tree.rglob("*.whl")) == []


def test_a_checkout_stays_compiled_when_an_sdist_is_made_of_it(tree):
    assert build(tree, "editable").returncode == build(tree, "sdist").returncode == 0
    assert len(list((tree / "src").rglob("*.so"))) == 2
    with tarfile.open(tree / "dist/plaza_games-1.tar.gz") as archive:
        assert [name for name in archive.getnames() if name.endswith((".so", ".c"))] == []
