"""How arguments are checked, and the kinds that several operations share, with their limits."""

import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from plaza.core.errors import quoted
from plaza.tables import limits
from plaza.tables.errors import Refusal
from plaza.tables.names import as_seen

_TURNING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # these would reverse the sentence around a name


class Arguments(BaseModel):
    """A misspelt key is refused, not passed over."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)  # a page uses few, and starts sooner


Shape = TypeVar("Shape", bound=BaseModel)


def checked(shape: type[Shape], given: Mapping[str, object]) -> Shape:
    try:
        return shape.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        detail = f"{quoted('.'.join(map(str, first['loc'])))}: {first['msg'].removeprefix('Value error, ')}."
        raise Refusal(422, "invalid_request", detail) from error


def _one_line(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") or letter in _TURNING for letter in text):
        raise ValueError("Use one line of text, without control characters")
    if not as_seen(text):
        raise ValueError("Use at least one character that can be seen")
    return text


def _brief(options: dict[str, Any]) -> dict[str, Any]:
    if any(isinstance(value, str) and len(value) > limits.OPTION_LENGTH for value in options.values()):
        raise ValueError(f"An option may have at most {limits.OPTION_LENGTH} characters")
    return options


def _unicode(tables: dict[str, Any]) -> dict[str, Any]:
    try:
        to_json(tables)
    except PydanticSerializationError as error:
        raise ValueError("It is nested too deeply, or its text is not valid Unicode") from error
    return tables


_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[_Text, Field(max_length=limits.NAME_LENGTH), AfterValidator(_one_line)]
EditionName = Annotated[_Text, Field(max_length=limits.EDITION_NAME_LENGTH), AfterValidator(_one_line)]
ChatLine = Annotated[_Text, Field(max_length=limits.CHAT_LENGTH), AfterValidator(_one_line)]
Word = Annotated[str, Field(max_length=200)]  # a game, a bot, a move, a token or an id
Version = Annotated[int, Field(description="The version of the table on which the choice was made.")]
Options = Annotated[dict[str, Any], AfterValidator(_brief)]
InlineEdition = Annotated[dict[str, Any], AfterValidator(_unicode), Field(description="Table names to lists of rows.")]
