import pytest

import plaza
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
