import pytest

import plaza
from plaza.tables import limits
from plaza.tables.hosting import Work
from plaza.tables.tokens import key_of
from tests.support.local import Local
from tests.support.tables import ok, refusal


def test_the_workbook_comes_back_as_the_default_edition(host, name):
    workbook = host.call("edition.workbook", game=name)
    assert "spreadsheet" in workbook.headers["Content-Type"]
    review = ok(host.call("edition.upload", game=name, file="a.xlsx", content=workbook.content))
    assert (review["edition"], review["differences"]) == (plaza.load(name).edition.as_dict(), [])
    assert ok(host.call("edition.review", game=name, edition=review["edition"]))["components"] == review["components"]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"file": "a.xlsx"}, "bad_edition"),
        ({"file": "a.zip"}, "bad_edition"),
        ({"file": ""}, "bad_edition"),
        ({}, "bad_edition"),
        ({"game": "chess"}, "bad_option"),
        ({"encoding": "rot13"}, "bad_option"),
    ],
)
def test_a_bad_upload_is_explained(host, changes, code):
    upload = {"game": "plague", "file": "cards.csv", "content": b"not a table", **changes}
    assert refusal(host.call("edition.upload", **upload)) == (422, code)


def test_the_workshops_tests_need_the_consoles_token_and_are_bounded(any_game):
    asked = {"game": any_game, "edition": {}, "games": 2}
    with Local(lab_key=key_of("secret")) as host:
        assert ok(host.call("workshop.check", game=any_game, edition={}))["differences"] == []
        for token in (None, "", "guess"):
            assert refusal(host.call("workshop.begin", token, **asked)) == (401, "lab_token_needed")
        for more in ({"games": 10**6}, {"bots": "os:system"}):
            assert refusal(host.call("workshop.begin", "secret", **asked | more)) == (422, "invalid_request")
        begun = [ok(host.call("workshop.begin", "secret", **asked))["id"] for _ in range(limits.EXPERIMENTS + 1)]
        assert refusal(host.call("workshop.step", "secret", id=begun[0])) == (404, "no_such_test")
        assert ok(host.call("workshop.step", "secret", id=begun[1]))["played"] == 1
        assert host.thinker.asked[-1][0] is Work.LAB
