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
    page.wait_for_load_state("networkidle")
    assert rules_cited(short_game(name)) <= {
        *page.evaluate("() => [...document.querySelectorAll('[id]')].map(e => e.id)")
    }
    expect(page.locator("body")).to_contain_text("unofficial", ignore_case=True)
    expect(page.locator(".ruling").first).to_be_visible()
    expect(page.locator(".reconstructed").first).to_be_visible()
    assert page.evaluate("() => document.body.scrollWidth") == PHONE[0]
    check_axe(page)
