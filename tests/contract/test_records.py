import plaza
from tests.support.play import played


def test_a_match_resumes_anywhere_and_its_seed_deals_as_before(record, game):
    for upto in (0, 3, len(record.moves) // 2, len(record.moves)):
        match = plaza.Match.resume(record, upto=upto, seed=game.players)
        assert match.state.to_move != plaza.CHANCE
        assert len(match.record.moves) >= upto
        assert match.record.moves == record.moves[: len(match.record.moves)]


def test_a_seed_decides_the_game(record, game):
    assert played(game, seed=game.players) == record
    assert plaza.Match(game, seed=1).record != plaza.Match(game, seed=2).record
    assert plaza.Match(game).record != plaza.Match(game).record
