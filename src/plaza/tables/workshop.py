"""The workshop's slow work, as a thinker does it. An experiment travels pickled, so the tables never unpack one.

The lab is imported only here, and only when it is used: the site fetches it then.
"""

import json
import pickle
from collections.abc import Mapping
from typing import Any

from plaza.core.errors import EditionError, OptionError, PlazaError
from plaza.core.words import Json
from plaza.editions.differences import differences, is_reconstructed, miscounts
from plaza.editions.reading import default_edition, read_source
from plaza.games import schema_of, set_up

Step = tuple[bytes, Json]  # the experiment, and its progress


def sheets(game: str) -> Json:
    """An edition's tables as a form, with the default rows and which of their cells are reconstructed."""
    schema = schema_of(game)
    schema.check_has_components()
    default = default_edition(schema)
    fields = ("name", "kind", "note", "choices", "least", "most")
    tables = [
        {
            "name": table.name,
            "note": table.note,
            "key": table.key,
            "most_rows": table.most_rows,
            "columns": [{field: getattr(column, field) for field in fields} for column in table.columns],
            "reconstructed": [
                [column.name for column in table.columns if is_reconstructed(schema, table, column, row, index)]
                for index, row in enumerate(default[table.name])
            ],
        }
        for table in schema.all_tables
    ]
    return {"tables": tables, "constants": schema.constants, "edition": default.as_dict()}


def checked(name: str, players: int | None, options: Mapping[str, Any], base: object, tables: object) -> Json:
    """Its faults, each at its cell, or else the edition as it was understood."""
    schema = schema_of(name)
    try:
        before, edition = (read_source(schema, each).edition for each in (base or {}, tables))
        game = set_up(name, players, options, edition)
    except EditionError as error:
        return {"problems": [problem._asdict() for problem in error.problems]}
    except OptionError as error:
        return {"problems": [{"message": str(error), "file": None, "row": None, "column": None}]}
    return {
        "problems": [],
        "edition": edition.as_dict(),
        "components": game.words.components(),
        "differences": differences(schema, before, edition),
        "miscounts": miscounts(schema, default_edition(schema), edition),
    }


def begun(name: str, players: int | None, options: Mapping[str, Any], asked: Mapping[str, Any]) -> Step:
    from plaza.lab.planning import Settings
    from plaza.lab.space import values_in
    from plaza.lab.stepping import Search, Test, progress_of

    game = set_up(name, players, options, asked["edition"])
    settings = Settings(bots=asked["bots"], games=asked["games"], seed=asked["seed"])
    work: Test | Search
    if asked["vary"]:
        if not all("." in key for key in asked["vary"]):
            raise OptionError("The workshop varies cells. To vary an option, use plaza tune.")
        work = Search(game, {key: values_in(text) for key, text in asked["vary"].items()}, asked["goal"], settings)
    else:
        work = Test(set_up(name, players, options, asked["base"]), game, settings)
    return pickle.dumps(work), progress_of(work)


def stepped(experiment: bytes) -> Step:
    from plaza.lab.stepping import progress_of

    work = pickle.loads(experiment)
    if not work.is_done:
        work.step()
    return pickle.dumps(work), progress_of(work)


def product(experiment: bytes, kind: str) -> bytes:
    """`report`, `json`, or the name of a notable game."""
    from plaza.lab.report import report

    if not (results := pickle.loads(experiment).results()):
        raise PlazaError("There are no results yet.")
    if kind == "report":
        return report(results).encode()
    text: str = (
        json.dumps(results.as_dict(), indent=1) if kind == "json" else results.variants[-1].record(kind).as_json()
    )
    return text.encode()
