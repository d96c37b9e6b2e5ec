"""/openapi.json: the public routes, described by their operations' own docstrings and arguments."""

import functools
import re
from http import HTTPStatus

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from plaza.core import build
from plaza.core.words import Json
from plaza.server.http.api import ROUTES, SOCKET, PublicRoute
from plaza.server.http.shapes import Error
from plaza.tables.operations import OPERATIONS
from plaza.tables.operations.calls import Player

SCHEMAS = "#/components/schemas/"
ABOUT = f'A WebSocket at `{SOCKET}` sends a table at each change, after a first message `{{"token", "since"}}`.'


@functools.cache
def description() -> Json:
    bodies = [OPERATIONS[route.operation].arguments for route in ROUTES if route.method == "POST"]
    models: list[type[BaseModel]] = [Error, *bodies, *(route.reply for route in ROUTES if route.reply)]
    _, found = models_json_schema([(model, "validation") for model in models], ref_template=SCHEMAS + "{model}")
    return {
        "openapi": "3.1.0",
        "info": {"title": "Plaza", "version": build.VERSION, "description": ABOUT},
        "paths": {route.path: {route.method.lower(): _described(route, found["$defs"])} for route in ROUTES},
        "components": {"schemas": found["$defs"], "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _described(route: PublicRoute, schemas: Json) -> Json:
    operation = OPERATIONS[route.operation]
    name, in_path = operation.function.__name__, re.findall(r"{(\w+)}", route.path)
    kinds = {"id": {"type": "string"}, **operation.arguments.model_json_schema()["properties"]}
    replies = {route.status: route.reply, **dict.fromkeys((*route.refusals, 422, 503), Error)}
    described: Json = {
        # Generated clients name their methods after this.
        "operationId": re.sub(r"\W", "_", f"{name}{route.path}_{route.method.lower()}"),
        "summary": name.replace("_", " ").title(),
        "description": operation.function.__doc__,
        "parameters": [
            {"name": key, "in": "path" if key in in_path else "query", "required": key in in_path, "schema": kinds[key]}
            for key in (*in_path, *route.query)
        ],
        "responses": {
            str(status): {"description": HTTPStatus(status).phrase, **_content(model)}
            for status, model in replies.items()
        },
    }
    if 401 in route.refusals:
        described["security"] = [{"token": []}] if operation.call is Player else [{}, {"token": []}]
    if route.method == "POST":
        described["requestBody"] = {"required": True, **_content(operation.arguments)}
        body = schemas[operation.arguments.__name__]
        body["properties"] = {key: kind for key, kind in body["properties"].items() if key not in in_path}
        body["required"] = [key for key in body["required"] if key not in in_path]
    return described


def _content(model: type[BaseModel] | None) -> Json:
    return {"content": {"application/json": {"schema": {"$ref": SCHEMAS + model.__name__} if model else {}}}}
