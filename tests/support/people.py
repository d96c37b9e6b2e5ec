"""A person's browser, without the pages: it keeps cookies, and calls operations by name."""

import httpx

from tests.support.server import Table, bearer
from tests.support.tables import PATIENCE, ok


class Browser:
    def __init__(self, server, name=None):
        self.server, self.name = server, name
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        if name:
            self("me.begin", name=name)

    def call(self, operation, token=None, /, content=None, **arguments):
        sent = {"json": arguments} if content is None else {"content": content}
        return self.http.post(f"{self.server.url}/ui/{operation}", headers=bearer(token), **sent)

    def __call__(self, operation, token=None, /, **arguments):
        return ok(self.call(operation, token, **arguments))

    def hold(self, table, *who):
        return self("me.exchange", tables={table.id: [table.token(each) for each in who]})["tables"][table.id]

    def tables(self, **more):
        return self("me.exchange", tables={}, **more)["tables"]

    def link(self):
        return self("me.link")["link"].partition("#pass=")[2]

    def another(self, borrowed=False):
        other = Browser(self.server)
        other("me.sign_in", secret=self.link(), borrowed=borrowed)
        return other


def club_of(*browsers):
    club = browsers[0]("club.make", name="Thursdays")["club"]
    invitation = browsers[0]("club.link", club=club)["link"].partition("#join=")[2]
    for browser in browsers[1:]:
        browser("club.join", invitation=invitation)
    return club


def club_table(club, game, *browsers, bots=(), **more):
    more.setdefault("settings", {"hints": False})
    made = browsers[0]("table.make", game=game, seats=["human"] * len(browsers) + list(bots), club=club, **more)
    table = Table(browsers[0].server, made["id"], made["host_token"], {})
    for seat, browser in enumerate(browsers):
        table.tokens[seat] = browser("seat.take", id=table.id, seat=seat, name=browser.name or "Guest")["token"]
    return table
