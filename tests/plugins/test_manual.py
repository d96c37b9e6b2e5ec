"""docs/new-game.md, and the package that it builds."""

import re
import sys

from plaza import plugins
from tests.support.plugins import ROOT

PAGE = (ROOT / "docs" / "new-game.md").read_text("utf-8")
KUHN = ROOT / "examples" / "kuhn"


def blocks(language, text=PAGE):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_steps_add_up_to_the_example():
    source = (KUHN / "kuhn.py").read_text("utf-8")
    assert source.endswith("\n".join(blocks("python"))) and source.index(blocks("python")[0]) < 100
    assert len(source.splitlines()) <= 120
    assert blocks("toml") == [(KUHN / "pyproject.toml").read_text("utf-8")]


def test_the_game_is_complete_where_the_page_says(install, run, tmp_path):
    (tmp_path / "bare_kuhn.py").write_text("\n".join(blocks("python", PAGE[: PAGE.index("## 5.")])))
    sys.path.insert(0, str(tmp_path))  # `run` puts it back
    install(bare="bare_kuhn:Kuhn")
    assert "keeps the contract" in run("check-game bare")
    assert "won the game" in run("play bare", typed="2\n")
    assert "Wins of Seat 0" in run("simulate bare --games 30 --workers 1 --ladder 0")


def test_all_that_an_author_may_use_is_documented():
    members = {*vars(plugins.Rules), *plugins.Rules.__annotations__}
    names = [*plugins.__all__, *(name for name in members if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"(`|def |    |\(){name}\b", PAGE)] == []
