"""The report: one HTML file with no script, and nothing to fetch."""

import base64
import functools
from pathlib import Path
from typing import TYPE_CHECKING

import jinja2

from plaza.core import build
from plaza.core.text import capital
from plaza.games.reviewing import changes_in
from plaza.lab import charts, findings, numbers
from plaza.lab.playing import guide_to
from plaza.lab.variants import changes_between
from plaza.records.record import Record

if TYPE_CHECKING:
    from plaza.lab.results import Results


def report(results: "Results") -> str:
    first = results.variants[0]
    template = _templates().get_template("simulation.html" if len(results.variants) == 1 else "comparison.html")
    return template.render(results=results, first=first, game=first.game, guide=guide_to(first.game))


def place_beside(file: Path, name: str) -> Path:
    """Where a report's record goes. It replaces only the one that came with the report which is being replaced."""
    earlier = file.read_bytes() if file.is_file() else b""
    path, copies = file.with_name(f"{file.stem}-{name}.json"), 1
    while path.is_symlink() or path.exists():
        if path.is_file() and not path.is_symlink():
            link = _link(path.read_bytes().replace(b"\r\n", b"\n"))
            if f'"{link}"'.encode() in earlier:
                break
        copies += 1
        path = file.with_name(f"{file.stem}-{name}-{copies}.json")
    return path


def _download(record: Record) -> str:
    return _link(record.as_json().encode())


def _link(content: bytes) -> str:
    return "data:application/json;base64," + base64.b64encode(content).decode()


@functools.cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "axis_over": charts.Axis.over,
        "changes_between": changes_between,
        "changes_in": changes_in,
        "full_name": findings.full_name,
        "histogram": charts.histogram,
        "release": build.VERSION,
    }
    environment.filters |= {
        "capital": capital,
        "download": _download,
        "interval": numbers.interval_of,
        "percent": numbers.percent,
        "section": findings.in_section,
        "spelled": numbers.spelled,
        "thousands": "{:,}".format,
        "value": numbers.value_of,
    }
    return environment
