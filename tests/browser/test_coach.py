"""Goals, hints, exercises and puzzles at the table, in every game."""

import json
import re

import pytest
from playwright.sync_api import expect

import plaza
from plaza.games import game_class
from plaza.tables.learning import advice
from tests.support.browser import PHONE, check_axe, from_menu, lit, press, ready
from tests.support.play import played, states_of
from tests.support.tables import ok

pytestmark = pytest.mark.browser
games = pytest.mark.parametrize("name", plaza.game_names())


def one_of_each_kind(game):
    """A record for each verb that the expert chooses, and for each number of moves that its gesture has."""
    kinds = {}
    for seed in range(2):
        record = played(game, seed, slips=0.1)
        for upto, state in enumerate(states_of(record)):
            if state.to_move == 0 and len(state.legal_moves()) > 1:
                gesture = advice.named(view := state.view(0), [game.action_of(record.moves[upto])], names_of(view))
                kinds.setdefault((gesture["move"].split()[0], len(gesture["gesture"]) > 1), record.moves[:upto])
    return [plaza.Record(game, moves) for moves in kinds.values()]


def names_of(view):
    return ["Ann"] * view.game.players


@games
def test_the_one_lit_control_makes_the_hinted_moves(site, visit, name):
    game = plaza.load(name, 4)
    for record in one_of_each_kind(game):
        table = site.table_from(record, hints=True)
        hinted = ok(site.call("table.hint", table.tokens[0], id=table.id))["moves"][0]
        page = visit(table, seat=0, size=PHONE)
        ready(page)
        press(page, "Hint")
        expect(page.locator("#advice small")).to_contain_text("You then win")
        expect(page.locator("#advice b")).to_have_text(f"{hinted['label']}.")
        assert page.locator("#advice").bounding_box()["y"] < page.locator("#stage").bounding_box()["y"]
        (control,) = lit(page, "#stage")
        control.click()
        expect(page.locator("#advice")).to_be_empty()
        made = [entry["move"] for entry in table.get(0)["log"][len(record.moves) :]]
        assert made[: len(hinted["gesture"])] == hinted["gesture"]
        page.context.close()


@games
def test_a_goal_is_shown_until_it_is_turned_off(site, visit, name):
    page = visit(site.table(name, ["human", "easy"]), seat=0, size=PHONE)
    expect(page.locator("#goal p")).to_have_text(re.compile(r"\w+ .*\.$"))
    if name == "plethora":
        expect(page.locator("#goal p")).to_have_text("Go to a noble for a rendezvous.")
        assert page.locator(".goal-flag").count() > 0
    press(page, "Hide the goal")
    expect(page.locator("#goal, .goal-flag, .goal-mark").filter(visible=True)).to_have_count(0)
    page.reload()
    ready(page)
    expect(page.locator("#goal")).to_be_hidden()
    from_menu(page, "Show the goal")
    expect(page.locator("#goal")).to_be_visible()


def puzzles_of(name):
    return json.loads((game_class(name).web_folders()[0] / "puzzles.json").read_text())


@games
def test_the_lobby_leads_to_a_puzzle_whose_answer_can_be_shown(visit, name):
    page = visit("/", size=PHONE, stored={"game": name, f"puzzles.{name}": [puzzles_of(name)[0]["id"]]})
    page.get_by_role("link", name="Next unsolved").click()
    expect(page).to_have_url(re.compile(f"puzzle={puzzles_of(name)[1]['id']}$"))
    expect(page.locator("#advice")).to_contain_text("Puzzle 2")
    ready(page)
    press(page, "Show me")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"The answer: .*\d"))
    assert len(lit(page, "#stage")) == 1
    check_axe(page)
    assert len(json.loads(page.evaluate(f"localStorage['plaza.puzzles.{name}']"))) == 1


def test_a_wrong_try_gets_a_reply_and_a_right_one_solves_the_puzzle(visit):
    puzzle = next(each for each in puzzles_of("plague") if each["better"].startswith("play"))
    page = visit(f"/table.html?game=plague&puzzle={puzzle['id']}", size=PHONE)
    ready(page)
    page.locator(f"[data-moves='{puzzle['tempting']}']").click()
    expect(page.locator("#advice")).to_contain_text(re.compile(r"fewer wins in 100.*Try again"))
    page.locator(f"[data-moves='{puzzle['better']}']").click()
    expect(page.locator("#advice")).to_contain_text("Yes: Play the")
    page.get_by_role("link", name="Next puzzle").click()
    page.goto(page.url.partition("table.html")[0])
    expect(page.get_by_role("navigation", name="Puzzles")).to_contain_text("1 solved")


def test_a_day_has_one_puzzle_for_everyone(visit):
    def todays(now, **context):
        page = visit("/", stored={"game": "plague"}, **context)
        page.clock.set_fixed_time(now)
        page.get_by_role("link", name="Today’s puzzle").click()
        page.wait_for_url(re.compile("puzzle=[0-9a-f]{8}$"))
        return page.url

    morning = todays("2030-05-01T01:00:00Z", timezone_id="America/Lima")
    assert morning == todays("2030-05-01T23:00:00Z", timezone_id="Asia/Tokyo") != todays("2030-05-02T01:00:00Z")
