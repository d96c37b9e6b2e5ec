import pytest

import plaza
from plaza import lab
from plaza.lab.charts import histogram
from tests.support.browser import DESKTOP, PHONE, check_axe
from tests.support.lab import tiny_game
from tests.support.play import short_game

MARKUP = '<img src=x onerror="alert(1)">'
SETTINGS = {"seed": 1, "workers": 1}


def marked_up():
    tables = plaza.load("plato3000").edition.as_dict()
    tables["cards"][0]["title"] = MARKUP
    return plaza.load("plato3000", edition=tables, round_limit=1)


RUNS = {
    "simulation": lambda games: lab.simulate(marked_up(), games=games, bots="easy,random", **SETTINGS),
    "comparison": lambda games: lab.compare(short_game("plato3000"), marked_up(), games=games, **SETTINGS),
    "sweep": lambda games: lab.sweep(marked_up(), "cards.farmer.title", ["<b>", "Miller"], games=games, **SETTINGS),
}


@pytest.mark.parametrize("games", [1, 2, 40])
@pytest.mark.parametrize("kind", RUNS)
def test_an_editions_text_stays_text(kind, games, tmp_path):
    RUNS[kind](games).save_report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;img" in page
    assert "<img" not in page
    assert ("too little data to tell:" in page) == (games < 30)


@pytest.mark.parametrize("name", plaza.game_names())
def test_the_notable_games_are_saved_beside_the_report(name, tmp_path):
    results = lab.simulate(short_game(name), games=5, **SETTINGS)
    paths = results.save_report(tmp_path / "r.html")
    assert [path.name for path in paths] == ["r-longest.json", "r-shortest.json", "r-lopsided.json"]
    assert [plaza.Record.load(path) for path in paths] == list(results.records.values())


@pytest.mark.parametrize(
    "counts", [{3: 1}, {27: 5, 36: 2, 81: 1}, dict.fromkeys(range(37, 900), 1), {0: 9, 1: 4, 300: 1}]
)
def test_a_histogram_holds_every_game(counts):
    bars = histogram(counts)
    assert sum(bar.games for bar in bars) == sum(counts.values())
    assert bars[0].games
    assert bars[-1].games
    assert len(bars) <= 41


def test_a_path_that_cannot_be_written_is_explained(tmp_path):
    with pytest.raises(plaza.PlazaError, match="cannot be written"):
        lab.simulate(tiny_game(), games=1, **SETTINGS).save_json(tmp_path / "no" / "file.json")


@pytest.mark.browser
@pytest.mark.parametrize("kind", RUNS)
def test_the_report_works_offline_and_fits(kind, chromium, tmp_path):
    RUNS[kind](40).save_report(tmp_path / "report.html")
    with chromium.new_context(offline=True) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        assert [url for url in requests if not url.startswith("data:")] == [page.url]
        assert page.locator("svg circle").first.is_visible()
        for width, height in (PHONE, DESKTOP):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth") == width
        check_axe(page)
        if kind == "simulation":
            with page.expect_download() as download:
                page.get_by_role("link", name="The longest game").click()
            assert plaza.Record.load(download.value.path()).game == marked_up()
