from plaza.server.http.keyring import COOKIE, PATH


def test_a_cookie_carries_the_latest_tables_and_nothing_else_reads_it(site):
    def exchange(cookie, **tables):
        return site.http.post(PATH, json={"tables": tables}, headers={"Cookie": f"{COOKIE}={cookie}"})

    cookie = "spoilt"
    for number in range(40):
        reply = exchange(cookie, **{f"table{number}": {"token": "t" * 43, "host_token": "h" * 43}})
        cookie = reply.cookies[COOKIE]
    site.http.cookies.clear()
    assert len(cookie) < 4050
    assert {"HttpOnly", f"Path={PATH}", "SameSite=strict"} <= set(reply.headers["set-cookie"].split("; "))
    assert 20 <= len(kept := exchange(cookie).json()) < 40 and "table39" in kept
    assert "table39" not in exchange(cookie, table39=None).json()
    assert exchange(cookie, table1={"token": "a;b"}).status_code == 422
    site.http.cookies.clear()
