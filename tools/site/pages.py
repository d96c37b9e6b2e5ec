"""The pages, with what makes them an app: a manifest, icons and a service worker."""

import hashlib
import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import resvg_py

from tools.site.places import ESBUILD, PACKAGE, digest, files_in, write_files

SERVICE_WORKER = "service-worker.js"
SERVER_ONLY = ("you.html", "club.html", "people/", "css/people.css", "push-worker.js")
# Syntax is left as written, since that is what scripts/compat holds to the oldest browsers.
MINIFY = "--minify-whitespace --minify-identifiers --charset=utf8 --log-level=warning --outdir=. --allow-overwrite"
ICON_SIZES = (192, 512)
# Phones cut their own shape from a full square, and promise to leave only its middle.
FULL_SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 60 60">
<rect x="-6" y="-6" width="60" height="60" fill="#a8402a"/><svg width="48" height="48">{icon}</svg></svg>"""
HEAD = """<meta charset="utf-8">
    <meta name="plaza-version" content="{version}">
    <meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="same-origin">
    <meta name="theme-color" content="#1c1922">
    <link rel="manifest" href="{root}manifest.webmanifest">
    <link rel="apple-touch-icon" href="{root}icons/full-192.png">
    <link rel="stylesheet" href="{root}site/site.css">"""
POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"


def pages() -> dict[str, bytes]:
    """The server's, with the site's laid over them."""
    files = {name: file for name, file in files_in(PACKAGE / "web").items() if not name.startswith(SERVER_ONLY)}
    for folder in sorted(PACKAGE.glob("games/*/web")):
        files |= {f"games/{folder.parent.name}/{name}": file for name, file in files_in(folder).items()}
    files |= {name: file for name, file in files_in(PACKAGE / "site" / "web").items() if not name.endswith(".d.ts")}
    files |= _minified({name: file for name, file in files.items() if name.endswith((".js", ".css"))})
    icon = files["icon.svg"].decode()
    for size in ICON_SIZES:
        for name, picture in (("round", icon), ("full", FULL_SQUARE.format(icon=icon))):
            drawn = resvg_py.svg_to_bytes(svg_string=picture, width=size, height=size, skip_system_fonts=True)
            files[f"icons/{name}-{size}.png"] = bytes(drawn)
    return files


def _minified(files: dict[str, bytes]) -> dict[str, bytes]:
    """A host may not compress them."""
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        subprocess.run([ESBUILD, *MINIFY.split(), *files], cwd=folder, check=True)
        return files_in(Path(folder))


def as_module(build: dict[str, Any]) -> bytes:
    return f"export const BUILD = {json.dumps(build, separators=(',', ':'))};\n".encode()


def sealed(files: dict[str, bytes]) -> dict[str, bytes]:
    """Gives the site a version, and its service worker the list of the files that make that version."""
    version = digest(HEAD.encode(), POLICY.encode(), *(name.encode() + files[name] for name in sorted(files)))
    site = {name: _headed(name, file, version) if name.endswith(".html") else file for name, file in files.items()}
    script = site.pop(SERVICE_WORKER)
    hashes = {name: hashlib.sha256(file).hexdigest()[:16] for name, file in sorted(site.items())}
    release = f"const RELEASE = {json.dumps({'version': version, 'hashes': hashes})};\n"
    return {**site, SERVICE_WORKER: release.encode() + script}


def _headed(name: str, page: bytes, version: str) -> bytes:
    before, charset, after = re.sub(rb' *<link rel="manifest".*\n', b"", page).partition(b'<meta charset="utf-8">')
    if not charset:
        raise SystemExit(f'{name} needs <meta charset="utf-8">, after which the site puts its own lines.')
    return before + HEAD.format(version=version, policy=POLICY, root="../" * name.count("/")).encode() + after
