"""The pages, laid out as a static host would hold them, and the short links that lead to them."""

import mimetypes
from pathlib import Path
from urllib.parse import urlencode

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.staticfiles import StaticFiles

import plaza
from plaza.games import game_class, game_names

WEB = Path(plaza.__file__).parent / "web"
# Python takes types from Windows' registry, where any program may have changed them. Browsers refuse a wrong one.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
SHORT_LINKS = ("/t/{table}", "/replay/{replay}", "/learn/{game}/{lesson}")


def add_pages(app: Starlette) -> None:
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)
    shared = StaticFiles(directory=WEB)

    async def file(request: Request) -> Response:
        return await shared.get_response(request.url.path.removeprefix("/") or "index.html", request.scope)

    app.add_route("/", file)
    for entry in WEB.iterdir():  # one mount at the root would also answer for every mistyped request to the API
        if entry.is_dir():
            app.mount(f"/{entry.name}", StaticFiles(directory=entry))
        else:
            app.add_route(f"/{entry.name}", file)
    for name in game_names():
        files = StaticFiles()
        files.all_directories = list(game_class(name).web_folders())
        app.mount(f"/games/{name}", files)
    for link in SHORT_LINKS:
        app.add_route(link, _lead_on)


async def _lead_on(request: Request) -> Response:
    """The browser keeps the link's fragment, and with it a seat's token or a replay's place."""
    return RedirectResponse(f"{'../' * len(request.path_params)}table.html?{urlencode(request.path_params)}")
