"""Compiles the engine with mypyc, and then to WebAssembly.

pyodide-build would do this, but it downloads a toolchain from outside the package registries.
"""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.site.places import PACKAGE, cached, digest, pins, write_files

MARK = b"# compiled\n"
SUFFIX = ".cpython-314-wasm32-emscripten.so"
# Error paths make the smallest functions look too big to inline. Fused arithmetic would round differently from the
# interpreter's, and so change the bots' choices.
COMPILE = "-c -O2 -mllvm -inline-threshold=600 -DNDEBUG -fPIC -ffp-contract=off -fvisibility=hidden -w"
# What `emcc -sSIDE_MODULE` passes on. Starting emcc itself for each module would double the build's time.
LINK = (
    "-shared --experimental-pic --import-memory --stack-first --strip-all --compress-relocations --export-dynamic "
    "--export=__wasm_call_ctors --export-if-defined=__wasm_apply_data_relocs --unresolved-symbols=import-dynamic"
)
NARROWED = r"(#define (?:SIZEOF|ALIGNOF)_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8"
LACKING = (
    r"#define (HAVE_GCC_ASM_FOR_X64|HAVE_GCC_ASM_FOR_X87|HAVE_GCC_UINT128_T|PY_HAVE_PERF_TRAMPOLINE|WITH_MIMALLOC) 1"
)


def extensions() -> dict[str, bytes]:
    """By their paths in site-packages."""
    sources = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in sorted(PACKAGE.rglob("*.py"))}
    hot = {name: source for name, source in sources.items() if source.startswith(MARK)}
    # mypyc copies the value of a final constant into its users, even from a module that is not compiled.
    finals = [line for source in sources.values() for line in re.findall(rb"(?m)^.*: Final\b.*", source)]
    how = repr((COMPILE, LINK, NARROWED, LACKING, *hot)).encode()
    key = digest(pins("toolchain", "site-build"), how, *hot.values(), *finals)
    return cached("engine", key, lambda: _compiled(sources, list(hot)))


def _compiled(sources: dict[str, bytes], hot: list[str]) -> dict[str, bytes]:
    print("Compiling the engine to WebAssembly. That takes a minute or two, once.", file=sys.stderr)
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4  # mypyc reads the size of a word when it is imported
    from mypyc.build import mypycify

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), ThreadPoolExecutor(os.cpu_count()) as pool:
        write_files(Path(), sources)
        compiler = ["clang", *_emscripten_flags(), *COMPILE.split(), f"-I{_headers(Path('include'))}"]
        flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
        builds = {
            each.name.replace(".", "/") + SUFFIX: pool.submit(_linked, compiler, each.sources, each.include_dirs)
            for each in mypycify([*flags, *hot], group_name="plaza.engine")
        }
        return {name: build.result() for name, build in builds.items()}


def _headers(folder: Path) -> Path:
    """This Python's own, but for a 32-bit machine."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    config = folder / "pyconfig.h"
    config.write_text(re.sub(LACKING, "", re.sub(NARROWED, r"\1 4", config.read_text())))
    return folder


def _emscripten_flags() -> list[str]:
    subprocess.run(["embuilder", "build", "sysroot"], check=True, capture_output=True)  # the C library's headers
    return shlex.split(subprocess.check_output(["emcc", "--cflags"], text=True))


def _linked(compiler: list[str], sources: list[str], includes: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        objects = [f"{folder}/{number}.o" for number in range(len(sources))]
        for source, target in zip(sources, objects, strict=True):
            subprocess.run([*compiler, *(f"-I{each}" for each in includes), source, "-o", target], check=True)
        subprocess.run(["wasm-ld", *LINK.split(), *objects, "-o", f"{folder}/linked.so"], check=True)
        return Path(folder, "linked.so").read_bytes()
