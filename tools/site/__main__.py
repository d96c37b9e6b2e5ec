"""Puts the site together, in the folder that is named."""

import sys
from pathlib import Path

from tools.site.library import library, licences
from tools.site.packing import packed
from tools.site.pages import SERVICE_WORKER, as_module, pages, sealed
from tools.site.places import digest, write_files
from tools.site.rehearsal import rehearse

BUILD = "site/build.js"


def site() -> dict[str, bytes]:
    python = library()
    rehearsal = rehearse(python)
    files, build = packed(python, rehearsal)
    build["answers"] = []
    for operation, arguments, answer in rehearsal.answers:
        path = f"answers/{digest(answer.encode())}.json"
        files[path] = answer.encode()
        build["answers"].append({"name": operation, "args": arguments, "path": path})
    return sealed({**pages(), **files, BUILD: as_module(build), "licences.txt": licences()})


def stale_files(folder: Path) -> list[Path]:
    """What an earlier build left. Any other file stays, such as a CNAME that the host reads."""
    if folder.exists() and not folder.is_dir():
        raise SystemExit(f"{folder} is a file. Name a folder for the site.")
    entries = [entry for entry in folder.glob("*") if not entry.name.startswith(".") and entry.name != "CNAME"]
    if not entries:
        return []
    if not ((folder / BUILD).is_file() and (folder / SERVICE_WORKER).is_file()):
        raise SystemExit(f"{folder} has other files in it. Name a new or empty folder, or one that holds the site.")
    listed = (folder / SERVICE_WORKER).read_text(encoding="utf-8").partition("\n")[0]
    files = (path for entry in entries for path in (entry, *entry.rglob("*")) if path.is_file())
    return [folder / SERVICE_WORKER, *(path for path in files if f'"{path.relative_to(folder).as_posix()}"' in listed)]


def main(folder: Path) -> None:
    stale = stale_files(folder)
    files = site()
    for path in stale:
        path.unlink()
    write_files(folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {folder}: {len(files)} files, {megabytes:.1f} MB. To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {folder}")


main(Path(sys.argv[1]))
