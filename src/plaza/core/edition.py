"""A game's components, as read-only tables."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any

Cell = int | str | None
Row = Mapping[str, Any]


class Edition(Mapping[str, tuple[Row, ...]]):
    """Table names to rows; a row maps column names to whole numbers, text, or None for a blank cell."""

    def __init__(self, tables: Mapping[str, Iterable[Row]]) -> None:
        self._tables = {name: tuple(MappingProxyType(dict(row)) for row in rows) for name, rows in tables.items()}
        self.digest = hashlib.sha256(json.dumps(self.as_dict(), sort_keys=True).encode()).hexdigest()

    def as_dict(self) -> dict[str, list[dict[str, Cell]]]:
        """A copy to edit or to write as JSON. `plaza.load` takes it back as `edition=`."""
        return {name: [dict(row) for row in rows] for name, rows in self._tables.items()}

    def constants(self) -> dict[str, int]:
        """The `constants` table, by name."""
        return {row["name"]: int(row["value"]) for row in self["constants"]}

    def constant(self, name: str) -> int:
        return self.constants()[name]

    def __getitem__(self, name: str) -> tuple[Row, ...]:
        return self._tables[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def __eq__(self, other: object) -> bool:
        return self.digest == other.digest if isinstance(other, Edition) else self.as_dict() == other

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[Any, ...]:
        return Edition, (self.as_dict(),)

    def __repr__(self) -> str:
        return f"<Edition: {', '.join(f'{name} ({len(rows)} rows)' for name, rows in self.items())}>"
