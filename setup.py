"""Compiles the hot modules with mypyc, and installs them as they are wherever that fails."""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
MARK = "# compiled"


def hot_modules() -> list[str]:
    """A module asks to be compiled with its first line, so that no list here has to name a game."""
    modules = sorted((SOURCE / "plaza").rglob("*.py"))
    return [str(path) for path in modules if path.read_text(encoding="utf-8").startswith(MARK + "\n")]


def extensions() -> list[Extension]:
    from mypyc.build import mypycify

    # The build's environment lacks the libraries that uncompiled modules import; scripts/lint checks those.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built: list[Extension] = mypycify(
        [*flags, *hot_modules()], opt_level="2", debug_level="0", group_name="plaza.engine"
    )
    if os.name == "posix":
        for extension in built:
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-Wno-error",  # each new compiler finds something new to warn of
                "--param=max-inline-insns-auto=80",  # error paths make the smallest functions look too big to inline
                "--param=builtin-expect-probability=100",  # and each check for an error makes what follows look rarer
                "-fno-plt",  # one jump fewer in each call to the interpreter
                "-ffp-contract=off",  # fused arithmetic would round differently, and so change the bots' choices
            ]
    return built


def remove_extensions(*folders: Path) -> None:
    """Python prefers an extension to its source, so one left from an earlier build would hide every edit."""
    for folder in folders:
        for stale in (*folder.rglob("*.so"), *folder.rglob("*.pyd")):
            stale.unlink()


class BuildEngine(build_ext):
    """All of the engine or none of it. mypyc runs here, so that metadata and an sdist need not wait for it."""

    def run(self) -> None:
        folders = [Path(self.build_lib), *([SOURCE] if self.inplace else [])]
        remove_extensions(*folders)
        self.extensions = []
        try:
            self.try_the_compiler()
            self.extensions = self.compile(extensions(), self.build_lib, self.build_temp, self.inplace)
        except (Exception, SystemExit) as error:  # mypyc exits when it fails
            remove_extensions(*folders)
            if os.environ.get("PLAZA_MUST_COMPILE") == "1":
                raise
            print(f"plaza: compiling failed ({error}), so the engine stays uncompiled", file=sys.stderr)

    def try_the_compiler(self) -> None:
        """Before mypyc's long work. A whole extension, since a compiler without headers or a linker is no use."""
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "probe.c")
            source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
            self.compile([Extension("probe", [str(source)])], folder, folder, inplace=False)

    def compile(self, modules: list[Extension], lib: str, temp: str, inplace: bool) -> list[Extension]:
        self.distribution.ext_modules = modules
        command = build_ext(self.distribution, build_lib=lib, build_temp=temp, inplace=inplace)
        command.ensure_finalized()
        command.run()
        return modules


if os.environ.get("PLAZA_PURE") == "1":
    remove_extensions(SOURCE, *Path("build").glob("lib*"))
    setup()
else:
    # The empty extension only tells setuptools that there is something to build.
    setup(ext_modules=[Extension("plaza.engine", [])], cmdclass={"build_ext": BuildEngine})
