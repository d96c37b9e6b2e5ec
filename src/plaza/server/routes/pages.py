"""The pages, and the files that they load."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

import plaza
from plaza.games import game_class, game_names

WEB = Path(plaza.__file__).parent / "web"
PAGES = {
    "/": "index.html",
    "/t/{id}": "table.html",
    "/replay/{id}": "table.html",
    "/learn/{game}/{lesson}": "table.html",
}


def add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and browsers then refuse a module
    shared = StaticFiles(directory=WEB)
    for path, file in PAGES.items():

        async def page(request: Request, file: str = file) -> Response:
            return await shared.get_response(file, request.scope)

        app.add_route(path, page, include_in_schema=False)
    app.mount("/static", shared)
    for name in game_names():
        if (folder := game_class(name).folder() / "web").is_dir():  # a game under way may have no page yet
            app.mount(f"/games/{name}", StaticFiles(directory=folder))
