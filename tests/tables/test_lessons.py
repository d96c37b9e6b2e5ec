"""Every answer of every lesson is played, so that a change of rules cannot leave one broken."""

import pytest

import plaza
from plaza.tables.learning.lessons import LEARNER, Stray, fits, lessons_of, place_after
from tests.support.tables import ok, refusal

LESSONS = [(game, name) for game in plaza.game_names() for name in lessons_of(game)]
FITS_A_PHONE = 160


def endings(game, lesson, made):
    """(made, place) for every way of finishing the present step that one of its answers allows."""
    step = lesson.steps[len(made) - 1]
    following = set()
    for answer in step.answers:
        alone = step.model_copy(update={"answers": (answer,)})
        narrowed = lesson.model_copy(update={"steps": (*lesson.steps[: len(made) - 1], alone)})
        try:
            following |= {*place_after(game, narrowed, made).next_moves}
        except Stray:
            continue
    place = place_after(game, lesson, made)
    if not place.expected:
        return [(made, place)]
    assert place.state.to_move == LEARNER and place.next_moves, (made, place.expected)
    return [end for move in sorted(following) for end in endings(game, lesson, [*made[:-1], [*made[-1], move]])]


@pytest.mark.parametrize(("game_name", "lesson_name"), LESSONS)
def test_every_answer_can_be_played_and_every_right_one_leads_on(game_name, lesson_name):
    lesson = lessons_of(game_name)[lesson_name]
    game, paths = lesson.game(game_name), [[]]
    for step in lesson.steps:
        ends = [end for path in paths for end in endings(game, lesson, [*path, []])]
        assert {place.answer.moves for _, place in ends} == {answer.moves for answer in step.answers}
        assert all(place.state.to_move != plaza.CHANCE for _, place in ends)
        assert not step.answers[0].again, "the coach points along the first answer"
        assert all(any(fits(move, cue) for move in step.answers[0].moves) for cue in step.cues)
        for text in (step.say, step.otherwise, *step.cues.values(), *(answer.reply for answer in step.answers)):
            assert len(text) <= FITS_A_PHONE, text
        paths = [made for made, place in ends if not place.answer.again]


def test_each_game_begins_with_a_guided_game_of_six_to_ten_steps(host, name):
    first, *further = ok(host.call("lessons.list"))[name]
    assert 6 <= first["steps"] <= 10 and further


def test_a_lesson_answers_what_the_learner_did(host, name):
    lesson_name, lesson = next(iter(lessons_of(name).items()))

    def after(*made):
        return host.call("lesson.position", game=name, name=lesson_name, made=list(made))

    start = ok(after([]))
    assert start["coach"]["text"] == lesson.steps[0].say
    assert start["coach"]["moves"] and {*start["coach"]["moves"]} <= {*start["legal_moves"]}
    for move in {*start["legal_moves"]} - {*start["coach"]["moves"]}:
        assert after([move]).json() == {"code": "stray", "detail": lesson.steps[0].otherwise}
    illegal = next(move for move in lesson.game(name).notation.names if move not in start["legal_moves"])
    assert refusal(after([illegal])) == (422, "illegal_move")
    for made in ([], [[], []], [[]] * 99):
        assert refusal(after(*made)) == (422, "invalid_request")
    assert refusal(host.call("lesson.outline", game=name, name="nothing")) == (404, "no_such_lesson")
    assert refusal(host.call("lesson.outline", game="nothing", name="nothing")) == (422, "bad_option")
