import pytest
from playwright.sync_api import expect

import plaza
from plaza.tables.learning.lessons import lessons_of
from tests.support.browser import DESKTOP, PHONE, check_axe, check_fit, lit, ready
from tests.support.server import until

pytestmark = pytest.mark.browser


def touch_what_is_lit(page):
    """As a learner does: the button that makes the move if there is one, or else a piece that is not yet chosen."""
    ready(page, 1)
    if page.locator("dialog[open]").count() and not lit(page, "dialog"):
        return page.keyboard.press("Escape")
    if page.locator(".coach .primary").count():
        with page.expect_response("**/ui/lesson*"):
            return page.locator(".coach .primary").click()
    choices = lit(page, "dialog") or lit(page, "#stage")
    unchosen = [choice for choice in choices if choice.get_attribute("aria-pressed") != "true"]
    buttons = [choice for choice in unchosen if {"button", "offer"} & {*choice.get_attribute("class").split()}]
    return (buttons or unchosen)[0].press("Enter") if unchosen else None


def finish(page, lesson):
    """A step that sets a question points nowhere, until the learner asks."""
    for _ in range(40 * len(lesson.steps)):
        if page.get_by_role("link", name="Play a game").count():
            return
        if page.get_by_role("button", name="Show me").count():
            page.get_by_role("button", name="Show me").click()
        touch_what_is_lit(page)
    pytest.fail(f"Stuck at: {page.locator('.coach').inner_text()}")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("game", plaza.game_names())
def test_a_newcomer_is_offered_the_first_lesson_and_finishes_it(visit, game, size):
    page = visit("/", size=size, stored={"game": game})
    page.get_by_role("link", name="Start the lesson").click()
    lesson = next(iter(lessons_of(game).values()))
    expect(page.locator(".coach p")).to_have_text(lesson.steps[0].say)
    ready(page, 1)
    check_fit(page)
    check_axe(page)
    finish(page, lesson)
    expect(page.locator(".coach p")).to_have_text(lesson.steps[-1].answers[0].reply)
    page.get_by_role("link", name="Play a game").click()
    expect(page.get_by_role("link", name=f"{lesson.title} (finished)")).to_be_visible()
    expect(page.get_by_role("link", name="Start the lesson")).to_have_count(0)


def test_the_coach_answers_a_stray_move_an_illegal_one_and_a_poor_one(visit):
    steps = lessons_of("plague")["first-game"].steps
    page = visit("/learn/plague/first-game", size=PHONE)
    words = page.locator(".coach p")

    def play(card):
        ready(page, 1)
        page.locator(f'.hand [data-key="{card}"]').press("Enter")

    play("B5")
    expect(words).to_have_text(steps[0].otherwise)
    for card, step in (("R12", steps[1]), ("G1", steps[2])):
        play(card)
        page.get_by_role("button", name="Next").click()
        expect(words).to_have_text(step.say)
    play("R2")
    expect(page.locator("#message")).to_contain_text("so you must play blue")
    assert not lit(page, "#stage")
    play("B13")
    expect(words).to_contain_text("worth only 1 VP")
    page.get_by_role("button", name="Try again").click()
    expect(words).to_have_text(steps[2].say)
    assert [card.get_attribute("data-moves") for card in until(lambda: lit(page, "#stage"))] == ["play B5"]
