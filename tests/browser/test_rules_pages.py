import pytest
from playwright.sync_api import expect

import plaza
from tests.support.browser import PHONE, check_axe
from tests.support.play import played, short_game, some_states

pytestmark = pytest.mark.browser


def rules_cited(game):
    cited = {"turn", "end"}
    for state in some_states(played(game, seed=1), 25):
        for action in {*range(0, game.action_count, 1 + game.action_count // 500)} - {*state.legal_actions()}:
            with pytest.raises(plaza.IllegalMove) as refusal:
                state.play(game.move_of(action))
            cited.add(refusal.value.rule)
    return cited


@pytest.mark.parametrize("name", plaza.game_names())
def test_a_rules_page_has_every_rule_that_a_refusal_cites(visit, name):
    page = visit(f"/games/{name}/rules.html", size=PHONE)
    expect(page.get_by_role("complementary")).to_contain_text("These are the usual rules.")
    assert rules_cited(short_game(name)) <= {
        *page.evaluate("() => [...document.querySelectorAll('[id]')].map(e => e.id)")
    }
    expect(page.locator("body")).to_contain_text("unofficial", ignore_case=True)
    expect(page.locator(".ruling:not([hidden])").first).to_be_visible()
    expect(page.locator(".reconstructed").first).to_be_visible()
    assert page.evaluate("() => document.body.scrollWidth") == PHONE[0]
    check_axe(page)


@pytest.mark.parametrize("name", plaza.game_names())
def test_what_a_rules_page_marks_is_real_and_reads_as_the_defaults(site, visit, name):
    marks = r"""(all) => all.map(({ dataset, hidden, textContent }) =>
      ({ ...dataset, hidden, words: dataset.when ? [] : textContent.split(/\s+/) }))"""
    selector, address = "[data-when], [data-constant], [data-option]", f"/games/{name}/rules.html"
    page = visit(address)
    expect(page.get_by_role("complementary")).to_be_visible()
    fitted = page.locator(selector).evaluate_all(marks)
    assert page.locator(":is([data-cards], [data-pictures], [data-faces]):not(:has([role=img]))").count() == 0
    assert visit(address, java_script_enabled=False).locator(selector).evaluate_all(marks) == fitted
    choices = {option.name: getattr(option, "choices", ()) for option in plaza.load(name).offered_options}
    switches = {f"{name}={value}" for name, values in choices.items() for value in values}
    house_rules = [option.name for option in plaza.load(name).offered_options if option.house_rule]
    marked = {mark["when"] for mark in fitted if "when" in mark} - {"edition=default", "edition=own"}
    assert {switch for switch in switches if switch.partition("=")[0] in house_rules} <= marked <= switches
