import httpx
import pytest

import plaza


def test_the_workbook_comes_back_as_the_default_edition(server, name):
    url = f"{server.url}/ui/editions/{name}"
    reply = httpx.post(
        f"{url}/upload?file=a.xlsx", content=httpx.get(f"{url}/workbook", timeout=60).content, timeout=60
    )
    assert reply.json()["edition"] == plaza.load(name).edition.as_dict()
    assert reply.json()["differences"] == []


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("plague/upload?file=a.xlsx", "bad_edition"),
        ("plague/upload?file=cards.csv", "bad_edition"),
        ("plague/upload?file=", "bad_edition"),
        ("chess/upload?file=a.xlsx", "bad_option"),
        ("plague/upload?file=a.zip", "bad_edition"),
        ("plague/upload?file=cards.csv&encoding=rot13", "bad_option"),
    ],
)
def test_a_bad_upload_is_explained(server, path, code):
    reply = httpx.post(f"{server.url}/ui/editions/{path}", content=b"not a table", timeout=60)
    assert (reply.status_code, reply.json()["code"]) == (422, code)
