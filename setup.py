"""Compiles the hot modules with mypyc where a C compiler works, and otherwise installs them as they are."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

SOURCE = Path("src")
MARK = "# compiled"


def hot_modules() -> list[str]:
    """A module asks to be compiled with its first line, so that no list here has to name a game."""
    modules = sorted((SOURCE / "plaza").rglob("*.py"))
    return [str(path) for path in modules if path.read_text(encoding="utf-8").startswith(MARK + "\n")]


def compiler_works() -> bool:
    """Build a whole extension, since a compiler without Python's headers or a linker is no use."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]}).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except Exception as error:
            print(f"plaza: no working C compiler ({error}), so the engine stays uncompiled", file=sys.stderr)
            return False
    return True


def remove_extensions() -> None:
    """Python prefers an extension to its source, so one left from an earlier build would hide every edit."""
    for folder in (SOURCE, *Path("build").glob("lib*")):
        for stale in (*folder.rglob("*.so"), *folder.rglob("*.pyd")):
            stale.unlink()


def extensions() -> list[Extension]:
    remove_extensions()
    if os.environ.get("PLAZA_PURE") == "1" or not compiler_works():
        return []
    from mypyc.build import mypycify

    # The build's environment lacks the libraries that uncompiled modules import; scripts/lint checks those.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built: list[Extension] = mypycify(
        [*flags, *hot_modules()], opt_level="2", debug_level="0", group_name="plaza.engine"
    )
    if os.name == "posix":
        for extension in built:
            # Error paths make mypyc's smallest functions look too big to inline. Fused arithmetic would round
            # differently from the interpreter's, and so change the bots' choices.
            extension.extra_compile_args += ["--param=max-inline-insns-auto=40", "-ffp-contract=off"]
    return built


setup(ext_modules=extensions())
